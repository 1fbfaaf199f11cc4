// Figures as authors publish them: through Markdown and a site generator, on a host that sends no special headers.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import markdownIt from 'markdown-it';
import sirv from 'sirv';
import { afterAll, expect, test } from 'vitest';
import { load } from '../../wasm/index';
import { root } from '../wasm/support/files';
import { scratchFolder } from './package/support';
import { onScene, ready, sceneOf, setScene, siteFolder, useBrowser } from './support/browser';
import { projectUsingHeadoff } from './support/project';
import { room, walker } from './support/scenes';

const site = useBrowser();
const engine = await load();
const markdown = markdownIt({ html: true, linkify: true, typographer: true });

const samplesIn = (file) =>
  [...readFileSync(join(root, file), 'utf8').matchAll(/^```html\n(.*?)^```$/gms)].map(([, code]) => code);
const [readmeSnippet] = samplesIn('README.md');
const notes = [{ text: '*Not* {{ bold }}', at: [4, 0] }];
const scene = room(9, 5, { title: 'A {{ title }}\n\n{% raw', agents: [walker([0, 2], [8, 2])], notes });

async function servePlainly(folder) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) =>
    request.url === '/favicon.ico' ? response.writeHead(204).end() : files(request, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

// The README's layout, with the whole site in a folder of its own. The blog is on another origin.
const [home, blog] = [scratchFolder({}), scratchFolder({})];
cpSync(join(root, 'dist/embed'), join(home, 'embed'), { recursive: true });
symlinkSync(siteFolder, join(home, 'headoff'));
const [homeUrl, blogUrl] = [await servePlainly(home), await servePlainly(blog)];
const source = scratchFolder({
  '_includes/page.liquid': '<!doctype html><meta charset="utf-8">{{ content }}',
});
const project = projectUsingHeadoff({});

async function visit(url) {
  const page = await site.newPage({ reducedMotion: 'reduce' });
  await page.goto(url);
  return page;
}

function publish(text) {
  writeFileSync(join(home, 'index.html'), `<!doctype html><meta charset="utf-8">${markdown.render(text)}`);
  return visit(homeUrl);
}

test('the README’s figure survives Markdown, and does not take the author’s page for a playground', async () => {
  const page = await publish(`# A lesson\n\nSome *prose*.\n${readmeSnippet}\nMore prose.`);
  await ready(page);
  expect((await sceneOf(page)).map.rows).toEqual(['....#....', '....#....', '.........']);
  await page.getByRole('button', { name: 'Play' }).waitFor();
  expect(await page.getByRole('link', { name: 'Open in playground' }).count()).toBe(0);
  expect(await page.locator('body > p').allTextContents()).toEqual(['Some prose.', 'More prose.']);
});

test('Markdown leaves every figure in the docs as it is', () => {
  const figuresIn = (text) => text.match(/<(headoff-scene|iframe).*?<\/\1>/gs);
  for (const sample of samplesIn('docs/embedding.md')) {
    const page = markdown.render(sample);
    expect(figuresIn(page)).toEqual(figuresIn(sample));
    expect(page).not.toMatch(/<p>(?:(?!<\/p>).)*<pre>/s);
  }
});

test('a figure that Markdown has emptied says so, and can still be given a scene', async () => {
  const page = await publish(
    '<script type="module" src="embed/headoff.js"></script>\n<headoff-scene><pre>\nS.G\n</pre></headoff-scene>',
  );
  const message = page.getByText('This figure has no scene');
  await message.waitFor();
  await setScene(page, scene);
  await ready(page);
  expect(await message.count()).toBe(0);
});

test('Eleventy publishes the dialog’s tag on the same site, and its iframe on another', async () => {
  const playground = await visit(`${homeUrl}headoff/${await engine.toLink(scene)}`);
  await ready(playground);
  await playground.getByRole('button', { name: 'Embed' }).click();
  const snippet = playground.getByLabel('Snippet');
  await playground.getByText('Access-Control-Allow-Origin').waitFor();
  const tag = await snippet.inputValue();
  await playground.getByRole('button', { name: 'Iframe' }).click();
  const post = (figure) =>
    `---\ntitle: Paths\nlayout: page.liquid\n---\n# {{ title }}\n\n${figure}\n\nThe *end*.\n`;
  writeFileSync(join(source, 'tag.md'), post(tag));
  writeFileSync(join(source, 'frame.md'), post(await snippet.inputValue()));
  execFileSync(join(root, 'node_modules/.bin/eleventy'), ['--quiet'], { cwd: source });
  for (const folder of [home, blog]) cpSync(join(source, '_site'), folder, { recursive: true });

  const [tagged, framed] = [await visit(`${homeUrl}tag/`), await visit(`${blogUrl}frame/`)];
  for (const figure of [tagged, framed.frameLocator('iframe')]) {
    await ready(figure);
    expect(await sceneOf(figure)).toEqual(scene);
    expect(await onScene(figure, (element) => element.toSVG())).toContain(notes[0].text);
    expect(await figure.getByRole('link', { name: 'Open in playground' }).getAttribute('href')).toContain(
      `${homeUrl}headoff/index.html`,
    );
  }
  expect(await tagged.locator('body > p em').textContent()).toBe('end');
});

test('a server can import the element, and is left as it was', () => {
  const program = "import 'headoff/element'; console.log(typeof customElements, typeof HTMLElement);";
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', program], { cwd: project });
  expect(String(output)).toBe('undefined undefined\n');
});
