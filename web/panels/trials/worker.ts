import { messageOf } from '../../../wasm/engine/error';
import { loadInParts } from '../../../wasm/engine/load-parts';
import { partsNeeded } from '../../../wasm/engine/parts-needed';
import { newsOf } from './jobs';
import type { News, Order } from './messages';

const tell = (news: News) => postMessage(news);

addEventListener('message', async ({ data: { job, parts } }: MessageEvent<Order>) => {
  try {
    const { core, complete } = await loadInParts(parts);
    await Promise.all([complete(), complete(partsNeeded(job))]);
    for (const news of newsOf(core, job)) tell(news);
  } catch (error) {
    tell({ failure: messageOf(error) });
  }
});
