import type { Panel } from '../panel';

export default {
  name: 'inspector',
  title: 'Agents',
  placement: 'side',
  // First, or a panel that comes and goes with the selection would move the agents' buttons from under the pointer.
  order: 0,
  startsOpen: true,
  applies: () => true,
  load: () => import('./inspector'),
} satisfies Panel;
