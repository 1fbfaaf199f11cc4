import { loadCore } from '../../../wasm/engine/core';
import { messageOf } from '../../../wasm/engine/error';
import { eachTrial } from '../../../wasm/engine/trials';
import type { Job, News } from './messages';

const tell = (news: News) => postMessage(news);

addEventListener('message', async ({ data: { scene, count, wasmUrl } }: MessageEvent<Job>) => {
  try {
    for (const trials of eachTrial(await loadCore(wasmUrl), scene, { count })) tell({ trials });
  } catch (error) {
    tell({ failure: messageOf(error) });
  }
});
