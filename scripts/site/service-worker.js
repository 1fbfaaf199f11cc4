// The site's service worker. The build copies it to the site's root and fills in `site`.
// Each release has a cache of its own. A new worker waits until the site's last tab has closed, and only then
// drops the earlier ones. Until then the old worker serves every release, so it relies little on its own list.

/** @type {{ version: string, hashedName: string, files: string[] }} */
const site = JSON.parse('SITE');

/** @typedef {Event & { waitUntil(work: Promise<unknown>): void }} LifeEvent */
/** @typedef {Event & { request: Request, respondWith(response: Promise<Response>): void }} RequestEvent */
const worker = /** @type {{ clients: { claim(): Promise<void> } }} */ (/** @type {unknown} */ (self));

/** In milliseconds: how long a kept file waits for the network, and how long that is left alone if it stalls. */
const [patience, respite] = [3000, 10_000];
/** For a tab that stays open through many releases. */
const mostReleases = 8;

// Several copies of the site, and other pages, may share an origin.
const folder = new URL('.', location.href).href;
const hashedName = new RegExp(site.hashedName);
let stalledAt = 0;

/** Hosts redirect `a.html` to `a`, and `a/index.html` to `a/`, so these are one key. */
const keyOf = (/** @type {string} */ file) => file.replace(/(^|\/)(index(\.html)?)?$|\.html$/, '');
const topOf = (/** @type {string} */ file) => keyOf(file).split('/')[0];
const ownTops = new Set(site.files.map(topOf));

/** The names of their caches, oldest first. */
const releases = async () => (await caches.keys()).filter((name) => name.startsWith(`${folder}#`));
const drop = (/** @type {string[]} */ names) => Promise.all(names.map((name) => caches.delete(name)));

/** @param {string} file */
async function latestKept(file) {
  for (const cacheName of (await releases()).reverse()) {
    const kept = await caches.match(folder + keyOf(file), { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return undefined;
}

/** @param {string} file */
async function download(file) {
  const kept = hashedName.test(file) ? await latestKept(file) : undefined;
  const response = kept ?? (await fetch(folder + file, { cache: 'no-cache' }));
  if (!response.ok) throw new Error(`${file}: the server answered ${response.status}`);
  // A copy, since browsers refuse a page that came by a redirect.
  return { file, response: new Response(await response.arrayBuffer(), { headers: response.headers }) };
}

async function keepRelease() {
  const downloads = await Promise.all(site.files.map(download));
  const name = `${folder}#${site.version}-${Date.now()}`;
  try {
    const cache = await caches.open(name);
    // No page is kept before the files that it names.
    for (const isHashed of [true, false]) {
      const batch = downloads.filter(({ file }) => hashedName.test(file) === isHashed);
      await Promise.all(batch.map(({ file, response }) => cache.put(folder + keyOf(file), response)));
    }
  } catch (error) {
    await drop([name]);
    throw error;
  }
  await drop((await releases()).slice(1, 1 - mostReleases));
}

async function takeOver() {
  await drop((await releases()).slice(0, -1));
  await worker.clients.claim();
}

/**
 * The host's whole answer, unless it fails.
 * @param {Request} request
 */
async function fromHost(request) {
  try {
    const response = await fetch(request, { cache: 'no-cache' });
    await response.clone().arrayBuffer();
    return [404, 408, 429].includes(response.status) || response.status >= 500 ? undefined : response;
  } catch {
    return undefined;
  }
}

/**
 * A file whose name outlives releases comes from the host if it can, so that a reader gets the latest.
 * @param {Request} request
 * @param {string} file
 */
async function answer(request, file) {
  const kept = await latestKept(file).catch(() => undefined);
  if (!kept) return fetch(request);
  if (hashedName.test(file) || Date.now() < stalledAt + respite) return kept;
  const fresh = await Promise.race([
    fromHost(request),
    new Promise((resolve) => setTimeout(resolve, patience, 'stalled')),
  ]);
  if (fresh === 'stalled') stalledAt = Date.now();
  return fresh instanceof Response ? fresh : kept;
}

addEventListener('install', (event) => /** @type {LifeEvent} */ (event).waitUntil(keepRelease()));
addEventListener('activate', (event) => /** @type {LifeEvent} */ (event).waitUntil(takeOver()));
addEventListener('fetch', (event) => {
  const { request } = /** @type {RequestEvent} */ (event);
  const file = request.url.replace(/[?#].*/, '').slice(folder.length);
  if (request.method !== 'GET' || !request.url.startsWith(folder) || !ownTops.has(topOf(file))) return;
  /** @type {RequestEvent} */ (event).respondWith(answer(request, file));
});
