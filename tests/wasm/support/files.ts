import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

export const sharedData = join(root, '..', 'shared', 'data');
/** Tests of real maps use `test.skipIf(!hasSharedData)`. */
export const hasSharedData = existsSync(sharedData);
export const readShared = (path) => readFileSync(join(sharedData, path));

export const exampleNames = readdirSync(join(root, 'core/scenes'))
  .filter((file) => file.endsWith('.json'))
  .map((file) => file.slice(0, -'.json'.length));
export const readExample = (name) => JSON.parse(readFileSync(join(root, `core/scenes/${name}.json`), 'utf8'));
