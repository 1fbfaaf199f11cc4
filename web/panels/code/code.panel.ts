import type { Panel } from '../panel';

export default {
  name: 'code',
  title: 'Code',
  placement: 'wide',
  order: 27,
  applies: ({ selected, scene }) => selected !== undefined || scene.scripts !== undefined,
  load: () => import('./code-panel'),
} satisfies Panel;
