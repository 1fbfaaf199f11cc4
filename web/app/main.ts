import { messageOf } from '../../wasm/engine/error';
import '../element';
import { browserFault } from '../element/browser-support';
import type { SceneElement } from '../element/scene-element';
import { acceptDropsAndPastes } from './files';
import './header';
import { keepForOffline } from '../site/offline';
import type { Header } from './header';
import { restoreTheme } from './theme';
import { Workspace } from './workspace';

async function start(element: SceneElement, header: Header): Promise<void> {
  const starting = Workspace.start(element);
  acceptDropsAndPastes(async (files) => (await starting).openFiles(files));
  const workspace = await starting;
  const showTitle = () => {
    header.sceneTitle = workspace.editor.scene.title ?? '';
    document.title = [header.sceneTitle, 'Headoff'].filter(Boolean).join(' · ');
  };
  header.workspace = workspace;
  workspace.editor.on('scene', showTitle);
  showTitle();
  keepForOffline('./');
}

const element = document.querySelector('headoff-scene') as SceneElement;
const header = document.querySelector('headoff-header') as Header;
restoreTheme();
// The element shows why it could not load.
if (browserFault()) header.remove();
else start(element, header).catch((error) => console.error(messageOf(error)));
