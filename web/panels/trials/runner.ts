import type { Core } from '../../../wasm/engine/core';
import { messageOf } from '../../../wasm/engine/error';
import { eachTrial } from '../../../wasm/engine/trials';
import type { Job, News } from './messages';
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

async function runHere(core: Core, job: Job, hear: (news: News) => void, signal: AbortSignal): Promise<void> {
  try {
    for (const trials of eachTrial(core, job.scene, { count: job.count })) {
      hear({ trials });
      await new Promise((resume) => setTimeout(resume));
      if (signal.aborted) return;
    }
  } catch (error) {
    hear({ failure: messageOf(error) });
  }
}

/** Runs the job in a worker; or between frames in a saved HTML file, or on a page that allows no workers. */
export function runJob(core: Core, job: Job, hear: (news: News) => void, signal: AbortSignal): void {
  const fallBack = () => void runHere(core, job, hear, signal);
  let worker: Worker;
  try {
    worker = createWorker();
  } catch {
    fallBack();
    return;
  }
  worker.addEventListener('message', ({ data }: MessageEvent<News>) => hear(data), { signal });
  worker.addEventListener('error', fallBack, { signal, once: true });
  signal.addEventListener('abort', () => worker.terminate());
  worker.postMessage(job);
}
