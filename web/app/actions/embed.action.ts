import { Code } from 'lucide';
import type { Action } from '../action';

export default {
  title: 'Embed',
  icon: Code,
  place: 'header',
  order: 0,
  run: async (context) => (await import('../embed-dialog/dialog')).openEmbedDialog(context),
} satisfies Action;
