// This runs inside QuickJS, beside the script, and gives it the interface of docs/scripts.md. It is no wall:
// a script can tamper with it, and the core checks whatever comes out.

/**
 * @typedef {[number, number]} Point
 * @typedef {{ text: string, line: number }} LogEntry
 * @typedef {object} Input
 * @property {'heuristic' | 'search' | 'aim' | 'steer'} name
 * @property {Record<string, any>} given
 * @property {string} [memory]
 * @property {number} seed
 * @property {number} linesLeft
 * @property {boolean} isFirst
 * @property {boolean} knowsOfReset
 */

const { parse, stringify } = JSON;
const PlainError = Error;
const longestLine = 200;
const linesKeptOfAFlood = 50;
const mostShapes = 100;
const mostPoints = 10_000;
const longestReply = 8_000_000;
/** As wasm/bindings/sandbox.cpp numbers them. */
const questions = { neighbours: 0, stepX: 1, stepY: 2, stepCost: 3, isWall: 4, distance: 5, cast: 6 };

/** @type {(question: number, ...numbers: number[]) => number} */
let ask;
/** @type {Record<string, any>} */
let exported;
/** @type {{ name: string, read: () => unknown, first: string }[]} */
const variables = [];
/** @type {LogEntry[]} */
let log = [];
let linesLeft = 1000;
/** @type {{ form: string, numbers: number[], text?: string }[]} */
const shapes = [];
let pointsDrawn = 0;
let reason = '';
let seed = 1;
let functionLine = 0;
/** @type {{ fault: string, line: number } | undefined} */
let breach;

const cut = (/** @type {string} */ text, length = longestLine) =>
  (text.length > length ? `${text.slice(0, length - 1)}…` : text).replace(/\p{Surrogate}/gu, '\uFFFD');

/** @param {unknown} stack */
const lineIn = (stack) => Number(/\bscript:(\d+)/.exec(String(stack))?.[1] ?? functionLine);
const presentLine = () => lineIn(new PlainError().stack);

/**
 * A limit holds even for a script that catches this.
 * @param {string} fault
 * @returns {never}
 */
function refuse(fault) {
  breach ??= { fault, line: presentLine() };
  throw new PlainError(fault);
}

/**
 * @param {any} value
 * @returns {string}
 */
function show(value, depth = 2, most = 8) {
  if (typeof value === 'string') return stringify(cut(value));
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null || value instanceof PlainError) return String(value);
  if (value instanceof Promise) return 'a promise';
  const isCollection = value instanceof Map || value instanceof Set;
  const isList = isCollection || Array.isArray(value) || ArrayBuffer.isView(value);
  const parts = [];
  for (const item of isList ? /** @type {Iterable<any>} */ (value) : Object.keys(value)) {
    if (parts.push('…') > most || depth === 0) break;
    parts[parts.length - 1] = isList
      ? show(item, depth - 1, most)
      : `${item}: ${show(value[item], depth - 1, most)}`;
  }
  const kind = isCollection ? `${value.constructor.name}(${value.size}) ` : '';
  return isList ? `${kind}[${parts.join(', ')}]` : `{${parts.join(', ')}}`;
}

/** @param {unknown[]} values */
const textOf = (values) =>
  cut(values.map((value) => (typeof value === 'string' ? value : show(value))).join(' '));

/** @param {unknown[]} values */
function print(...values) {
  if (log.length >= linesLeft) {
    log.length = Math.min(log.length, linesKeptOfAFlood);
    linesLeft = 0;
    refuse('It logs too much: an agent may log 5,000 lines in a run');
  }
  log.push({ text: textOf(values), line: presentLine() });
}

/** Mulberry32. */
function random() {
  seed = (seed + 0x6d2b79f5) | 0;
  let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
}

/**
 * @param {any} point
 * @param {string} taker
 * @returns {Point}
 */
function pointFor(point, taker) {
  if (Number.isFinite(point?.[0]) && Number.isFinite(point[1])) return [point[0], point[1]];
  throw new TypeError(`${taker} needs [x, y], not ${cut(show(point), 80)}`);
}

/** @param {Point} cell */
function neighbours(cell) {
  const steps = [];
  const count = ask(questions.neighbours, ...pointFor(cell, 'neighbours'));
  for (let index = 0; index < count; index++) {
    const next = [ask(questions.stepX, index), ask(questions.stepY, index)];
    steps.push({ cell: next, cost: ask(questions.stepCost, index) });
  }
  return steps;
}

const mapQuestions = {
  neighbours,
  isWall: (/** @type {Point} */ at) => ask(questions.isWall, ...pointFor(at, 'isWall')) === 1,
  distance: (/** @type {Point} */ from, /** @type {Point} */ to) =>
    ask(questions.distance, ...pointFor(from, 'distance'), ...pointFor(to, 'distance')),
};

/**
 * @param {Point} from
 * @param {Point} to
 */
function cast(from, to) {
  const share = ask(questions.cast, ...pointFor(from, 'cast'), ...pointFor(to, 'cast'));
  return share < 0 ? null : share;
}

