import type { Panel } from '../panel';

export default {
  name: 'inspector',
  title: 'Agents',
  placement: 'side',
  order: 10,
  startsOpen: true,
  applies: () => true,
  load: () => import('./inspector'),
} satisfies Panel;
