// Builds everything, then runs Catch2 under sanitizers, Vitest on the WebAssembly, and the browser tests.
import './build.js';
import { testNative, testOptimisedHashes } from './cmake.js';
import { findChromium, runPackage } from './shell.js';

// A missing browser is reported before the long native build.
findChromium();
testNative();
testOptimisedHashes();
runPackage('vitest', ['run']);
