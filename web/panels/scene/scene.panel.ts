import type { Panel } from '../panel';

export default {
  name: 'scene',
  title: 'Map and scene',
  placement: 'side',
  order: 90,
  applies: () => true,
  load: () => import('./scene'),
} satisfies Panel;
