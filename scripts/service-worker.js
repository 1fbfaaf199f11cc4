// The site's service worker. The build copies it to the site's root and fills in `site`.
// The network always comes first, so that a reader who is online never gets an old release.

/** @type {{ version: string, files: string[] }} */
const site = JSON.parse('SITE');

/** @typedef {Event & { waitUntil(work: Promise<unknown>): void }} LifeEvent */
/** @typedef {Event & { request: Request, respondWith(response: Promise<Response>): void }} RequestEvent */
const worker = /** @type {{ skipWaiting(): Promise<void>, clients: { claim(): Promise<void> } }} */ (
  /** @type {unknown} */ (self)
);

// Several copies of the site may share an origin.
const folder = new URL('.', location.href).href;
const cacheName = `${folder}#${site.version}`;
const kept = new Set(site.files.map((file) => new URL(file, folder).href));

async function keepSite() {
  await (await caches.open(cacheName)).addAll(
    [...kept].map((url) => new Request(url, { cache: 'no-cache' })),
  );
  await worker.skipWaiting();
}

async function dropOldSites() {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${folder}#`) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

addEventListener('install', (event) => /** @type {LifeEvent} */ (event).waitUntil(keepSite()));
addEventListener('activate', (event) => /** @type {LifeEvent} */ (event).waitUntil(dropOldSites()));
addEventListener('fetch', (event) => {
  const { request } = /** @type {RequestEvent} */ (event);
  const url = request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  if (request.method !== 'GET' || !kept.has(url)) return;
  const fromCache = async () =>
    (await caches.match(url, { cacheName, ignoreVary: true })) ?? Response.error();
  /** @type {RequestEvent} */ (event).respondWith(fetch(request).catch(fromCache));
});
