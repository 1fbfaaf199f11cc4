// What the search is doing, in words.
import { counted } from '../../../wasm/engine/counted';
import type { TracedNode, TracedOffer, TraceStep } from '../../../wasm/engine/trace-types';
import { type FunnelStep, placeOf, type Recording } from '../../../wasm/engine/tracer';
import { aboutFunnel, aboutSightings, nameOfPart } from './on-mesh';
import { aboutScriptBeat } from './on-script';
import { formulaOf } from './pseudo-code';
import type { Replay } from './replay';

const titles: Record<Recording['algorithm'], string> = {
  bfs: 'Breadth-first search',
  dijkstra: 'Dijkstra',
  greedy: 'Greedy search',
  astar: 'A*',
  jps: 'Jump point search',
  theta: 'Theta*',
  bidirectional: 'Bidirectional A*',
  ida: 'IDA*',
  hpa: 'HPA*',
  dstar: 'D* Lite',
  polyanya: 'Polyanya',
  funnel: 'A* and the funnel',
  script: 'The script’s search',
  sipp: 'Safe intervals (SIPP)',
  'timed-astar': 'A* over arrival times',
  earliest: 'Earliest catch',
};

export function titleOf({ algorithm, landmarks }: Recording): string {
  return titles[algorithm] + (landmarks.length > 0 ? ', prepared' : '');
}

export function short(value: number): string {
  return String(Number(value.toFixed(2)));
}

function seconds(time: number): string {
  return `${short(time)}\u00a0s`;
}

export function nameOf(recording: Recording, node: number): string {
  const part = recording.mesh?.parts.get(node);
  if (part) return nameOfPart(recording, part);
  const place = recording.nodes?.[node].id ?? `(${placeOf(recording, node).join(',\u00a0')})`;
  const safeUntil = recording.states?.[node].safeUntil ?? null;
  return safeUntil === null ? place : `${place} until ${seconds(safeUntil)}`;
}

/** "f = 3 + 5 = 8". */
export function sumOf(recording: Recording, { g, h, f }: TracedNode<number>): string {
  const formula = formulaOf(recording);
  const terms = formula.length === 1 ? formula : formula.replace('g', short(g)).replace('h', short(h));
  return `f = ${terms} = ${short(f)}`.replaceAll(' ', '\u00a0');
}

function timedEnding({ algorithm, status, cost, expanded }: Recording): string {
  const work = counted(expanded, 'expansion');
  if (status !== 'found') {
    const wanted = algorithm === 'earliest' ? 'catch' : 'way through the traffic';
    return `The open list is empty after ${work}, so it finds no ${wanted}.`;
  }
  if (algorithm === 'earliest')
    return `Nothing is left that could beat the catch at ${seconds(cost)}, after ${work}.`;
  return `The parents lead back to the start: it arrives at ${seconds(cost)}, after ${work}.`;
}

function ending(recording: Recording): string {
  if (recording.states) return timedEnding(recording);
  const { status, cost, expanded } = recording;
  const work = counted(expanded, 'expansion');
  if (status === 'start-blocked') return 'No search: the start is blocked.';
  if (status === 'goal-blocked') return 'No search: the goal is blocked.';
  if (status === 'found')
    return `The parents lead back to the start: a path of cost ${short(cost)}, after ${work}.`;
  if (status === 'partial')
    return `The goal is out of reach. The path to the nearest place costs ${short(cost)}.`;
  if (expanded === 0) return 'No path, and no search: the start and the goal are in separate regions.';
  return `The open list is empty after ${work}, so there is no path.`;
}

function cutShort({ expanded, cost, states }: Recording): string {
  const path = states ? `a path that ends at ${seconds(cost)}` : `a path of cost ${short(cost)}`;
  const result = cost === Infinity ? 'no path' : path;
  return `The recording stops here. The search went on for ${counted(expanded, 'expansion')} in all, and found ${result}.`;
}

/** What was precomputed, or nothing for a search that is not prepared. */
export function aboutPreparation({ landmarks }: Recording): string {
  if (landmarks.length === 0) return '';
  return `The exact cost from ${counted(landmarks.length, 'landmark')} to every cell was stored. A cell is at least as far from the goal as their two costs from a landmark differ, which gives a better h.`;
}

/** How jumps cope with several costs, or nothing on even ground. */
export function aboutRoughGround({ rough }: Recording): string {
  if (!rough) return '';
  return 'Costs vary here, so a scan also stops beside ground of another cost. From there the search steps along or across the border, and leaves out any move whose cell has as cheap a route already.';
}

/** What a timed search's nodes and numbers are, or nothing for another search. */
export function aboutTiming({ algorithm, states }: Recording): string {
  if (!states) return '';
  if (algorithm === 'earliest')
    return 'g is when it gets to a cell, and f the soonest that any catch could follow. Both are in seconds.';
  const nodes =
    algorithm === 'sipp'
      ? 'A node is a cell for as long as it stays safe, so one cell may be taken several times.'
      : 'A node is a cell, reached without waiting.';
  return `Traffic crosses the plain path, so it searched again. ${nodes} g, h and f are in seconds.`;
}

function aboutScans({ scans, neighbours }: TraceStep<number>): string {
  return `Its ${counted(scans.length, 'scan')} led to ${counted(neighbours.length, 'jump point')}.`;
}

