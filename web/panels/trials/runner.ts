import type { Core } from '../../../wasm/engine/core';
import { partUrls } from '../../../wasm/engine/part-urls';
import type { Job, Kind, News, Order } from './messages';
import workerUrl from './worker?worker&url';

/** A worker from another origin is refused, but a blob that imports its script is not. */
function createWorker(): Worker {
  const script = new URL(workerUrl, document.baseURI);
  if (script.origin === globalThis.origin) return new Worker(script, { type: 'module' });
  const source = new Blob([`import ${JSON.stringify(script.href)};`], { type: 'text/javascript' });
  const address = URL.createObjectURL(source);
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
  return new Worker(address, { type: 'module' });
}

type Listener<Chosen extends Kind> = (news: News<Chosen>) => void;

async function runHere<Chosen extends Kind>(
  core: Core,
  job: Job<Chosen>,
  hear: Listener<Chosen>,
  signal: AbortSignal,
): Promise<void> {
  const { newsOf } = await import('./jobs');
  for (const news of newsOf(core, job)) {
    if (signal.aborted) return;
    hear(news);
    await new Promise((resume) => setTimeout(resume));
  }
}

/** Runs the job in a worker; or between frames in a saved HTML file, or on a page that allows no workers. */
export function runJob<Chosen extends Kind>(
  core: Core,
  job: Job<Chosen>,
  hear: Listener<Chosen>,
  signal: AbortSignal,
): void {
  const fallBack = () => void runHere(core, job, hear, signal);
  let worker: Worker;
  try {
    worker = createWorker();
  } catch {
    fallBack();
    return;
  }
  worker.addEventListener('message', ({ data }: MessageEvent<News<Chosen>>) => hear(data), { signal });
  worker.addEventListener('error', fallBack, { signal, once: true });
  signal.addEventListener('abort', () => worker.terminate());
  worker.postMessage({ job, parts: partUrls() } satisfies Order);
}
