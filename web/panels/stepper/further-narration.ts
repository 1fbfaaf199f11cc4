// What bidirectional A*, IDA*, HPA* and D* Lite do otherwise than A*, in words.
import { counted } from '../../../wasm/engine/counted';
import type { RecordedStep, Recording } from '../../../wasm/engine/tracer';
import { isBlind } from './further-code';
import { nameOf, narrate, short, sumOf } from './narration';
import type { Beat, Replay } from './replay';

interface Teller {
  /** What its nodes and numbers are. */
  note: string;
  opening(replay: Replay): string;
  /** Of a search that found a path. */
  ending(recording: Recording): string;
  /** A beat of an expansion, or with none all of it. Nothing where A*'s words will do. */
  tell(replay: Replay, step: RecordedStep, beat?: Beat): string | undefined;
}

const isLast = ({ recording, step }: Replay) => recording.complete && step === recording.steps.length;
const pathInWords = ({ cost, expanded }: Recording) =>
  `a path of cost ${short(cost)}, after ${counted(expanded, 'expansion')}`;

function aboutStopping(replay: Replay, step: RecordedStep): string | undefined {
  const { recording, meeting } = replay;
  if (isLast(replay) && meeting && step.neighbours.length === 0) {
    const reason = isBlind(recording) ? 'The two sides together span' : 'No path through it can beat';
    return `${reason} the best meeting, ${short(meeting.cost)}, so it stops.`;
  }
  if (step.neighbours.length > 0) return undefined;
  return meeting ? 'The other side has been here, so it goes no further.' : 'It is a dead end.';
}

const bidirectional: Teller = {
  note: 'Each side has its own g, from its end, and h, to the other end. ← marks the side of the goal.',
  opening: () => 'One search begins at the start, and another at the goal. Step forwards.',
  ending: (recording) => `The two halves join at the best meeting: ${pathInWords(recording)}.`,
  tell(replay, step, beat) {
    const { recording, meeting } = replay;
    const side = step.backwards ? 'goal' : 'start';
    const taken = `The ${side}'s side takes ${nameOf(recording, step.node)}: ${sumOf(recording, step)}.`;
    const met =
      meeting &&
      `The sides meet at ${nameOf(recording, meeting.node)}, for ${short(meeting.cost)} in all. A cheaper meeting may yet come.`;
    if (beat?.type === 'take') return taken;
    if (beat?.type === 'meet') return met;
    if (beat && beat.type !== 'test') return undefined;
    const hasMet = !beat && step.neighbours.some((offer) => offer.meeting !== undefined);
    const goingOn = meeting ? `It may yet beat ${short(meeting.cost)}.` : 'The sides have not met yet.';
    const verdict = aboutStopping(replay, step) ?? (hasMet ? met : goingOn);
    return beat ? verdict : `${taken} ${verdict}`;
  },
};

const ida: Teller = {
  note: 'Each round starts from nothing, and goes depth first until f passes its bound. A table of the cheapest g of each cell turns down dearer routes.',
  opening: ({ recording }) =>
    `The first bound is the start's own f, ${short(recording.steps[0].f)}. Step forwards.`,
  ending: (recording) => `The goal is within the bound: ${pathInWords(recording)}.`,
  tell({ recording, bound, rounds }, step, beat) {
    const round = `Round ${rounds} begins at the start, with a bound of ${short(bound)}.`;
    const taken = `Takes ${nameOf(recording, step.node)} off the stack: ${sumOf(recording, step)}.`;
    if (beat?.type === 'round') return round;
    if (beat?.type === 'take') return taken;
    if (beat?.type === 'cut') {
      return `Its f, ${short(beat.offer.beyondBound ?? 0)}, is past the bound of ${short(bound)}, so it is left for a later round.`;
    }
    if (beat?.type === 'offer' && beat.offer.change === 'kept') {
      const route = `${nameOf(recording, beat.offer.node)} costs ${short(beat.offer.g)} this way`;
      return beat.offer.beyondBound === undefined ? `${route}, and the table has one as cheap.` : `${route}.`;
    }
    if (beat) return undefined;
    const pushed = step.neighbours.filter(({ change }) => change !== 'kept').length;
    const cut = step.neighbours.filter(({ beyondBound }) => beyondBound !== undefined).length;
    const opening = step.bound === undefined ? taken : round;
    return `${opening} Neighbours: ${pushed} pushed, ${cut} past the bound of ${short(bound)}.`;
  },
};