function aboutRoughJumps({ scans, neighbours }: TraceStep<number>): string {
  const steps = neighbours.length - scans.filter(({ found }) => found).length;
  const tried = [
    ...(scans.length > 0 ? [counted(scans.length, 'scan')] : []),
    ...(steps > 0 ? [`${counted(steps, 'step')} at the border`] : []),
  ];
  if (tried.length === 0) return 'Each cell beyond it is a wall, or has as cheap a route already.';
  return `Its ${tried.join(' and ')} led to ${counted(neighbours.length, 'jump point')}.`;
}

function aboutNeighbours({ algorithm, states, cost, rough }: Recording, step: TraceStep<number>): string {
  if (algorithm === 'earliest' && step.f >= cost - 1e-9)
    return 'That is no sooner than the best catch so far.';
  if (rough) return aboutRoughJumps(step);
  if (step.scans.length > 0) return aboutScans(step);
  const phrases = {
    opened: 'new',
    improved: states ? 'now sooner' : 'now cheaper',
    kept: 'no better this way',
  };
  const parts = Object.entries(phrases).flatMap(([change, phrase]) => {
    const count = step.neighbours.filter((offer) => offer.change === change).length;
    return count > 0 ? [`${count} ${phrase}`] : [];
  });
  if (parts.length > 0) return `Neighbours: ${parts.join(', ')}.`;
  if (algorithm === 'earliest') return 'No step from it can lead to a sooner catch.';
  return algorithm === 'sipp' ? 'No step from it is safe.' : 'It is a dead end.';
}

function aboutOffer({ recording, costsBefore }: Replay, offer: TracedOffer<number>): string {
  const before = costsBefore.get(offer.node) ?? Infinity;
  const value = recording.states ? `is reached at ${seconds(offer.g)}` : `costs ${short(offer.g)}`;
  const route = `${nameOf(recording, offer.node)} ${value} this way`;
  if (before === Infinity) return `${route}, and has no route yet.`;
  const gains = offer.g < before - 1e-9;
  if (offer.change !== 'kept')
    return `${route}, ${gains ? 'which beats' : 'and that overwrites'} its ${short(before)}.`;
  return gains
    ? `${route}, less than its ${short(before)}, but this search does not reopen what it has expanded.`
    : `${route}, which does not beat its ${short(before)}.`;
}

const holdsGoal = 'It holds the goal, so its parents are the corridor.';

function aboutTest(recording: Recording, { node, f }: TraceStep<number>): string {
  const name = nameOf(recording, node);
  if (recording.algorithm === 'earliest') {
    const stops = f >= recording.cost - 1e-9;
    return stops
      ? `No catch from ${name} can be sooner, so it stops.`
      : `A catch from ${name} may yet be the soonest.`;
  }
  if (recording.mesh && node === recording.to) return holdsGoal;
  if (recording.states) return `${name} is not a goal where it can stay, so the search goes on.`;
  return `${name} is not the goal, so the search goes on.`;
}

function aboutFunnelStep({ recording, atEnd }: Replay, step: FunnelStep): string {
  return aboutFunnel(step) + (atEnd ? ` The path is ${short(recording.cost)} long.` : '');
}

function aboutExpansion(replay: Replay, expansion: TraceStep<number>): string {
  const { mesh, algorithm, to } = replay.recording;
  if (mesh && algorithm === 'polyanya') return aboutSightings(replay, mesh);
  if (mesh && expansion.node === to) return holdsGoal;
  return aboutNeighbours(replay.recording, expansion);
}

function aboutBeat(replay: Replay, byLine: boolean): string {
  const { recording, expansion } = replay;
  const beat = replay.beats[replay.beat];
  if (replay.funnelStep) return aboutFunnelStep(replay, replay.funnelStep);
  if (recording.steps.length === 0 || beat.type === 'empty') return ending(recording);
  if (!expansion)
    return `Only the start, ${nameOf(recording, recording.from)}, is in the open list. Step forwards.`;
  const name = nameOf(recording, expansion.node);
  if (replay.atEnd && recording.complete) return `${name} is the goal. ${ending(recording)}`;
  if (replay.atEnd) return cutShort(recording);
  const taken = `Takes ${name}, the lowest in the open list: ${sumOf(recording, expansion)}.`;
  if (!byLine && replay.stepIsDone) return `${taken} ${aboutExpansion(replay, expansion)}`;
  if (beat.type === 'offer') return aboutOffer(replay, beat.offer);
  if (beat.type === 'accept' && beat.offer.change !== 'kept') {
    const parent = nameOf(recording, beat.offer.parent ?? expansion.node);
    return `${nameOf(recording, beat.offer.node)} points back to ${parent}, and waits with ${sumOf(recording, beat.offer)}.`;
  }
  if (beat.type === 'scan') return aboutScans(expansion);
  return beat.type === 'take' ? taken : aboutTest(recording, expansion);
}

function aboutScripted(replay: Replay, byLine: boolean): string | undefined {
  const { recording, expansion } = replay;
  if (recording.algorithm !== 'script') return undefined;
  return aboutScriptBeat(replay, {
    cell: nameOf(recording, expansion?.node ?? recording.from),
    cost: short(recording.cost),
    work: counted(recording.expanded, 'expansion'),
    neighbours: expansion && !byLine ? aboutNeighbours(recording, expansion) : '',
  });
}

export function narrate(replay: Replay, byLine: boolean): string {
  const story = aboutScripted(replay, byLine) ?? aboutBeat(replay, byLine);
  // The parts of a mesh have names in lower case.
  return replay.recording.mesh ? story[0].toUpperCase() + story.slice(1) : story;
}
