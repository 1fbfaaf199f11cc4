// Every example, from the Embed dialog to an iframe on a laptop and a phone, and from there to SVG.
// To be quick, it keeps one playground and one iframe, which changes its scene with its fragment. Their windows
// are low, so that little is painted.
import { expect, test } from 'vitest';
import { exampleNames, readExample } from '../wasm/support/files';
import { onScene, useBrowser } from './support/browser';
import { compareWithCanvas } from './support/drawings';

const site = useBrowser();

// These four run in the pages.

async function until(read) {
  while (!read()) await new Promise(requestAnimationFrame);
  return read();
}

/** Waits for the figure and its panels to stand still. */
async function layoutOf(element) {
  await element.ready;
  const find = (selector) => element.shadowRoot.querySelector(selector);
  const bodies = () => [...(find('headoff-panels')?.shadowRoot?.querySelectorAll('.body') ?? [])];
  const measure = () => {
    const { offsetWidth: width, offsetHeight: height } = find('canvas');
    const cell = element.cellToClient([1, 0])[0] - element.cellToClient([0, 0])[0];
    const bar = find('.bar').getBoundingClientRect();
    const { innerHeight } = element.ownerDocument.defaultView;
    const fits = bar.bottom <= innerHeight && find('.bar').scrollWidth <= bar.width + 1;
    const { offsetHeight = 0, scrollHeight = 0 } = find('.below') ?? {};
    return { width, height, cell, fits, showsPanel: offsetHeight >= Math.min(scrollHeight - 1, 90) };
  };
  for (let last = '', still = 0; ; ) {
    await new Promise(requestAnimationFrame);
    const layout = measure();
    const isLoaded = bodies().every((body) => body.firstElementChild);
    still = JSON.stringify(layout) === last && isLoaded ? still + 1 : 0;
    if (still === 2) return layout;
    last = JSON.stringify(layout);
  }
}

async function previewOf(scene) {
  document.querySelector('headoff-scene').scene = scene;
  const header = document.querySelector('headoff-header').shadowRoot;
  header.querySelector('[aria-label=Embed]').click();
  const dialog = await until(() => header.querySelector('headoff-embed-dialog'));
  const find = (selector) => dialog.shadowRoot.querySelector(selector);
  await dialog.updateComplete;
  find('[aria-pressed=false]').click();
  const preview = await layoutOf(find('headoff-scene'));
  const snippet = find('textarea').value;
  dialog.remove();
  return { preview, snippet };
}

async function tryIframe({ snippet, title }) {
  const iframe = document.querySelector('iframe');
  const pasted = new DOMParser().parseFromString(snippet, 'text/html').querySelector('iframe');
  iframe.parentElement.style.width = '700px';
  for (const { name, value } of pasted.attributes) iframe.setAttribute(name, value);
  const figure = () => iframe.contentDocument.querySelector('headoff-scene');
  await until(() => figure()?.scene?.title === title);
  const onLaptop = await layoutOf(figure());
  iframe.parentElement.style.width = '344px';
  const onPhone = await layoutOf(figure());
  // An export has no grips.
  figure().readonly = true;
  figure().seek(0.5);
  const drawing = await iframe.contentWindow.compareWithCanvas(figure());
  figure().readonly = false;
  return { onLaptop, onPhone, drawing };
}

test('each iframe is as large as its preview and usable on a phone, and its SVG matches its canvas', async () => {
  const playground = await site.playground('', { viewport: { width: 1000, height: 120 } });
  await onScene(playground, (element) => void Object.assign(element, { controls: '', panels: '' }));
  const host = await site.host('<div><iframe></iframe></div>', {
    reducedMotion: 'reduce',
    viewport: { width: 720, height: 60 },
  });
  await host.addInitScript(`window.compareWithCanvas = ${compareWithCanvas}`);
  for (const page of [playground, host])
    await page.evaluate(`void Object.assign(window, { until: ${until}, layoutOf: ${layoutOf} })`);

  let linesWritten = 0;
  for (const name of exampleNames) {
    const scene = readExample(name);
    const { preview, snippet } = await playground.evaluate(previewOf, scene);
    const { onLaptop, onPhone, drawing } = await host.evaluate(tryIframe, { snippet, title: scene.title });
    expect.soft(onLaptop.width, name).toBe(preview.width);
    expect.soft(onLaptop.height, name).toBeGreaterThanOrEqual(preview.height - 1);
    expect.soft(onPhone, name).toMatchObject({ width: 342, fits: true, showsPanel: true });
    expect.soft(onPhone.cell, name).toBeGreaterThanOrEqual(0.45 * preview.cell);
    // A centred line of a note may fall one pixel to the side.
    expect.soft(drawing.unlike, name).toBeLessThan(scene.notes ? 0.01 : 0.003);
    expect.soft(drawing.lost, name).toEqual([]);
    linesWritten += drawing.written;
  }
  expect(linesWritten).toBeGreaterThan(exampleNames.length);
}, 600_000);
