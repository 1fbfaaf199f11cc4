import type { Recording } from '../../../wasm/engine/tracer';
import { furtherCode } from './further-code';
import { meshCode } from './on-mesh';
import { scriptCode } from './on-script';
import type { Beat } from './replay';

export interface Line {
  text: string;
  depth: number;
  /** The beat that lights it. */
  beat?: Beat['type'];
}

/** The priority, in words: "g + h". */
export function formulaOf({ algorithm, weight }: Recording): string {
  if (algorithm === 'bfs' || algorithm === 'dijkstra' || algorithm === 'script') return 'g';
  if (algorithm === 'greedy') return 'h';
  return weight === 1 ? 'g + h' : `g + ${weight} × h`;
}

function offerLines({ algorithm, rough }: Recording): Line[] {
  const line = (text: string, depth: number): Line => ({ text, depth, beat: 'offer' });
  const each = line(`for each ${algorithm === 'jps' ? 'jump point' : 'neighbour'} n:`, 1);
  if (algorithm === 'theta') {
    return [
      each,
      line('via = parent, if it sees n,', 2),
      line('or else current', 5),
      line('if g[via] + cost < g[n]:', 2),
    ];
  }
  const offer = line(`if g[current] + ${algorithm === 'bfs' ? '1' : 'cost'} < g[n]:`, 2);
  if (algorithm !== 'jps') return [each, offer];
  const text = rough ? 'scan to corners and cost borders' : 'scan onwards to jump points';
  return [{ text, depth: 1, beat: 'scan' }, each, offer];
}

function timedOfferLines({ algorithm }: Recording): Line[] {
  const offer = (text: string, depth: number): Line => ({ text, depth, beat: 'offer' });
  const accept = (text: string): Line => ({ text, depth: 3, beat: 'accept' });
  const lines =
    algorithm === 'sipp'
      ? [offer('for each safe interval n next door:', 1), offer('t = arrival, after any wait', 2)]
      : [offer('for each allowed step, to n:', 1), offer('t = arrival', 2)];
  return [
    ...lines,
    offer('if t < g[n]:', 2),
    accept('g[n] = t'),
    accept('parent[n] = current'),
    accept('add n to open, f = g + h'),
  ];
}

function timedCode(recording: Recording): Line[] {
  const test = (text: string): Line => ({ text, depth: 1, beat: 'test' });
  const catches = recording.algorithm === 'earliest';
  const tests = catches
    ? [test('if f ≥ best catch: stop'), test('try the catches from current')]
    : [test('if it can stay at goal: return path')];
  return [
    { text: 'open = {start}; g[start] = now', depth: 0, beat: 'start' },
    { text: 'while open is not empty:', depth: 0 },
    { text: 'current = take lowest f in open', depth: 1, beat: 'take' },
    ...tests,
    ...timedOfferLines(recording),
    { text: catches ? 'return best catch' : 'return no path', depth: 0, beat: 'empty' },
  ];
}

export function pseudoCode(recording: Recording): Line[] {
  if (recording.algorithm === 'script') return scriptCode;
  if (recording.mesh) return meshCode(recording);
  if (recording.states) return timedCode(recording);
  const further = furtherCode(recording, formulaOf(recording));
  if (further) return further;
  const parent = recording.algorithm === 'theta' ? 'via' : 'current';
  return [
    { text: 'open = {start}; g[start] = 0', depth: 0, beat: 'start' },
    { text: 'while open is not empty:', depth: 0 },
    { text: 'current = take lowest f in open', depth: 1, beat: 'take' },
    { text: 'if current is goal: return path', depth: 1, beat: 'test' },
    ...offerLines(recording),
    { text: 'g[n] = that sum', depth: 3, beat: 'accept' },
    { text: `parent[n] = ${parent}`, depth: 3, beat: 'accept' },
    { text: `add n to open, f = ${formulaOf(recording)}`, depth: 3, beat: 'accept' },
    { text: 'return no path', depth: 0, beat: 'empty' },
  ];
}
