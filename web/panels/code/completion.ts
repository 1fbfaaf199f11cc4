// The interface of docs/scripts.md, for completion.
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { completionPath } from '@codemirror/lang-javascript';

/** A name, with its parameters if it is a function, and what it is. */
type Entries = Record<string, string>;

const agent: Entries = {
  at: '[x, y]',
  velocity: '[x, y], in cells a second',
  speed: 'its top speed',
  id: 'its name',
};

const given: Entries = {
  self: 'this agent',
  target: 'whom it chases',
  allies: 'the other pursuers',
  start: '[x, y]',
  goal: '[x, y]',
  neighbours: 'search: (cell) gives { cell, cost }[]; steer: the bodies nearby',
  map: 'its size, walls and distances',
  time: 'in seconds',
  memory: 'lasts from call to call',
  draw: 'shapes on the map',
  'why(text)': 'explains this decision',
  'cast(from, to)': 'the share before a wall, or null',
  console: 'the log',
  Math: '',
};

const mathNames =
  'abs(x) min(a,b) max(a,b) hypot(x,y) sqrt(x) round(x) floor(x) sign(x) atan2(y,x) cos(a) sin(a)';

const members: Record<string, Entries> = {
  self: { ...agent, radius: 'for steer' },
  target: { ...agent, route: '[x, y, time][] if known, or null' },
  map: {
    width: 'in cells',
    height: 'in cells',
    moves: '4 or 8',
    'isWall(point)': 'for aim and steer',
    'neighbours(cell)': '{ cell, cost }[], for aim and steer',
    'distance(from, to)': 'by the cheapest path, for aim and steer',
  },
  draw: {
    'line(...points)': '',
    'arrow(from, to)': '',
    'circle(at, radius)': '',
    'cells(cells)': '',
    'text(at, text)': '',
  },
  console: { 'log(...values)': 'shown beside the code, with its time' },
  Math: {
    ...Object.fromEntries(mathNames.split(' ').map((name) => [name.replace(',', ', '), ''])),
    'random()': 'follows the scene’s seed',
    PI: '',
    SQRT2: '',
  },
};

function completionOf([signature, meaning]: [string, string]): Completion {
  const [label, parameters] = signature.split(/(?=\()/);
  return {
    label,
    type: parameters ? 'function' : 'property',
    detail: `${parameters ?? ''} ${meaning}`.trim(),
    boost: 1,
  };
}

export function completeInterface(context: CompletionContext): CompletionResult | null {
  const found = completionPath(context);
  if (!found || (found.path.length === 0 && !found.name && !context.explicit)) return null;
  const [owner, ...deeper] = found.path;
  if (deeper.length > 0 || (owner !== undefined && !Object.hasOwn(members, owner))) return null;
  const options = Object.entries(owner === undefined ? given : members[owner]).map(completionOf);
  return { from: context.pos - found.name.length, options, validFor: /^\w*$/ };
}
