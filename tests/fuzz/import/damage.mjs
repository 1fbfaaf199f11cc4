// Changes a file along its own structure: a value of its JSON, an attribute, a number, a line or a few bytes.

const numbers = [
  0,
  -1,
  1,
  2,
  0.5,
  -0.5,
  255,
  4096,
  4097,
  65_536,
  2 ** 31,
  2 ** 32 - 1,
  -(2 ** 31),
  1e-9,
  1e300,
];
const words = [
  '',
  'wall',
  'Coins',
  'Platforms',
  'Obstacles',
  'collision',
  '__proto__',
  'constructor',
  'NaN',
  '日本',
  '../',
];
const scraps = [
  ...'#%@$*+.-_|,;:"[]{}<>&\t\n\r SGPx019\0',
  '// a note',
  '- ',
  '&a ',
  '*a',
  '999999999#',
  '\xff',
];

function damagedJson(value, random) {
  const { pick, below } = random;
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || below(12) === 0) {
    return pick([pick(numbers), pick(numbers), pick(words), null, undefined, true, [], {}, [value, value]]);
  }
  const key = pick(keys);
  return Object.assign(value, { [key]: damagedJson(value[key], random) });
}

function replaceOne(text, pattern, replace, { pick }) {
  const found = pick([...text.matchAll(pattern)]);
  return found
    ? text.slice(0, found.index) + replace(found[0]) + text.slice(found.index + found[0].length)
    : text;
}

function damagedText(text, random) {
  const { pick, below } = random;
  const at = below(text.length + 1);
  const repeated = (piece) => piece.repeat(pick([0, 0, 2, 3, 40]));
  return pick([
    () => replaceOne(text, /-?\d+(\.\d+)?/g, () => pick(numbers), random),
    () => replaceOne(text, /(?<==")[^"]*|(?<=: ).*/g, () => pick([...numbers, ...words]), random),
    () => replaceOne(text, / \w+="[^"]*"|<[^<>]*\/>/g, () => '', random),
    () => replaceOne(text, /.+[\r\n]*/g, repeated, random),
    () => text.slice(0, at) + pick(scraps) + text.slice(at + below(3)),
    () => text.replaceAll(text[at] ?? '.', pick(scraps)),
    () => text.slice(0, at),
  ])();
}

export function damaged(file, random) {
  const text = Buffer.from(file).toString('latin1');
  if (text.startsWith('{"') && text.endsWith('}') && random.below(5) > 0) {
    try {
      return JSON.stringify(damagedJson(JSON.parse(text), random)) ?? '';
    } catch {
      // An earlier change has broken its syntax already.
    }
  }
  return Buffer.from(damagedText(text, random), 'latin1');
}
