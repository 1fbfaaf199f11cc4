// Every example, from the Embed dialog to an iframe on a laptop and a phone, and from there to SVG.
// To be quick, it keeps one playground and one iframe, which changes its scene with its fragment.
import { expect, test } from 'vitest';
import { exampleNames, readExample } from '../wasm/support/files';
import { onScene, ready, setScene, useBrowser } from './support/browser';
import { compareWithCanvas } from './support/drawings';

const site = useBrowser();

/** Runs in the page. Waits for the figure and its panels to stand still, and measures it. */
async function layoutOf(element) {
  await element.ready;
  const find = (selector) => element.shadowRoot.querySelector(selector);
  const isLoading = () =>
    [...(find('headoff-panels')?.shadowRoot?.querySelectorAll('.body') ?? [])].some(
      (body) => !body.firstElementChild,
    );
  const measure = () => {
    const { offsetWidth: width, offsetHeight: height } = find('canvas');
    const cell = element.cellToClient([1, 0])[0] - element.cellToClient([0, 0])[0];
    const bar = find('.bar').getBoundingClientRect();
    const fits = bar.bottom <= innerHeight && find('.bar').scrollWidth <= bar.width + 1;
    return { width, height, cell, fits, panel: find('.below')?.offsetHeight };
  };
  for (let last = '', still = 0; ; ) {
    await new Promise(requestAnimationFrame);
    const layout = measure();
    still = JSON.stringify(layout) === last && !isLoading() ? still + 1 : 0;
    if (still === 2) return layout;
    last = JSON.stringify(layout);
  }
}

async function previewOf(playground, scene) {
  await setScene(playground, scene);
  await playground.getByRole('button', { name: 'Embed' }).dispatchEvent('click');
  const dialog = playground.locator('headoff-embed-dialog');
  const preview = await dialog.locator('headoff-scene').evaluate(layoutOf);
  const snippet = await dialog.evaluate(async (element) => {
    const find = (selector) => element.shadowRoot.querySelector(selector);
    find('[aria-pressed=false]').click();
    await element.updateComplete;
    find('dialog').close();
    return find('textarea').value;
  });
  return { preview, snippet };
}

/** Runs in the page. Gives the iframe the snippet's attributes. */
function adopt(iframe, snippet) {
  const pasted = new DOMParser().parseFromString(snippet, 'text/html').querySelector('iframe');
  for (const { name, value } of pasted.attributes) iframe.setAttribute(name, value);
}

test('each iframe is as large as its preview and usable on a phone, and its SVG matches its canvas', async () => {
  const playground = await site.playground('', { viewport: { width: 1000, height: 200 } });
  await onScene(playground, (element) => void Object.assign(element, { controls: '', panels: '' }));
  const host = await site.host('<div><iframe></iframe></div>', { reducedMotion: 'reduce' });
  const frame = host.frameLocator('iframe');
  const giveRoom = (width) =>
    host.locator('div').evaluate((div, room) => div.style.setProperty('width', room), width);

  let linesWritten = 0;
  for (const name of exampleNames) {
    const scene = readExample(name);
    const { preview, snippet } = await previewOf(playground, scene);
    await giveRoom('700px');
    await host.locator('iframe').evaluate(adopt, snippet);
    await ready(frame);
    await expect.poll(() => onScene(frame, (element) => element.scene?.title)).toBe(scene.title);
    const onLaptop = await onScene(frame, layoutOf);
    expect.soft(onLaptop.width, name).toBe(preview.width);
    expect.soft(onLaptop.height, name).toBeGreaterThanOrEqual(preview.height - 1);

    await giveRoom('344px');
    const onPhone = await onScene(frame, layoutOf);
    expect.soft(onPhone, name).toMatchObject({ width: 342, fits: true });
    expect.soft(onPhone.cell, name).toBeGreaterThanOrEqual(0.45 * preview.cell);
    if (preview.panel) expect.soft(onPhone.panel, name).toBeGreaterThanOrEqual(Math.min(preview.panel, 90));

    await onScene(frame, (element) => {
      element.toggleAttribute('readonly', true);
      element.seek(0.5);
    });
    const { unlike, lost, written } = await onScene(frame, compareWithCanvas);
    await onScene(frame, (element) => void element.toggleAttribute('readonly', false));
    // A centred line of a note may fall one pixel to the side.
    expect.soft(unlike, name).toBeLessThan(scene.notes ? 0.01 : 0.003);
    expect.soft(lost, name).toEqual([]);
    linesWritten += written;
  }
  expect(linesWritten).toBeGreaterThan(exampleNames.length);
}, 600_000);
