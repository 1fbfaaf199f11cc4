// The long work itself, which is the same in a worker and between frames.
import { Marker } from '../../../wasm/challenge/marker';
import type { Core } from '../../../wasm/engine/core';
import { messageOf } from '../../../wasm/engine/error';
import type { Scene } from '../../../wasm/engine/scene-types';
import { eachTrial } from '../../../wasm/engine/trials';
import { eachShrinking } from '../../../wasm/shrink';
import type { Job, Jobs, Kind, News } from './messages';

type Steps = { [Chosen in Kind]: (core: Core, task: Jobs[Chosen]['task']) => Iterable<Jobs[Chosen]['step']> };

const stepsOf: Steps = {
  trials: (core, { scene, count }) => eachTrial(core, scene, { count }),
  mark: (core, { challenge, code }) => new Marker(core, challenge).eachResult(code),
  *shrink(core, { scene, options }) {
    let sent: Scene | undefined;
    for (const smallest of eachShrinking(core, scene, options)) {
      yield { runs: smallest.runs, smallest: smallest.scene === sent ? undefined : smallest };
      sent = smallest.scene;
    }
  },
};

export function* newsOf<Chosen extends Kind>(
  core: Core,
  { kind, task }: Job<Chosen>,
): Generator<News<Chosen>> {
  try {
    for (const step of stepsOf[kind](core, task)) yield { step };
    yield { failure: undefined };
  } catch (error) {
    yield { failure: messageOf(error) };
  }
}