const hpa: Teller = {
  note: 'The nodes are entrances between clusters. What it costs to cross a cluster is measured once, and kept until an edit comes near.',
  opening: () => 'The start and the goal have been linked to the entrances of their clusters. Step forwards.',
  ending: (recording) =>
    `Each leg is filled in with cells: ${pathInWords(recording)}, of which ${recording.steps.length} were over entrances.`,
  tell({ recording }, step, beat) {
    if (step.node !== recording.to || beat?.type === 'take') return undefined;
    return `${nameOf(recording, step.node)} is the goal, so its parents are the entrances to go by.`;
  },
};

const dstar: Teller = {
  note: 'It searches from the goal, so g is the cost to the goal and h the guess to the walker. rhs is what g should be, going by the neighbours. The lower of the two is shown.',
  opening({ recording }) {
    const inherited = recording.inherited ?? [];
    if (inherited.length <= 1) return 'The first search begins at the goal. Step forwards.';
    return 'The costs of its earlier searches are kept. What it has just seen has opened the cells whose g no longer fits their neighbours. Step forwards.';
  },
  ending: (recording) => `Nothing that is open can change the walker's cost: ${pathInWords(recording)}.`,
  tell({ recording }, step, beat) {
    const taken = `Takes ${nameOf(recording, step.node)}, the lowest in the open list: ${sumOf(recording, step)}.`;
    const fate = step.raised
      ? `No way from it is as cheap as ${short(step.g)} any more, so that is taken back.`
      : `Its g becomes ${short(step.g)}.`;
    if (beat?.type === 'take') return taken;
    if (!beat) return `${taken} ${fate}`;
    if (!('offer' in beat)) return fate;
    const { offer } = beat;
    const name = nameOf(recording, offer.node);
    if (beat.type === 'accept')
      return offer.settled ? `${name} needs no expanding.` : `${name} waits in the open list.`;
    if (offer.node === step.node) return `${name} still has a dearer way, of ${short(offer.g)}.`;
    if (step.raised) return `${name} relied on it, and looks for its next best step.`;
    return `${name} costs ${short(offer.g)} this way, which is ${offer.change === 'kept' ? 'no better' : 'its best'}.`;
  },
};

const tellers: Partial<Record<Recording['algorithm'], Teller>> = { bidirectional, ida, hpa, dstar };

/** What its nodes and numbers are, or nothing for another search. */
export function aboutFurther({ algorithm, gaveUp }: Recording): string {
  const givingUp = gaveUp ? ' Here it gave up at its limit of a million expansions, and A* answered.' : '';
  return (tellers[algorithm]?.note ?? '') + givingUp;
}

function ownStory(replay: Replay, byLine: boolean): string | undefined {
  const { recording, expansion } = replay;
  const teller = tellers[recording.algorithm];
  if (!teller || recording.steps.length === 0) return undefined;
  if (replay.step === 0) return teller.opening(replay);
  if (replay.atEnd)
    return recording.complete && recording.status === 'found' ? teller.ending(recording) : undefined;
  const beat = !byLine && replay.stepIsDone ? undefined : replay.beats[replay.beat];
  return expansion && teller.tell(replay, expansion, beat);
}

/** What any search is doing. */
export const storyOf = (replay: Replay, byLine: boolean): string =>
  ownStory(replay, byLine) ?? narrate(replay, byLine);
