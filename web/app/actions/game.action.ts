import { Gamepad2 } from 'lucide';
import type { Action } from '../action';

export default {
  title: 'Use in my game',
  icon: Gamepad2,
  place: 'export',
  order: 100,
  run: async (context) => (await import('../game-code/dialog')).openGameDialog(context),
} satisfies Action;
