import type { Panel } from '../panel';

export default {
  name: 'fleet',
  title: 'Fleet',
  placement: 'side',
  order: -5,
  startsOpen: true,
  applies: ({ frame }) => frame.agents.some(({ spec, present }) => present && spec.task?.traffic === 'joint'),
  load: () => import('./fleet'),
} satisfies Panel;
