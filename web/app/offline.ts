/** Keeps the site for use without a network. scripts/service-worker.js does the work. */
export function keepForOffline(): void {
  if (import.meta.env.DEV) return;
  // Browsers refuse this in private windows and sandboxes; the playground then only needs its network.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register('service-worker.js'))
    .catch(() => {});
}
