// Each challenge of the course is solved, and failed, on its lesson's own figure.
import { expect, test, vi } from 'vitest';
import { scoresAt } from '../../../web/editor/scores';
import { challenges } from '../../../web/learn/challenges';
import { sectionOf } from '../../../web/learn/figure';
import { connectChallenge } from '../../../web/learn/referee';
import { course, sceneIn, sectionWith } from './course';
import { Reader } from './reader';

const frames = [];
vi.stubGlobal('requestAnimationFrame', (callback) => frames.push(callback));

/** The lesson's own wiring, on an editor in place of the element. */
function open(name) {
  const reader = new Reader(sceneIn(sectionWith(`data-challenge="${name}"`)));
  const { editor } = reader;
  const figure = Object.defineProperties(new EventTarget(), {
    scene: { get: () => editor.scene },
    time: { get: () => editor.time },
    report: { value: () => editor.run.report() },
    scores: { value: ({ until }) => scoresAt(editor, until) },
  });
  editor.on('scene', () => figure.dispatchEvent(new Event('headoff-change')));
  editor.on('frame', () => figure.dispatchEvent(new Event('headoff-frame')));
  const status = { textContent: '' };
  const element = { dataset: { challenge: name }, classList: { toggle() {} }, querySelector: () => status };
  connectChallenge(sectionOf(element, figure));
  reader.status = () => {
    for (const callback of frames.splice(0)) callback();
    return status.textContent;
  };
  return reader;
}

const dig = (reader) => reader.drag('4,1 11,1');
const wallUp = (reader) => reader.use('wall', '4,1 11,1');
const getShotAt = (reader) => reader.drag('17,6 6,8').play(3);
const hide = (reader) => reader.drag('6,8 17,6').play(12);
const guardsAt = (speed) => (reader) => reader.set('guard', { speed });
const writeInLoop = (code) => (reader) => reader.retype('// Can we be at [x, y] by then?', code);
const inTime = 'time + map.distance(self.at, [x, y]) / self.speed <= when';

/** What the reader does, and how the status must then read. */
const attempts = {
  'mislead-astar': [
    ['a deep cup', (reader) => reader.drag('10,1 13,1 13,7 10,7').drag('13,0'), /^Solved/],
    ['one cell', (reader) => reader.drag('8,4'), /^Not yet\. \d+ of 70/],
    ['a sealed goal', (reader) => reader.drag('13,0 13,8'), /^Not yet.*no path/],
  ],
  'fool-manhattan': [
    ['a wall on its diagonal', (reader) => reader.drag('4,3 4,6'), /^Solved/],
    ['a wall out of its way', (reader) => reader.drag('1,7 3,7'), /^Not yet/],
    ['a sealed goal', (reader) => reader.drag('9,0 9,8'), /^Not yet.*no path/],
  ],
  'spoil-the-jumps': [
    ['scattered cells', (reader) => reader.click('4,4 6,3 6,5 8,4 10,3 10,5 12,4 14,3 14,5'), /^Solved/],
    ['one long wall', (reader) => reader.drag('9,0 9,7'), /^Not yet\. \d+ of 12/],
  ],
  'only-planning-catches': [
    ['the thief’s own speed', guardsAt(3), /^Solved/],
    ['a crawl', guardsAt(0.5), /^Not yet\. Too slow/],
    ['a sprint', guardsAt(5.9), /^Not yet\. Both/],
  ],
  overtake: [
    ['a long lay-by', (reader) => dig(reader).play(8), /^Solved\. Overtakes "cart" \(in cells: /],
    ['watching it again', (reader) => dig(reader).play(8).status() && reader.restart(), /^Solved/],
    ['a short lay-by', (reader) => reader.drag('4,1 5,1').play(20), /^Not yet/],
    [
      'walling it up afterwards',
      (reader) => dig(reader).play(30).status() && wallUp(reader).play(30),
      /^Not yet/,
    ],
    [
      'walling it up behind the walker',
      (reader) => dig(reader).play(5).status() && wallUp(reader).play(9),
      /^Not yet/,
    ],
  ],
  'trap-the-prober': [
    ['a cup', (reader) => reader.drag('5,2 10,2 10,8 5,8'), /^Solved/],
    ['a short wall', (reader) => reader.drag('8,4 8,6'), /^Not yet.*way round/],
    ['a sealed goal', (reader) => reader.drag('9,0 9,10'), /^Not yet.*no path/],
  ],
  'give-the-slip': [
    ['hiding after a shot', (reader) => hide(getShotAt(reader)), /^Solved/],
    ['staying hidden', (reader) => reader.play(20), /^Not yet.*not fired/],
    ['being shot down', (reader) => getShotAt(reader).play(30), /^Not yet\. Shot down/],
    ['hiding the body', (reader) => hide(getShotAt(reader).play(6)), /^Not yet/],
    ['Restart', (reader) => getShotAt(reader.play(0.1)).status() && reader.restart().play(1.2), /^Not yet/],
  ],
  'fool-the-funnel': [
    ['a wall that it passes on the long side', (reader) => reader.drag('12,3 12,6'), /^Solved\. 10%/],
    ['a wall that it passes on the short side', (reader) => reader.drag('8,3 8,5'), /^Not yet\. 0%/],
    ['a sealed goal', (reader) => reader.drag('9,0 9,8'), /^Not yet.*no path/],
  ],
  'lead-astray': [
    ['a cup', (reader) => reader.drag('7,2 12,2 12,6 7,6'), /^Solved/],
    ['a short wall', (reader) => reader.drag('9,3 9,5'), /^Not yet\. \d+%/],
    ['a sealed goal', (reader) => reader.drag('9,0 9,8'), /^Not yet.*no path/],
  ],
  'catch-by-code': [
    ['the first point in time', writeInLoop(`if (${inTime}) return [x, y];`), /^Solved/],
    ['the first point of all', writeInLoop('return [x, y];'), /^Not yet\. He gets away/],
    ['half a line', writeInLoop('if ('), /^Not yet\. Your code fails/],
  ],
};

test('every challenge is in a lesson, and has attempts that solve it and that fail it', () => {
  const names = [...course.matchAll(/data-challenge="(.*?)"/g)].map(([, name]) => name).sort();
  expect(Object.keys(challenges).sort()).toEqual(names);
  for (const name of names) {
    const endings = new Set(attempts[name].map(([, , { source }]) => source.startsWith('^Solved')));
    expect(endings.size, name).toBe(2);
  }
});

test.each(Object.entries(attempts).flatMap(([name, list]) => list.map((attempt) => [name, ...attempt])))(
  '%s: %s',
  (name, _, attempt, ending) => {
    const reader = open(name);
    expect(reader.status()).toMatch(/^Not yet/);
    attempt(reader);
    expect(reader.status()).toMatch(ending);
    reader.editor.dispose();
  },
);
