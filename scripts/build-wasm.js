import { buildWasm } from './cmake.js';

await buildWasm();
