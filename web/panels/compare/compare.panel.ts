import type { Panel } from '../panel';

export default {
  name: 'compare',
  title: 'Compare',
  placement: 'side',
  order: 21,
  applies: ({ scene }) => Boolean(scene.agents?.length),
  load: () => import('./compare'),
} satisfies Panel;
