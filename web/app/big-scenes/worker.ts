import { messageOf } from '../../../wasm/engine/error';
import { loadInParts, type PartUrls } from '../../../wasm/engine/load-parts';
import { type Jobs, jobsWith } from './jobs';

interface Order {
  job: keyof Jobs;
  /** What that job takes. */
  input: never;
  parts: PartUrls;
}

addEventListener('message', async ({ data: { job, input, parts } }: MessageEvent<Order>) => {
  const jobs = jobsWith(async () => {
    const { core, complete } = await loadInParts(parts);
    await complete();
    return core;
  });
  try {
    postMessage({ result: await jobs[job](input) });
  } catch (error) {
    postMessage({ failure: messageOf(error) });
  }
});
