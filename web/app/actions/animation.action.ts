import { Film } from 'lucide';
import type { Action } from '../action';

export default {
  title: 'Animation of the run (.gif)',
  icon: Film,
  place: 'export',
  order: 3,
  run: async (context) => (await import('../export/animation')).saveAnimation(context),
} satisfies Action;
