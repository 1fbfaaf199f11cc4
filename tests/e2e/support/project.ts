import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../wasm/support/files';
import { scratchFolder } from '../package/support';

/** A scratch folder in which `import 'headoff'` finds the built package. */
export function projectUsingHeadoff(files) {
  const project = scratchFolder(files);
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(root, join(project, 'node_modules/headoff'));
  return project;
}
