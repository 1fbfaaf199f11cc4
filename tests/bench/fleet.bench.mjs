// planFleet on every problem of each Moving AI MAPF scenario at once, beside lacam0, and confirmed by the checker.
import { load } from '../../dist/package/index.js';
import { faultOfPlan, hasMapfFiles, lacam0, readMapf } from '../wasm/fleet/checker.mjs';

const engine = await load();
const rounds = Number(process.argv[2] ?? 300);

function measure(rows, errands, refine) {
  const grid = engine.grid({ rows });
  const start = process.cpuUsage();
  const plan = grid.planFleet(errands, { refine });
  const { user, system } = process.cpuUsage(start);
  grid.dispose();
  const fault = faultOfPlan(rows, errands, plan);
  if (fault) throw new Error(`The checker refuses a plan: ${fault}.`);
  return { ms: Math.round((user + system) / 1000), ratio: plan.sumOfCosts / plan.lowerBound };
}

function compare(name, isWhole) {
  const { rows, errands: all } = readMapf(name);
  const errands = isWhole ? all : all.slice(0, 100);
  const theirs = lacam0[name][isWhole ? 'all' : 'hundred'];
  const refined = measure(rows, errands, rounds);
  const first = measure(rows, errands, 0);
  if (first.ratio > 1.1 * theirs || refined.ratio >= theirs) process.exitCode = 1;
  return {
    map: name,
    agents: errands.length,
    'lacam0 ms': isWhole ? lacam0[name].ms : '',
    'first ms': first.ms,
    'refined ms': refined.ms,
    lacam0: theirs,
    first: Number(first.ratio.toFixed(2)),
    refined: Number(refined.ratio.toFixed(2)),
  };
}

if (hasMapfFiles) {
  console.log(`Processor time, and the sum of costs ÷ the lower bound. Refined is after ${rounds} rounds.`);
  console.table(
    [false, true].flatMap((isWhole) => Object.keys(lacam0).map((name) => compare(name, isWhole))),
  );
} else console.log('Skipped: the Moving AI MAPF files are not there.');
