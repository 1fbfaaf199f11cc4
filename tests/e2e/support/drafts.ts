import { ready } from './browser';

export const button = (page, name) => page.getByRole('button', { name, exact: true }).first();

/** The JSON of every draft that is small enough to be stored as it is. */
export const draftContents = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith('headoff.draft.'))
      .map((key) => JSON.parse(localStorage[key]).content),
  );

export const draftsOf = async (page) => (await draftContents(page)).map((content) => JSON.parse(content));

/** Does what opens another scene, and waits until that is shown. */
export async function opening(page, action) {
  await page.evaluate(() => {
    const { editor } = document.querySelector('headoff-scene').stage;
    window.opened = false;
    editor.on('open', () => Object.assign(window, { opened: true }));
  });
  await action();
  await page.waitForFunction(() => window.opened !== false);
  await ready(page);
}

export const openFromMenu = (page, name) =>
  opening(page, async () => {
    await button(page, 'Scenes').click();
    await page.locator('#scenes').getByRole('button', { name }).first().click();
  });

export const goBack = (page) =>
  opening(page, () => page.evaluate(() => void setTimeout(() => history.back())));

export const followLink = (page, fragment) =>
  opening(page, () => page.evaluate((hash) => void Object.assign(location, { hash }), fragment));

export async function reload(page) {
  await page.reload();
  await ready(page);
}

export async function secondTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await ready(tab);
  return tab;
}
