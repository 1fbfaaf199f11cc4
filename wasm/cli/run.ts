import type { Command } from 'commander';
import { type EngineInternals, loadEngine } from '../api/internal';
import { ticksPerSecond } from '../engine/live-types';
import type { Report, Scene } from '../engine/scene-types';
import { tickAt } from '../engine/scenes';
import { parseNumber } from './arguments';
import { readScene } from './input';
import { type JsonFlag, Progress, print, printJson, table } from './output';

interface Flags extends JsonFlag {
  until: number;
  seed?: number;
  events?: boolean;
}

const nodesBetweenLooks = 200_000;

/** The same as `engine.run`, in steps between which progress can be shown. */
function play(engine: EngineInternals, scene: Scene, until: number): Report {
  const lastTick = tickAt(engine.core, until, 'until');
  const run = engine.startRun(scene);
  const progress = new Progress();
  for (let tick = 0; tick <= lastTick; tick++) {
    run.seekTick(tick);
    do progress.show(`Simulated ${(tick / ticksPerSecond).toFixed(1)} s of at most ${until} s`);
    while (!run.work(nodesBetweenLooks));
    if (run.finished) break;
  }
  progress.finish();
  const report = run.report();
  run.dispose();
  return report;
}

function summarise({ agents, time, hash }: Report): string {
  const rows = Object.entries(agents).map(([id, agent]) => [
    id,
    agent.outcome,
    agent.time?.toFixed(2) ?? '-',
    agent.distance.toFixed(2),
    String(agent.searches),
    String(agent.expanded),
  ]);
  const header = ['agent', 'outcome', 'time', 'distance', 'searches', 'expanded'];
  return `${table([header, ...rows])}\n\nRan for ${time.toFixed(2)} s; hash ${hash}`;
}

async function run(input: string, { until, seed, events, json }: Flags): Promise<void> {
  const engine = await loadEngine({ scripts: true });
  const scene = await readScene(engine, input);
  const report = play(engine, seed === undefined ? scene : { ...scene, seed }, until);
  if (json) return printJson(report);
  for (const { time, agent, type, why } of events ? report.events : []) {
    print(`${time.toFixed(2).padStart(7)}  ${agent} ${type}: ${why}`);
  }
  print(`${events ? '\n' : ''}${summarise(report)}`);
}

export function addRun(program: Command): void {
  program
    .command('run')
    .description('play a scene, and say how each agent fared')
    .argument('<scene>', 'a scene file, a link, or - for standard input')
    .option('--until <seconds>', 'stop at this simulated time', parseNumber, 60)
    .option('--seed <number>', "in place of the scene's own", parseNumber)
    .option('--events', 'list each decision with its reason')
    .option('--json', 'print the whole report as JSON')
    .action(run);
}
