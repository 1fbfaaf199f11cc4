// npm runs this before it packs Headoff or installs it from Git, which need dist/. It also runs it after a
// plain install in a checkout, which should not wait for a compiler: `npm start` and `npm test` build.
import { resolve } from 'node:path';
import { root } from './shell.js';

const {
  npm_command: command,
  npm_config_local_prefix: project = '',
  npm_config_global: global,
} = process.env;
const isInCheckout = resolve(project) === resolve(root) && global !== 'true';

if (!isInCheckout || ['pack', 'publish', 'link'].includes(command ?? '')) await import('./build.js');
