import type { Panel } from '../panel';

export default {
  name: 'side-view',
  title: 'Side view',
  placement: 'wide',
  order: 30,
  startsOpen: true,
  applies: (session) => session.selected?.spec.task?.type === 'probe',
  load: () => import('./side-view'),
} satisfies Panel;
