import { HeadoffError } from '../../wasm/engine/error';
import type { Scene } from '../../wasm/engine/scene-types';

export const openingExample = 'head-off';

const files = import.meta.glob<Scene>('../../core/scenes/*.json', { import: 'default' });
const loaders = new Map(
  Object.entries(files).map(([path, load]) => [path.replace(/^.*\/|\.json$/g, ''), load]),
);

export const topics = [
  'Chasing',
  'Searching',
  'Big maps',
  'Traffic',
  'Crowds',
  'Bodies',
  'Minds',
  'Write your own',
];

export async function loadExample(name: string): Promise<Scene> {
  const load = loaders.get(name);
  if (!load)
    throw new HeadoffError(
      'invalid',
      'scene',
      `There is no example called “${name.slice(0, 60)}”. The Scenes menu lists them all.`,
    );
  return load();
}

export function loadExamples(): Promise<{ name: string; scene: Scene }[]> {
  return Promise.all([...loaders].map(async ([name, load]) => ({ name, scene: await load() })));
}

export function blankScene(): Scene {
  return { format: 1, title: 'Untitled', map: { rows: Array.from({ length: 18 }, () => '.'.repeat(30)) } };
}
