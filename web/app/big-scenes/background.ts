import { partUrls } from '../../../wasm/engine/part-urls';
import type { Jobs } from './jobs';

/** Each job has a worker of its own, since only ending one gives an engine's memory back. */
export function inBackground<Name extends keyof Jobs>(
  job: Name,
  input: Parameters<Jobs[Name]>[0],
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Awaited<ReturnType<Jobs[Name]>>>((resolve, reject) => {
    worker.addEventListener('message', ({ data }) =>
      'failure' in data ? reject(new Error(data.failure)) : resolve(data.result),
    );
    worker.addEventListener('error', () =>
      reject(new Error('The script for big scenes could not be loaded. Check the network, and try again.')),
    );
    worker.postMessage({ job, input, parts: partUrls() });
  }).finally(() => worker.terminate());
}
