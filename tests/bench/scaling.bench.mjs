// What planning by priority costs beside ignoring traffic. The aim is at most 4 times.
import { load } from '../../dist/package/index.js';
import { draggedTarget, openWalkers } from '../wasm/traffic/scenes.mjs';

const engine = await load();

function timed(scene, until) {
  const start = process.cpuUsage();
  const { agents } = engine.run(scene, { until });
  const { user, system } = process.cpuUsage(start);
  const expanded = Object.values(agents).reduce((sum, agent) => sum + agent.expanded, 0);
  return { ms: Math.round((user + system) / 1000), expanded };
}

function compare(scene, sceneWith, until) {
  const [ignore, sipp] = ['ignore', 'sipp'].map((traffic) => timed(sceneWith(traffic), until));
  const ratio = Number((sipp.ms / ignore.ms).toFixed(1));
  return {
    scene,
    seconds: until,
    'ignore ms': ignore.ms,
    'sipp ms': sipp.ms,
    ratio,
    'sipp nodes': sipp.expanded,
  };
}

// Until the engine has been compiled in full, the first rows would pay for that.
compare('', (traffic) => openWalkers(150, traffic), 30);
compare('', (traffic) => draggedTarget(20, traffic, 5), 5);
console.table([
  ...[300, 1000].flatMap((count) =>
    [5, 60].map((until) => compare(`${count} walkers`, (traffic) => openWalkers(count, traffic), until)),
  ),
  compare('20 pursuers', (traffic) => draggedTarget(20, traffic, 5), 5),
]);
