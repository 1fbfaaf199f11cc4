import type { Panel } from '../panel';

export default {
  name: 'compare',
  title: 'Compare',
  placement: 'side',
  // Above the scoreboard, whose rows would push it away as it is used.
  order: 19,
  applies: ({ scene }) => Boolean(scene.agents?.length),
  load: () => import('./compare'),
} satisfies Panel;
