import { buildWasm } from './cmake.js';
import { installPackages } from './toolchain.js';
import { buildWeb } from './web.js';

installPackages();
await buildWasm();
buildWeb();
