// The one door for challenge files and links.

import { readInteger, readNumber, readRecord, refuse } from '../engine/arguments';
import type { Core } from '../engine/core';
import { HeadoffError } from '../engine/error';
import type { Scene } from '../engine/scene-types';
import { readScene, variantsOf } from '../engine/scenes';
import { scriptKindOf } from '../engine/script-tasks';
import { fields, parseJson } from '../import/json';
import { answeringAgents, answerName, besideBuiltIn, withCode, withoutCode } from './answer';
import type { Challenge, Mark } from './types';

export const challengeLimits = {
  fileBytes: 4 * 2 ** 20,
  codeBytes: 100_000,
  titleLength: 120,
  textLength: 10_000,
  scenes: 20,
  side: 256,
  runs: 1000,
  marks: 20,
  seconds: 600,
};

const challengeKeys = ['challenge', 'title', 'brief', 'hint', 'starter', 'scenes', 'seeds', 'until', 'marks'];
const mostOfThreshold = { success: 1, meanLateness: 100, worstLateness: 100, effort: 1000, collisions: 1e6 };

function checkLimit(amount: number, most: number, field: string, unit: string): void {
  if (amount <= most) return;
  throw new HeadoffError(
    'limit',
    field,
    `${field} is past the limit of ${most.toLocaleString('en')} ${unit}.`,
  );
}

export const checkRunCount = (scenes: number, seeds: number): void =>
  checkLimit(scenes * (seeds + 1), challengeLimits.runs, 'seeds', 'runs, over all scenes');

/** JSON has no line breaks in text, so a list of lines serves too. */
function readText(value: unknown, field: string, most: number): string {
  const lines = Array.isArray(value) ? value : [value];
  if (!lines.every((line) => typeof line === 'string'))
    refuse(field, 'must be text, or a list of its lines.');
  const text = lines.join('\n');
  checkLimit(text.length, most, field, 'characters');
  return text;
}

function readItems(value: unknown, field: string, most: number): unknown[] {
  if (!Array.isArray(value) || value.length === 0) refuse(field, 'must be a list of at least one.');
  checkLimit(value.length, most, field, field);
  return value;
}

function readSeeds(value: unknown, sceneCount: number): number[] {
  if (!Array.isArray(value)) refuse('seeds', 'must be a list of whole numbers, such as [1, 2, 3].');
  checkRunCount(sceneCount, value.length);
  return [...new Set(value.map((seed, index) => readInteger(seed, `seeds[${index}]`)))];
}

function readMark(value: unknown, index: number): Mark {
  const field = `marks[${index}]`;
  const mark = readRecord(value as Mark, field, ['points', ...Object.keys(mostOfThreshold)]);
  for (const [measure, most] of Object.entries(mostOfThreshold)) {
    const threshold = mark[measure as keyof Mark];
    if (threshold !== undefined) readNumber(threshold, `${field}.${measure}`, 0, most);
  }
  return { ...mark, points: readInteger(mark.points ?? 1, `${field}.points`, 1, 1000) };
}

function readOneScene(core: Core, value: unknown, starter: string): Scene {
  if (fields(value) !== value) refuse('scene', 'must be a scene, as the playground saves it.');
  const scene = readScene(core, withCode({ ...(value as Scene), compare: undefined }, starter));
  const { rows } = scene.map;
  checkLimit(Math.max(rows.length, rows[0].length), challengeLimits.side, 'map', 'cells a side');
  const agents = answeringAgents(scene);
  if (agents.length === 0) refuse('agents', `has nobody whose task uses the script "${answerName}".`);
  if (agents.some(({ task }) => !task?.to && !task?.target))
    refuse('agents', `that use the script "${answerName}" need a goal or a target, to be marked by.`);
  const paired = besideBuiltIn(scene);
  if (!paired.compare)
    refuse('agents', `that use the script "${answerName}" must all search or chase alike.`);
  variantsOf(core, paired);
  return withoutCode(scene);
}

/** Says where the error of a reader that knows nothing of challenges came up. */
function within<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof HeadoffError)) throw error;
    throw new HeadoffError(error.code, `${place}.${error.field}`, `In ${place}: ${error.message}`);
  }
}

function readScenes(core: Core, values: unknown[], starter: string): Scene[] {
  const scenes = values.map((value, index) =>
    within(`scenes[${index}]`, () => readOneScene(core, value, starter)),
  );
  const kinds = new Set(scenes.flatMap(answeringAgents).map(({ task }) => scriptKindOf(task)));
  if (kinds.size > 1)
    refuse('scenes', `must all ask for one function, and not for ${[...kinds].join(' and ')}.`);
  return scenes;
}

function checkFormat(root: Record<string, unknown>): void {
  if (root.challenge === 1) return;
  if (typeof root.challenge === 'number' && root.challenge > 1) {
    const message = `The challenge has format ${root.challenge}, from a newer Headoff; this one reads format 1.`;
    throw new HeadoffError('unsupported', 'challenge', message);
  }
  const advice =
    'map' in root ? 'This is a scene: the playground makes a challenge of it, under Export.' : '';
  throw new HeadoffError(
    'invalid',
    'challenge',
    `A challenge file must have the key "challenge", with the number 1. ${advice}`.trim(),
  );
}

/** Takes a challenge or the text of one, and returns it validated, with its defaults. */
export function readChallenge(core: Core, source: unknown): Challenge {
  if (typeof source === 'string') checkLimit(source.length, challengeLimits.fileBytes, 'challenge', 'bytes');
  const root = fields(typeof source === 'string' ? within('challenge', () => parseJson(source)) : source);
  checkFormat(root);
  const {
    title,
    brief = '',
    hint,
    starter,
    scenes,
    seeds = [],
    until = 60,
    marks,
  } = readRecord(root, 'challenge', challengeKeys);
  const code = readText(starter, 'starter', challengeLimits.codeBytes);
  const sceneList = readItems(scenes, 'scenes', challengeLimits.scenes);
  return {
    challenge: 1,
    title: readText(title, 'title', challengeLimits.titleLength),
    brief: readText(brief, 'brief', challengeLimits.textLength),
    hint: hint === undefined ? undefined : readText(hint, 'hint', challengeLimits.textLength),
    starter: code,
    seeds: readSeeds(seeds, sceneList.length),
    until: readNumber(until, 'until', 1, challengeLimits.seconds),
    marks: readItems(marks, 'marks', challengeLimits.marks).map(readMark),
    scenes: readScenes(core, sceneList, code),
  };
}

/** The text of its file. Code and maps get a line for each of theirs, so that the file can be edited by hand. */
export function challengeText(challenge: Challenge): string {
  return `${JSON.stringify({ ...challenge, starter: challenge.starter.split('\n') }, undefined, 2)}\n`;
}