/**
 * @param {string} form
 * @param {Point[]} points
 * @param {number[]} [more]
 * @param {string} [text]
 */
function addShape(form, points, more = [], text = undefined) {
  pointsDrawn += points.length;
  if (shapes.length >= mostShapes || pointsDrawn > mostPoints)
    refuse('It draws too much: a call may draw 100 shapes and 10,000 points');
  shapes.push({ form, numbers: [...points.flatMap((point) => pointFor(point, 'draw')), ...more], text });
}

const draw = {
  line: (/** @type {any[]} */ ...points) => addShape('line', points.length === 1 ? points[0] : points),
  arrow: (/** @type {Point} */ from, /** @type {Point} */ to) => addShape('arrows', [from, to]),
  circle: (/** @type {Point} */ at, radius = 0.3) => addShape('rings', [at], [Number(radius)]),
  cells: (/** @type {Iterable<Point>} */ cells) => addShape('cells', [...cells]),
  text: (/** @type {Point} */ at, /** @type {unknown} */ text) =>
    addShape('label', [at], [], cut(textOf([text]), 80)),
};

/** @param {unknown[]} values */
function why(...values) {
  reason = textOf(values);
}

/** @type {Record<string, (content: any) => unknown>} */
const revivers = { Map: (entries) => new Map(entries), Set: (items) => new Set(items), Number };
const tag = '\0kind';

/** @param {string} text */
function readMemory(text) {
  if (!text.includes('\\u0000kind')) return parse(text);
  return parse(text, (_, value) => (value?.[tag] ? revivers[value[tag]](value.content) : value));
}

/** JSON would change these without a word. */
function writeMemory(/** @type {unknown} */ memory) {
  return stringify(memory, (key, value) => {
    if (typeof value === 'number')
      return Number.isFinite(value) ? value : { [tag]: 'Number', content: `${value}` };
    if (typeof value === 'function') refuse(`memory cannot keep "${cut(key, 40)}", which is a function`);
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    if (value instanceof Map || value instanceof Set)
      return { [tag]: value instanceof Map ? 'Map' : 'Set', content: [...value] };
    if ((Object.getPrototypeOf(value) ?? Object.prototype) === Object.prototype) return value;
    return refuse(`memory cannot keep "${cut(key, 40)}", which is no array, plain object, Map or Set`);
  });
}

/** @param {unknown} value */
const fingerprintOf = (value) => `${/** @type {any} */ (value)?.length} ${show(value, 2, 12)}`;

function tellOfReset() {
  const changed = variables.find(({ read, first }) => fingerprintOf(read()) !== first);
  if (!changed) return false;
  const text = `${changed.name} is outside the function, so it is set back before each call. Keep it in memory.`;
  log.push({ text, line: functionLine });
  return true;
}

/**
 * Stops at the first guess that is no number from 0 up.
 * @param {Function} heuristic
 * @param {Input['given']} given
 */
function guessAll(heuristic, { cells, goal, map }) {
  const guesses = [];
  const tools = { map, why, draw };
  for (let index = 0; index < cells.length; index += 2) {
    const guess = heuristic([cells[index], cells[index + 1]], [goal[0], goal[1]], tools);
    if (typeof guess !== 'number' || !(guess >= 0)) return { result: guesses, shown: cut(show(guess), 80) };
    guesses.push(Math.min(guess, 1e100));
  }
  return { result: guesses };
}

/** What JSON cannot write is nonsense anyway. */
function writable(/** @type {unknown} */ result) {
  try {
    stringify(result);
    return result;
  } catch {
    return undefined;
  }
}

/**
 * @param {Function} own
 * @param {Input} input
 * @param {unknown} memory
 */
function decide(own, { name, given }, memory) {
  if (name === 'heuristic') return guessAll(own, given);
  if (name === 'aim') given.target.route ??= null;
  if (name === 'steer') given.goal ??= null;
  const sight = name === 'search' ? { neighbours } : { cast, map: { ...given.map, ...mapQuestions } };
  const result = own({ ...given, ...sight, memory, why, draw });
  return { result: writable(result), shown: cut(show(result), 80) };
}

/** @param {typeof ask} host */
export function connect(host) {
  ask = host;
  Math.random = random;
  // The host's clock always says 0, which would only mislead.
  Reflect.deleteProperty(globalThis, 'Date');
  const printers = { log: print, info: print, warn: print, error: print, debug: print };
  Object.assign(globalThis, { console: printers });
}

/**
 * @param {Record<string, any>} module
 * @param {string} source
 */
export function adopt(module, source) {
  if (module instanceof Promise) breach ??= { fault: 'A script cannot await anything', line: 0 };
  if (breach) return stringify({ ...breach, log });
  exported = module;
  const watch = (/** @type {string} */ name, /** @type {() => unknown} */ read) =>
    typeof read() !== 'function' && variables.push({ name, read, first: fingerprintOf(read()) });
  const declared = source.matchAll(/\b(?:let|var|const)\s+([\w$]+)|,\s*([\w$]+)\s*=[^=>]/g);
  for (const name of new Set([...declared].slice(0, 500).map(([, first, further]) => first ?? further))) {
    try {
      watch(name, module.$evaluate(`() => ${name}`));
    } catch {
      // It is declared inside a function, or is a word of a comment.
    }
  }
  watch('A property of globalThis', () => Object.keys(globalThis).length);
  return 'loaded';
}

