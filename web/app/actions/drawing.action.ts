import { Spline } from 'lucide';
import type { Action } from '../action';

export default {
  title: 'Vector drawing (.svg)',
  icon: Spline,
  place: 'export',
  order: 2.5,
  run: async (context) => (await import('../export/picture')).saveDrawing(context),
} satisfies Action;
