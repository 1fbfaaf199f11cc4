// Bidirectional A*, IDA*, HPA* and D* Lite, as pseudo-code. `formula` is the priority, such as "g + h".
import type { Recording } from '../../../wasm/engine/tracer';
import type { Line } from './pseudo-code';

const line = (text: string, depth: number, beat?: Line['beat']): Line => ({ text, depth, beat });

const bidirectional = (formula: string, isBlind: boolean) => [
  line('open lists: {start} and {goal}', 0, 'start'),
  line('while neither is empty:', 0),
  line('current = take lowest f in the', 1, 'take'),
  line('shorter list', 6, 'take'),
  line(isBlind ? 'if both radii add up to best: stop' : 'if f ≥ best: stop', 1, 'test'),
  line('if the other side took it: skip', 1, 'test'),
  line('for each neighbour n:', 1, 'offer'),
  line(`if cheaper: add n, f = ${formula}`, 2, 'accept'),
  line('if both sides have reached n:', 2, 'meet'),
  line('best = min(best, their two g)', 3, 'meet'),
  line('return the best path, if any', 0, 'empty'),
];

const ida = (formula: string) => [
  line('next = f of start', 0, 'start'),
  line('while next < ∞:', 0, 'round'),
  line('bound = next; next = ∞', 1, 'round'),
  line('stack = [start]', 1, 'round'),
  line('while stack is not empty:', 1),
  line('current = take top of stack', 2, 'take'),
  line('if current is goal: return path', 2, 'test'),
  line('for each neighbour n, if cheaper:', 2, 'offer'),
  line(`f = ${formula}`, 3, 'offer'),
  line('if f > bound: next = min(next, f)', 3, 'cut'),
  line('else: push n, the lowest f last', 3, 'accept'),
  line('return no path', 0, 'empty'),
];

const hpa = (formula: string) => [
  line('link start and goal to entrances', 0, 'start'),
  line('open = {start}; g[start] = 0', 0, 'start'),
  line('while open is not empty:', 0),
  line('current = take lowest f in open', 1, 'take'),
  line('if current is goal: stop', 1, 'test'),
  line('for each entrance n, in its', 1, 'offer'),
  line('cluster or over the border:', 3, 'offer'),
  line(`if cheaper: add n, f = ${formula}`, 2, 'accept'),
  line('fill in each leg with A*', 0, 'empty'),
];

const dstar = () => [
  line('rhs[n] = least of step + g onwards', 0),
  line('open = cells whose g ≠ rhs', 0, 'start'),
  line('while lowest f < rhs[walker]:', 0),
  line('current = take lowest f in open', 1, 'take'),
  line('if g > rhs: g = rhs', 1, 'test'),
  line('else: g = ∞', 1, 'raise'),
  line('for each n that steps to current:', 1, 'offer'),
  line('update rhs[n]', 2, 'offer'),
  line('n is open while its g ≠ rhs', 2, 'accept'),
  line('walk down g to the goal', 0, 'empty'),
];

export const isBlind = ({ heuristic, weight }: Recording): boolean => heuristic === 'zero' || weight === 0;

/** Nothing for any other search. */
export function furtherCode(recording: Recording, formula: string): Line[] | undefined {
  const codes: Partial<Record<Recording['algorithm'], typeof bidirectional>> = {
    bidirectional,
    ida,
    hpa,
    dstar,
  };
  return codes[recording.algorithm]?.(formula, isBlind(recording));
}
