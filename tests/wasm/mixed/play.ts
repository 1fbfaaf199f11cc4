import { isDeepStrictEqual } from 'node:util';
import { loadEngine } from '../../../wasm/api/internal';
import { crowdPositions, goTo } from '../support/runs';
import { fleetsHold, outcomesAreTrue, speedsHold, standingSince, wallsHold } from './rules';

const engine = await loadEngine({ scripts: true });
const lastTick = 240;
const longestStandstill = 60;

/** As on the page: in small budgets, drawn and scored on the way, and scrubbed back. */
function* faultsWhenWatched(scene, report, scores) {
  const run = engine.startRun(scene);
  try {
    const positions = [];
    for (const tick of [20, 75, 130, 100, 170, lastTick]) {
      run.seekTick(tick);
      if (!run.work(25)) run.frame();
      goTo(run, tick, 300);
      run.scores();
      positions.push(...crowdPositions(run));
    }
    yield* wallsHold(scene, report, positions);
    if (!isDeepStrictEqual(run.report(), report)) yield 'watching it changes its report';
    if (!isDeepStrictEqual(run.scores(), scores)) yield 'watching it changes its scores';
  } finally {
    run.dispose();
  }
}

function* standstills(scene, run, report) {
  const end = lastTick / 60;
  if (standingSince(scene, report, end - 1).length === 0) return;
  goTo(run, lastTick + 60 * longestStandstill);
  for (const id of standingSince(scene, run.report(), end)) yield `${id} stands still, and never ends`;
}

/** The first few ways in which the scene breaks the rules. */
export async function faultsOf(scene) {
  const shared = await engine.fromLink(await engine.toLink(scene));
  const run = engine.startRun(scene);
  try {
    goTo(run, lastTick);
    const report = run.report();
    const isReplayed = engine.run(shared, { until: lastTick / 60 }).hash === report.hash;
    return [
      ...(isReplayed ? [] : ['its link gives another hash']),
      ...faultsWhenWatched(scene, report, run.scores()),
      ...speedsHold(scene, report),
      ...fleetsHold(scene, report),
      ...outcomesAreTrue(scene, report),
      ...standstills(scene, run, report),
    ].slice(0, 3);
  } finally {
    run.dispose();
  }
}
