import type { Panel } from '../panel';

export default {
  name: 'trials',
  title: 'Trials',
  placement: 'wide',
  order: 40,
  applies: ({ scene, frame }) =>
    scene.compare !== undefined ||
    scene.scripts !== undefined ||
    frame.agents.some(({ spec }) => spec.task?.type === 'chase'),
  load: () => import('./trials'),
} satisfies Panel;
