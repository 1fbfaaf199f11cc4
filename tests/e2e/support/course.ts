/** A page of the course, with its figures standing still. */
export async function openLesson(site, name, options = {}) {
  const page = await site.newPage({ reducedMotion: 'reduce', ...options });
  await page.goto(`${site.server.url}learn/${name}.html`);
  return page;
}

/** Scrolls to a section's figure, and waits until it is drawn. */
export const visit = (section) =>
  section.locator('headoff-scene').evaluate(async (figure) => {
    await customElements.whenDefined('headoff-scene');
    figure.scrollIntoView({ block: 'center' });
    await figure.ready;
  });

export async function visitEveryFigure(page) {
  const sections = await page.locator('main > section:has(headoff-scene)').all();
  for (const section of sections) await visit(section);
  return sections.length;
}

export const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
