import type { Panel } from '../panel';

export default {
  name: 'mind',
  title: 'Mind',
  placement: 'wide',
  order: 25,
  applies: ({ selected, scene }) => selected !== undefined || scene.minds !== undefined,
  load: () => import('./mind-panel'),
} satisfies Panel;
