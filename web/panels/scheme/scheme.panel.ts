import type { Panel } from '../panel';

export default {
  name: 'scheme',
  title: 'Flow chart',
  placement: 'wide',
  order: 32,
  startsOpen: true,
  applies(session) {
    const task = session.selected?.spec.task;
    return task?.type === 'chase' && task.method === 'scheme';
  },
  load: () => import('./scheme'),
} satisfies Panel;
