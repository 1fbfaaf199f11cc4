// The package as its users get it: packed, and installed in a project outside the checkout.
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build, createServer } from 'vite';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import webpack from 'webpack';
import { serveFolder } from '../../../wasm/cli/serve';
import { readExample, root } from '../../wasm/support/files';
import { ready, useBrowser } from '../support/browser';
import { installPacked, scratchFolder, startServing } from './support';

const usesEngine = `import { load } from 'headoff';
const engine = await load();
const { map } = await engine.importMap('0,1,0\\n0,0,0');
const { cost } = engine.grid(map).findPath([0, 0], [2, 0]);`;

const chase = { ...readExample('chase-iteration'), view: undefined };
const pageWith = (script) => `<!doctype html><link rel="icon" href="data:,">
<headoff-scene panels="trials"><script type="application/json">${JSON.stringify(chase)}</script></headoff-scene>
<script type="module" src="${script}"></script>`;

const tsconfig = (file, options) =>
  JSON.stringify({
    files: [file],
    compilerOptions: { strict: true, noEmit: true, target: 'es2022', ...options },
  });

const project = scratchFolder({
  'package.json': '{"type": "module"}',
  'script.js': `${usesEngine}\nconsole.log(cost);`,
  'game.js': `import { load } from 'headoff/game';
    const engine = await load();
    console.log(engine.grid({ rows: ['...'] }).findPath([0, 0], [2, 0]).cost, 'run' in engine);`,
  'app.js': `import 'headoff/element';\n${usesEngine}\ndocument.title = 'cost ' + cost;`,
  'index.html': pageWith('./app.js'),
  'webpack/index.html': pageWith('./main.js'),
  'node.ts': `${usesEngine}\n// @ts-expect-error\ncost.length;`,
  'page.ts': `import 'headoff/element';
    const element = document.querySelector('headoff-scene');
    element?.seek(1);
    // @ts-expect-error
    element?.seek('soon');`,
  'node.json': tsconfig('node.ts', {
    module: 'nodenext',
    lib: ['es2022'],
    types: ['node'],
    typeRoots: [join(root, 'node_modules/@types')],
  }),
  'page.json': tsconfig('page.ts', { module: 'preserve', types: [] }),
});
const site = useBrowser();

const run = (program, ...args) => execFileSync(program, args, { cwd: project, encoding: 'utf8' });

beforeAll(() => installPacked(project));

async function expectWorkingApp(url) {
  const page = await site.newPage();
  await page.goto(url);
  await expect.poll(() => page.title()).toBe('cost 4');
  await page.getByLabel('Number of trials').selectOption('20');
  await page.getByRole('button', { name: 'Run trials' }).click();
  await page.getByText('20 starts. Each dot').waitFor();
  await page.close();
}

async function expectWorkingBuild(folder) {
  const { url, server } = await serveFolder(join(project, folder), 0);
  onTestFinished(() => void server.close());
  await expectWorkingApp(url);
}

test('it brings no other package, and has nothing to compile', () => {
  expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'headoff',
  ]);
  const { packages } = JSON.parse(readFileSync(join(project, 'package-lock.json'), 'utf8'));
  expect(packages['node_modules/headoff'].hasInstallScript).toBeUndefined();
});

test('its command serves a working playground', async () => {
  const { url, stop } = await startServing(join(project, 'node_modules/.bin/headoff'));
  onTestFinished(() => void stop());
  const page = await site.newPage({ reducedMotion: 'reduce' });
  await page.goto(url);
  await ready(page);
  await page.close();
});

test('it runs in Node', () => {
  expect(run(process.execPath, 'script.js')).toBe('4\n');
  expect(run(process.execPath, 'game.js')).toBe('2 false\n');
});

test.each(['node.json', 'page.json'])('its types check under %s', (config) => {
  const { stdout, status } = spawnSync(join(root, 'node_modules/.bin/tsc'), ['-p', join(project, config)]);
  expect({ status, complaints: String(stdout) }).toEqual({ status: 0, complaints: '' });
});

test("it runs in Vite's build and development server", async () => {
  const config = { root: project, configFile: false, logLevel: 'error' } as const;
  await build({ ...config, build: { minify: false, reportCompressedSize: false } });
  await expectWorkingBuild('dist');
  const server = await createServer({ ...config, server: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  await expectWorkingApp((await server.listen()).resolvedUrls.local[0]);
});

test('it runs in webpack', async () => {
  const stats = await promisify(webpack)({
    context: project,
    entry: './app.js',
    mode: 'production',
    optimization: { minimize: false },
    performance: false,
    output: { path: join(project, 'webpack') },
  });
  expect(stats.toString('errors-warnings')).toBe('webpack compiled successfully');
  await expectWorkingBuild('webpack');
});