/** @param {string} json */
export function run(json) {
  /** @type {Input} */
  const input = parse(json);
  ({ seed, linesLeft } = input);
  if (!input.isFirst) log = [];
  const own = exported[input.name];
  if (typeof own !== 'function') {
    const fault = `It exports no function ${input.name}. Begin one with "export function ${input.name}"`;
    return stringify({ fault, line: 1, log });
  }
  functionLine = own.lineNumber;
  const memory = readMemory(input.memory ?? '{}');
  const decision = decide(own, input, memory);
  const keepsState = input.name === 'aim' || input.name === 'steer';
  const toldOfReset = keepsState && !input.knowsOfReset && tellOfReset();
  const kept = { memory: writeMemory(memory), why: reason, shapes, log, toldOfReset };
  const reply = stringify({ ...decision, ...kept, line: functionLine, ...breach });
  return reply.length <= longestReply ? reply : stringify({ line: functionLine });
}

/**
 * The first and last line of each loop, going by brackets alone.
 * @param {string} source
 */
function loopsIn(source) {
  /** @type {{ first: number, last: number, depth: number, isOpen: boolean }[]} */
  const loops = [];
  let line = 1;
  let depth = 0;
  for (const [token] of source.matchAll(/\/\/.*|\b(?:for|while|do)\b|[\n;(){}]/g)) {
    if (token === '\n') line++;
    else if (token === '(' || token === '{') depth++;
    else if (token === ')' || token === '}') depth--;
    else if (/^\w/.test(token)) loops.push({ first: line, last: line, depth, isOpen: true });
    if (token !== ';' && token !== '}') continue;
    for (const loop of loops)
      if (loop.isOpen && loop.depth >= depth) Object.assign(loop, { last: line, isOpen: false });
  }
  return loops;
}

/**
 * Stopped at the top of a loop, QuickJS gives the line of something before it.
 * @param {string} source
 * @param {string} stack
 */
function lineOfOverrun(source, stack) {
  const loops = loopsIn(source);
  const lines = [...stack.matchAll(/\bscript:(\d+)/g)].map(([, line]) => Number(line));
  const inLoop = lines.find((line) => loops.some(({ first, last }) => first <= line && line <= last));
  const isInCall = !/^.*\bscript\b/.test(stack);
  const innermost = lineIn(stack);
  return inLoop ?? (isInCall ? undefined : loops.find(({ first }) => first >= innermost)?.first) ?? innermost;
}

/**
 * QuickJS has no line for a pattern such as `const [x, y]`, and gives that of the last call or property before it.
 * @param {string} source
 * @param {number} line
 */
function lineOfUnpacking(source, line) {
  const later = source
    .split('\n')
    .slice(line)
    .join('\n')
    .replace(/\/\/.*/g, '');
  const [untilPattern] = /^[^.(]*?(?:\bfor\s*\(\s*)?\b(?:const|let|var)\s*[[{]/.exec(later) ?? [];
  return untilPattern ? line + untilPattern.split('\n').length : line;
}

/**
 * Corrects the line where QuickJS is known to give that of something nearby.
 * @param {string} source
 * @param {number} line
 * @param {string} message
 */
function lineOfError(source, line, message) {
  if (/Symbol\.iterator|is not iterable|convert .*to object/.test(message))
    return lineOfUnpacking(source, line);
  const constant = /'(\w+)' is read-only/.exec(message)?.[1];
  if (!constant) return line;
  const assignment = new RegExp(`(?<!const\\s+|\\.)\\b${constant}\\s*([-+*/]?=(?![=>])|\\+\\+|--)`);
  const lines = source.split('\n').slice(0, line);
  return lines.findLastIndex((text) => assignment.test(text)) + 1 || line;
}

/**
 * @param {string} source
 * @param {string} stop As the host numbers them; "0" if nothing cut the script short, "1" for work.
 * @param {any[]} thrown Nothing after a trap.
 */
export function explain(source, stop, ...thrown) {
  const [error] = thrown;
  const stack = String(thrown.length > 0 ? error?.stack : new PlainError().stack);
  const line = stop === '1' ? lineOfOverrun(source, stack) : lineIn(stack);
  if (breach || stop !== '0' || thrown.length === 0) return stringify({ line, ...breach, log });
  const said =
    error instanceof PlainError
      ? cut(String(error)).replace(
          /unexpected token in expression: ''$/,
          'the code ends too soon. Is a bracket left open?',
        )
      : `It threw ${cut(show(error))}`;
  const isTooDeep = said.endsWith('stack overflow');
  return stringify({
    fault: isTooDeep ? undefined : said,
    isTooDeep,
    line: lineOfError(source, line, said),
    log,
  });
}
