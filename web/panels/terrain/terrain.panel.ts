import type { Panel } from '../panel';

export default {
  name: 'terrain',
  title: 'Terrain',
  placement: 'side',
  order: 72,
  applies: ({ scene }) => Object.keys(scene.map.legend ?? {}).length > 0,
  load: () => import('./terrain'),
} satisfies Panel;
