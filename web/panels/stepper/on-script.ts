// A script's search, of which only the calls of `neighbours` can be seen.
import type { Recording } from '../../../wasm/engine/tracer';
import type { Line } from './pseudo-code';
import type { Replay } from './replay';

export const aboutScript = ({ algorithm }: Recording) =>
  algorithm !== 'script'
    ? ''
    : 'Only the script’s calls of neighbours can be seen. The open list has the cells that it was offered and has not expanded, and g is the cheapest cost that its expansions allow.';

export const scriptCode: Line[] = [
  { text: 'search({ start, goal, neighbours })', depth: 0, beat: 'start' },
  { text: 'the script chooses a cell', depth: 1, beat: 'take' },
  { text: 'and calls neighbours(cell)', depth: 1, beat: 'test' },
  { text: 'each n is offered at a cost', depth: 2, beat: 'offer' },
  { text: 'which is its best so far', depth: 2, beat: 'accept' },
  { text: 'it ends without a legal path', depth: 0, beat: 'empty' },
];

/** Undefined where the usual words serve. */
export function aboutScriptBeat(
  { recording, atEnd, beats, beat }: Replay,
  words: { cell: string; cost: string; work: string; neighbours: string },
): string | undefined {
  if (atEnd && recording.complete) {
    return recording.status === 'found'
      ? `The script returns a legal path of cost ${words.cost}, after ${words.work}.`
      : `The script returns no legal path, after ${words.work}.`;
  }
  const { type } = beats[beat];
  if (atEnd || type === 'start' || (!words.neighbours && (type === 'offer' || type === 'accept')))
    return undefined;
  return `The script asks for the neighbours of ${words.cell}. ${words.neighbours}`.trim();
}
