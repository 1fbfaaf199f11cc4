import { GraduationCap } from 'lucide';
import type { Action } from '../action';

export default {
  title: 'Make a challenge',
  icon: GraduationCap,
  place: 'export',
  order: 110,
  run: async (context) => (await import('../challenge-dialog/dialog')).openChallengeDialog(context),
} satisfies Action;
