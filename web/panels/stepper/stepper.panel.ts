import type { Panel } from '../panel';
import { subjectsOf } from './subjects';

export default {
  name: 'stepper',
  title: 'Step through the search',
  // Beside the map, so that cells stay large enough for their numbers.
  placement: 'side',
  order: 4,
  applies: (session) => subjectsOf(session).length > 0,
  load: () => import('./stepper'),
} satisfies Panel;
