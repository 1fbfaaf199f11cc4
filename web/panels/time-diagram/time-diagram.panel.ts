import type { Panel } from '../panel';

export default {
  name: 'time-diagram',
  title: 'Distance and time',
  placement: 'wide',
  order: 35,
  applies(session) {
    const task = session.selected?.spec.task;
    const walksTheGrid = (task?.type === 'go' || task?.type === 'chase') && task.steering === undefined;
    const walkers = session.frame.agents.length - (task?.type === 'chase' ? 1 : 0);
    return walksTheGrid && (walkers > 1 || session.run.data('doors') !== undefined);
  },
  load: () => import('./time-diagram'),
} satisfies Panel;
