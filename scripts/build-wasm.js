import { buildWasm } from './cmake.js';

buildWasm();
