// How the traffic rules compare with SIPP, what thresholds save, and how planners and collision checks scale.
import { existsSync, readFileSync } from 'node:fs';
import { load } from '../../dist/package/index.js';
import { amongMovers, mapfScene, withTask } from '../wasm/traffic/scenes.mjs';

const engine = await load();
const scenes = Array.from({ length: 300 }, (_, index) =>
  amongMovers(index + 1, { width: 20, height: 12, movers: 6, endings: ['vanish', 'vanish', 'park'] }),
);
const sum = (values) => values.reduce((total, value) => total + value, 0);

function resultsOf(settings) {
  return scenes.map((scene) => {
    const { agents, events } = engine.run(withTask(scene, settings), { until: 600 });
    const hit = events.some(({ agent, type }) => agent === 'S' && type === 'collision');
    return { ...agents.S, arrived: agents.S.outcome === 'arrived', hit };
  });
}

function timed(scene, until) {
  const start = process.cpuUsage();
  const report = engine.run(scene, { until });
  const { user, system } = process.cpuUsage(start);
  return { report, ms: Math.round((user + system) / 1000) };
}

function compareRules() {
  const best = resultsOf({ traffic: 'sipp' });
  const rules = ['ignore', 'wait', 'replan', 'clip', 'known-route', 'valuation', 'sipp'].map((traffic) => ({
    traffic,
  }));
  const rows = [...rules, { traffic: 'valuation', thresholds: false }].map((settings) => {
    const results = resultsOf(settings);
    const ratios = results.flatMap((result, index) =>
      result.arrived && !result.hit && best[index].arrived ? [result.time / best[index].time] : [],
    );
    return {
      rule: settings.thresholds === false ? 'valuation, no thresholds' : settings.traffic,
      arrived: results.filter((result) => result.arrived).length,
      collided: results.filter((result) => result.arrived && result.hit).length,
      'arrival / SIPP': Number((sum(ratios) / ratios.length).toFixed(3)),
      expanded: sum(results.map((result) => result.expanded)),
    };
  });
  console.log('300 scenes of 20 x 12 cells with 6 movers');
  console.table(rows);
}

function countRunOver() {
  const rows = ['wait', 'known-route', 'valuation', 'sipp'].map((traffic) => {
    const shareHit = (task) => {
      const hit = scenes.filter(({ agents: [walker, ...movers], ...scene }) => {
        const agents = [{ ...walker, task: { ...(task ?? walker.task), traffic } }, ...movers];
        const report = engine.run({ ...scene, agents }, { until: 60 });
        const end = report.agents.S.outcome === 'caught' ? report.agents.S.time : Infinity;
        const first = report.events.find(({ agent, type }) => agent === 'S' && type === 'collision');
        // One that is put down in a mover's first step has no escape.
        return first !== undefined && first.time > 0 && first.time < end;
      });
      return `${((100 * hit.length) / scenes.length).toFixed(1)}%`;
    };
    const chasing = (method) => shareHit({ type: 'chase', target: 'M0', method });
    return { traffic, go: shareHit(), sight: chasing('sight'), earliest: chasing('earliest') };
  });
  console.log(
    'Run over after the start, in the same scenes, going to the goal or chasing a mover, until any catch',
  );
  console.table(rows);
}

async function runMapf() {
  const folder = new URL('../../../shared/data/mapf/', import.meta.url);
  if (!existsSync(folder)) return console.log('Skipped: the Moving AI MAPF files are not there.');
  const rows = [];
  for (const name of ['random-32-32-20', 'room-32-32-4', 'warehouse-10-20-10-2-1']) {
    const { map } = await engine.importMap(readFileSync(new URL(`${name}.map`, folder)), {
      name: `${name}.map`,
    });
    for (const count of [50, 100]) {
      const { report, ms } = timed(
        mapfScene(map, readFileSync(new URL(`${name}-random-1.scen`, folder), 'utf8'), count),
        600,
      );
      rows.push({
        map: name,
        agents: count,
        arrived: Object.values(report.agents).filter((agent) => agent.outcome === 'arrived').length,
        collisions: report.events.filter((event) => event.type === 'collision').length,
        ms,
      });
    }
  }
  console.table(rows);
}

function watchLanes() {
  const rows = Array.from({ length: 100 }, () => '.'.repeat(200));
  const agents = Array.from({ length: 5000 }, (_, index) => {
    const [x, y] = [3 * (index % 50), Math.floor(index / 50)];
    return { id: `A${index}`, at: [x, y], task: { type: 'go', to: [x + 50, y], traffic: 'ignore' } };
  });
  const [on, off] = [true, false].map(
    (collisions) => timed({ format: 1, map: { rows }, agents, collisions }, 10).ms,
  );
  console.log(
    `Collision checks for 5,000 walkers: ${((on - off) / 600).toFixed(2)} ms a tick (${on} ms against ${off} ms)`,
  );
}

compareRules();
countRunOver();
await runMapf();
watchLanes();
