import { Grid3x3 } from 'lucide';
import { download } from '../../panels/widgets';
import { type Action, fileName } from '../action';

export default {
  title: 'Map (Moving AI .map)',
  icon: Grid3x3,
  place: 'export',
  order: 1,
  async run({ editor }) {
    const { writeMovingAiMap } = await import('../../../wasm/import/write-map');
    const { text, notes } = writeMovingAiMap(editor.bakedScene());
    download(fileName(editor, 'map'), new Blob([text], { type: 'text/plain' }));
    if (notes.length > 0) editor.say(notes.join(' '));
  },
} satisfies Action;
