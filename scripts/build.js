import { buildWasm } from './cmake.js';
import { run } from './shell.js';
import { installPackages } from './toolchain.js';
import { buildWeb } from './web.js';

installPackages();
run(process.execPath, ['scripts/check-browsers.js']);
await buildWasm();
buildWeb();
