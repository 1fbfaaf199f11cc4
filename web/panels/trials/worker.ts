import { messageOf } from '../../../wasm/engine/error';
import { loadInParts } from '../../../wasm/engine/load-parts';
import { eachTrial } from '../../../wasm/engine/trials';
import type { Job, News } from './messages';

const tell = (news: News) => postMessage(news);

addEventListener('message', async ({ data: { scene, count, parts } }: MessageEvent<Job>) => {
  try {
    const { core, complete } = await loadInParts(parts);
    await complete();
    for (const trials of eachTrial(core, scene, { count })) tell({ trials });
  } catch (error) {
    tell({ failure: messageOf(error) });
  }
});
