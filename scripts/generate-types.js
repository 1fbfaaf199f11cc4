// Run after changing a setting's declaration and building the engine. The file is committed, so that tsc
// needs no compiler, and a test fails while it is stale.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { settingTypes, settingTypesFile } from './setting-types.js';
import { root } from './shell.js';

writeFileSync(join(root, settingTypesFile), await settingTypes());
