import { graphOf } from '../../editor/graph';
import type { Panel } from '../panel';

export default {
  name: 'stepper',
  title: 'Step through the search',
  // Beside the map, so that cells stay large enough for their numbers.
  placement: 'side',
  order: 4,
  applies: (session) =>
    graphOf(session) !== undefined ||
    session.frame.agents.some((agent) => agent.present && agent.spec.task?.type === 'go'),
  load: () => import('./stepper'),
} satisfies Panel;
