import type { Panel } from '../panel';

export default {
  name: 'side-view',
  title: 'Side view',
  placement: 'side',
  order: 5,
  startsOpen: true,
  applies: (session) => session.selected?.spec.task?.type === 'probe',
  load: () => import('./side-view'),
} satisfies Panel;
