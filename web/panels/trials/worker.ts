import { messageOf } from '../../../wasm/engine/error';
import { loadInParts } from '../../../wasm/engine/load-parts';
import { newsOf } from './jobs';
import type { News, Order } from './messages';

const tell = (news: News) => postMessage(news);

addEventListener('message', async ({ data: { job, parts } }: MessageEvent<Order>) => {
  try {
    const { core, complete } = await loadInParts(parts);
    await complete();
    for (const news of newsOf(core, job)) tell(news);
  } catch (error) {
    tell({ failure: messageOf(error) });
  }
});
