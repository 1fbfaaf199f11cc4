import type { Panel } from '../panel';

export default {
  name: 'scoreboard',
  title: 'Scoreboard',
  placement: 'side',
  order: 20,
  startsOpen: true,
  applies: ({ scene, frame }) =>
    scene.compare !== undefined ||
    frame.agents.some(({ spec }) => ['go', 'chase', 'probe', 'field'].includes(spec.task?.type ?? '')),
  load: () => import('./scoreboard'),
} satisfies Panel;
