/**
 * Keeps the whole site for use without a network. scripts/site/service-worker.js does the work.
 * @param root The way from this page to the site's root.
 */
export function keepForOffline(root: './' | '../'): void {
  if (import.meta.env.DEV) return;
  // Browsers refuse this in private windows and sandboxes; the page then only needs its network.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register(`${root}service-worker.js`))
    .catch(() => {});
}
