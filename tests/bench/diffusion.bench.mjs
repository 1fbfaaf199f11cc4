// The engine's vectorised sweep against the same sweep, a cell at a time, in plain JavaScript.
import { load } from '../../dist/package/index.js';
import { cpuTime, report, rounded, timePass } from './search/timing.mjs';

const engine = await load();
const side = 256;
const { rows } = engine.generateMap({ kind: 'scatter', width: side, height: side, fill: 10, seed: 1 });
const floorIn = (y) => [rows[y].indexOf('.', y), y];

function engineNanoseconds() {
  const task = { type: 'field', method: 'diffusion', sweeps: 64, to: floorIn(side / 2) };
  const run = engine.simulate({ format: 1, map: { rows }, agents: [{ id: 'a', at: floorIn(0), task }] });
  const swept = () => run.report().agents.a.expanded;
  // By then the scent has filled the map.
  run.step(10);
  const batches = Array.from({ length: 5 }, () => {
    const before = swept();
    return (1e6 * cpuTime(() => run.step(10))) / (swept() - before);
  });
  run.dispose();
  return Math.min(...batches);
}

function plainNanoseconds() {
  const stride = side + 2;
  const indexOf = ([x, y]) => (y + 1) * stride + x + 1;
  const exits = new Uint8Array(stride * stride);
  const isFloor = (x, y) => Number(rows[y]?.[x] === '.');
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const ways = isFloor(x + 1, y) + 2 * isFloor(x, y + 1) + 4 * isFloor(x - 1, y) + 8 * isFloor(x, y - 1);
      exits[indexOf([x, y])] = isFloor(x, y) * ways;
    }
  }
  let [old, mixed] = [0, 1].map(() => new Float64Array(exits.length));
  const goal = indexOf(floorIn(side / 2));
  const sweep = (from, to) => {
    for (let at = stride; at < from.length - stride; at++) {
      let sum = exits[at] & 1 ? from[at + 1] : 0;
      if (exits[at] & 2) sum += from[at + stride];
      if (exits[at] & 4) sum += from[at - 1];
      if (exits[at] & 8) sum += from[at - stride];
      sum *= 0.99 / 4;
      to[at] = sum < 1e-300 ? 0 : sum;
    }
    to[goal] = 1;
  };
  const milliseconds = timePass(() => {
    sweep(old, mixed);
    [old, mixed] = [mixed, old];
  });
  return (1e6 * milliseconds) / side ** 2;
}

const [ours, plain] = [engineNanoseconds(), plainNanoseconds()];
console.log(
  `One cell of a sweep on ${side}²: ${rounded(ours)} ns, and ${rounded(plain)} ns in plain JavaScript.`,
);
report('the speed-up', plain / ours, '×', { least: 1.5 });
