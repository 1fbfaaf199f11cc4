import type { Panel } from '../panel';

export default {
  name: 'notes',
  title: 'Notes',
  placement: 'side',
  order: 70,
  applies: ({ notes }) => notes.length > 0,
  load: () => import('./notes'),
} satisfies Panel;
