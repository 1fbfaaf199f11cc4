// How often each probing method arrives, and how far it walks. Needs `npm run build`.
import { load } from 'headoff';
import { blocks, mapKinds, probeAcross } from './probing-maps.mjs';

const mapsOfEachKind = 300;
const engine = await load();
const kinds = { ...mapKinds(engine), 'large blocks': (seed) => blocks(seed, 16) };

function summary(reports) {
  const reachable = reports.filter(({ best }) => best < Infinity);
  const arrived = reachable.filter(({ outcome }) => outcome === 'arrived');
  const mean = (measure) => arrived.reduce((sum, report) => sum + measure(report), 0) / arrived.length;
  const count = (outcome) => reports.filter((report) => report.outcome === outcome).length;
  return {
    reachable: reachable.length,
    arrived: arrived.length,
    stuck: count('stuck'),
    'no-path': count('no-path'),
    running: count('running'),
    'length ÷ A*': Number(mean(({ distance, best }) => distance / best).toFixed(2)),
    searches: Number(mean(({ searches }) => searches).toFixed(2)),
  };
}

const table = [];
for (const [kind, make] of Object.entries(kinds)) {
  const courses = Array.from({ length: mapsOfEachKind }, (_, index) => make(index + 1));
  for (const method of ['blood2', 'bug2', 'hybrid']) {
    table.push({ kind, method, ...summary(courses.map((course) => probeAcross(engine, course, method))) });
  }
}
console.table(table);
