import { FileJson } from 'lucide';
import { download } from '../../panels/widgets';
import { type Action, fileName } from '../action';

export default {
  title: 'Save the scene (.json)',
  icon: FileJson,
  place: 'export',
  order: 0,
  run({ editor }) {
    const text = `${JSON.stringify(editor.scene, undefined, 2)}\n`;
    download(fileName(editor, 'json'), new Blob([text], { type: 'application/json' }));
  },
} satisfies Action;
