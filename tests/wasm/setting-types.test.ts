import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { settingTypes, settingTypesFile } from '../../scripts/setting-types.js';
import { root } from './support/files';

test('the generated types are those of the engine', async () => {
  const committed = readFileSync(join(root, settingTypesFile), 'utf8');
  expect(committed, 'Run node scripts/generate-types.js').toBe(await settingTypes());
});
