import { messageOf } from '../../wasm/engine/error';
import '../element';
import type { SceneElement } from '../element/scene-element';
import { acceptDropsAndPastes } from './files';
import './header';
import type { Header } from './header';
import { keepForOffline } from './offline';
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
  keepForOffline();
}

restoreTheme();
// The element shows why it could not load.
start(
  document.querySelector('headoff-scene') as SceneElement,
  document.querySelector('headoff-header') as Header,
).catch((error) => console.error(messageOf(error)));
