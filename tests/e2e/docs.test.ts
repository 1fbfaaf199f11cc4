// The samples in the README and the docs, run as a reader would run them.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { load } from '../../wasm/index';
import { root } from '../wasm/support/files';
import { useBrowser } from './support/browser';
import { projectUsingHeadoff } from './support/project';
import { bearsOut, countStatements, statementsIn, withStatementsEchoed } from './support/stated-output';

const site = useBrowser();
const engine = await load();

const pages = [
  'README.md',
  ...readdirSync(join(root, 'docs'), { recursive: true }).map((file) => `docs/${file}`),
]
  .filter((file) => file.endsWith('.md'))
  .map((file) => ({ file, text: readFileSync(join(root, file), 'utf8') }));

const samples = (language) =>
  pages.flatMap(({ file, text }) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms'))].map(([, code], index) => [
      `${file}, sample ${index + 1}`,
      code,
    ]),
  );

const fixture = (name) => readFileSync(join(root, name));
const project = projectUsingHeadoff({ 'chase.json': fixture('core/scenes/head-off.json') });

test.each(samples('js'))('the script in %s runs, and prints what it states', (_, code) => {
  const echoing = withStatementsEchoed(code);
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', echoing], {
    cwd: project,
    encoding: 'utf8',
  });
  expect(output).not.toMatch(/undefined|NaN/);
  const statements = statementsIn(output);
  expect(statements).toHaveLength(countStatements(code));
  expect(statements.filter(([comment, printed]) => !bearsOut(printed, comment))).toEqual([]);
});

test.each([
  ['4.828427', '4.83', true],
  ['4.828427', '4.82', false],
  ['caught 3.55289', 'caught 3.5528…', true],
  ['missed 3.55289', 'caught 3.5528…', false],
  ['13', '13: it shelters in (2, 0)', true],
  ['13.5', '13: it shelters in (2, 0)', false],
  ["[ 'jump', 'crawl' ]", 'crawl, jump', false],
  ["{ cost: 9, path: [ 'a' ] }", "{ cost: 10, path: ['a'] }", false],
])('that %s is printed bears out "%s": %s', (printed, comment, verdict) => {
  expect(bearsOut(printed, comment)).toBe(verdict);
});

test.each(samples('json').filter(([, code]) => code.includes('"format"')))(
  'the scene in %s plays',
  (_, code) => {
    expect(engine.run(JSON.parse(code), { until: 2 }).hash).toMatch(/^[0-9a-f]{16}$/);
  },
);

test.each(samples('cpp'))('the C++ in %s compiles', (_, code) => {
  const args = [
    '-std=c++20',
    '-fsyntax-only',
    `-I${join(root, 'core')}`,
    `-I${join(root, 'core/include')}`,
    '-xc++',
    '-',
  ];
  expect(() => execFileSync('c++', args, { input: code })).not.toThrow();
});

test.each(samples('html').filter(([, code]) => code.includes('<headoff-scene')))(
  'the figures in %s load',
  async (_, code) => {
    const scene = fixture('core/scenes/head-off.json');
    site.server.pages.set('/chase.json', { body: scene });
    const body = code
      .replace('embed/headoff.js', '/site/embed/headoff.js')
      .replace('#…', await engine.toLink(JSON.parse(scene)));
    const page = await site.host(body, { reducedMotion: 'reduce' }, '');
    for (const figure of await page.locator('headoff-scene').all()) {
      const agents = await figure.evaluate(async (element) => {
        await customElements.whenDefined('headoff-scene');
        element.scrollIntoView();
        await element.ready;
        return element.scene.agents;
      });
      expect(agents.length).toBeGreaterThan(0);
    }
  },
);

test('every link between the docs leads to a page and a heading that exist', () => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .trim()
      .replaceAll(' ', '-');
  const broken = pages.flatMap(({ file, text }) =>
    [...text.replace(/^```.*?^```/gms, '').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(root, dirname(file), path) : join(root, file);
        if (!existsSync(target)) return true;
        return (
          anchor &&
          !readFileSync(target, 'utf8')
            .match(/^#+ .*/gm)
            .map(anchorOf)
            .includes(anchor)
        );
      })
      .map(([link]) => `${file}: ${link}`),
  );
  expect(broken).toEqual([]);
});
