import { Image } from 'lucide';
import type { Action } from '../action';

export default {
  title: 'Picture (.png)',
  icon: Image,
  place: 'export',
  order: 2,
  run: async (context) => (await import('../export/picture')).savePicture(context),
} satisfies Action;
