import type { Panel } from '../panel';

export default {
  name: 'generator',
  title: 'Generate a map',
  placement: 'side',
  order: 80,
  applies: () => true,
  load: () => import('./generator'),
} satisfies Panel;
