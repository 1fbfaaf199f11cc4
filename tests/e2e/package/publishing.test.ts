import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { version } from '../../../package.json';
import { licenceNotices } from '../../../scripts/licences.js';
import { filesIn } from '../../../scripts/site/files.js';
import { standalonePage } from '../../../web/app/embed-dialog/snippets';
import { root } from '../../wasm/support/files';
import { envOutsideNpm, scratchFolder } from './support';

const built = (file) => readFileSync(join(root, 'dist', file), 'utf8');
const sectionsOf = (notices) => notices.split(/^## /m).slice(1);
const noticeOf = (notices, name) =>
  sectionsOf(notices).find((section) => section.split('\n')[0].includes(name));
const archives = scratchFolder({});
const nameless = scratchFolder({ 'node_modules/nameless/package.json': '{ "name": "nameless" }' });

test.each(['site', 'embed', 'package'])(
  'every notice in dist/%s has a holder and its whole terms',
  (product) => {
    const sections = sectionsOf(built(`${product}/licences.md`));
    expect(sections.length).toBeGreaterThan(5);
    for (const section of sections) expect(section).toMatch(/(copyright|\(c\))[\s\S]*AS IS/i);
  },
);

test('notices that are in no licence file are found', () => {
  const notices = built('site/licences.md');
  expect(noticeOf(notices, 'jpeg-js')).toMatch(/Eugene Ware.*notmasteryet.*TERMS AND CONDITIONS FOR USE/s);
  expect(noticeOf(notices, 'omggif')).toMatch(/Dean McNamee.*Permission is hereby granted/s);
  expect(noticeOf(notices, '@nodable/entities')).toMatch(/Amit Gupta.*Permission is hereby granted/s);
});

test("a package's WebAssembly brings its notice, and one without a licence stops the build", () => {
  const quickJs = join(root, 'node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm');
  expect(licenceNotices([quickJs])).toContain('Fabrice Bellard');
  expect(() => licenceNotices([join(nameless, 'node_modules/nameless/index.js')])).toThrow(
    'nameless names no',
  );
});

test('a saved HTML file holds its notices', () => {
  const embedding = { scene: {}, attributes: {}, site: new URL('http://localhost/') };
  const page = standalonePage(embedding, built('embed/headoff-standalone.js'));
  for (const name of ['Headoff', 'lit-html', 'fzstd', 'headoff.wasm'])
    expect(noticeOf(page, name)).toMatch(/AS IS/);
});

test('the archives of a release hold the whole site, and the package', () => {
  execFileSync('node', [join(root, 'scripts/archive.js'), archives], { env: envOutsideNpm, stdio: 'ignore' });
  const name = `headoff-site-${version}`;
  expect(readdirSync(archives)).toEqual([`headoff-${version}.tgz`, `${name}.zip`]);
  const files = unzipSync(readFileSync(join(archives, `${name}.zip`)));
  expect(Object.keys(files)).toEqual(filesIn(join(root, 'dist/site')).map((file) => `${name}/${file}`));
  expect(Buffer.from(files[`${name}/index.html`]).toString()).toBe(built('site/index.html'));
});
