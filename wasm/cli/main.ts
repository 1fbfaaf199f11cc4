#!/usr/bin/env node
import { join } from 'node:path';
import { serveFolder } from './serve';

const { url } = await serveFolder(join(import.meta.dirname, '..', 'site'));
console.log(`The playground is at ${url}`);
