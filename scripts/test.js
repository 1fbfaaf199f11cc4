// Builds everything, then runs Catch2 under sanitizers, Vitest on the WebAssembly, and the browser tests.
import './build.js';
import { testNative } from './cmake.js';
import { fail, findProgram, runPackage } from './shell.js';

if (!process.env.CHROMIUM && !findProgram('chromium', 'chromium-browser', 'google-chrome')) {
  fail('The browser tests need Chromium. Put it on PATH (on Debian: apt install chromium), or set CHROMIUM.');
}
testNative();
runPackage('vitest', ['run']);
