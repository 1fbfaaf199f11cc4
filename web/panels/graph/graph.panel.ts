import { graphOf } from '../../editor/graph';
import type { Panel } from '../panel';

export default {
  name: 'graph',
  title: 'Graph',
  placement: 'side',
  order: 5,
  startsOpen: true,
  applies: (session) => graphOf(session) !== undefined,
  load: () => import('./graph'),
} satisfies Panel;
