// One trial as a scene to watch.
import type { Core } from '../../../wasm/engine/core';
import type { Scene } from '../../../wasm/engine/scene-types';
import { trialScene } from '../../../wasm/engine/trials';
import type { Trial } from '../../../wasm/engine/trials-types';
import type { Findings } from './findings';

/** Its own variant comes first, beside the other that did best from the same starts. */
export function sceneToWatch(core: Core, tried: Scene, { aim, variants }: Findings, trial: Trial): Scene {
  const scene = trialScene(core, tried, trial.seed);
  const entries = variants.flatMap(({ name, runs }, index) =>
    runs.filter(({ seed }) => seed === trial.seed).map((run) => ({ ...run, name, index })),
  );
  const slowness = ({ time }: Trial) => (aim === 'escape' ? -1 : 1) * (time ?? 0);
  const rivals = entries
    .filter(({ variant }) => variant !== trial.variant)
    .sort((a, b) => Number(b.success) - Number(a.success) || slowness(a) - slowness(b));
  const shown = [...entries.filter(({ variant }) => variant === trial.variant), ...rivals.slice(0, 1)];
  const { compare } = scene;
  return {
    ...scene,
    title: `Trial ${trial.seed}: ${shown.map(({ name }) => name).join(' against ')}`,
    description: 'One of the seeded starts. Undo leads back to the scene that the trials began with.',
    compare: compare && { ...compare, values: shown.map(({ index }) => compare.values[index]) },
    view: { ...scene.view, selected: compare?.agents[0], panels: ['trials'] },
  };
}
