import { expect } from 'vitest';
import { loadEngine } from '../../../wasm/api/internal';
import { inspectMap } from '../../../wasm/import/index';
import { HeadoffError, load } from '../../../wasm/index';

export const engine = await load();

export const rowsOf = async (content, options = {}) => (await engine.importMap(content, options)).map.rows;
export const wallsIn = (rows) => rows.join('').replaceAll(/[^#]/g, '').length;

/** The HeadoffError with which an import fails. */
export async function refusal(content, options = {}) {
  const error = await engine.importMap(content, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(HeadoffError);
  return error;
}

/** The same text as people and their programs save it. */
export function untidyForms(text) {
  return Object.entries({
    'a byte-order mark': `\uFEFF${text}`,
    CRLF: text.replaceAll('\n', '\r\n'),
    'CR alone': text.replaceAll('\n', '\r'),
    'trailing spaces': text.replaceAll('\n', '  \n'),
    'blank lines': `\n \n${text.replaceAll('\n', '\n\n')}\n`,
    'no final newline': text.trimEnd(),
  });
}

/** The rows as one text, such as "#./..". */
export const drawn = async (content, options = {}) => (await rowsOf(content, options)).join('/');

export const notesOf = async (content, options = {}) =>
  (await engine.importMap(content, options)).notes.join(' ');

const internals = await loadEngine();

/** The file as the playground's dialog has it. */
export const inspect = (content) => inspectMap(internals.core, content);

/** The map that each of a question's answers gives, by its label. */
export async function outcomesOf(content, options = {}) {
  const source = await inspect(content);
  const { answers } = (await source.read(options)).question;
  const outcome = async (answer) => [answer.label, await drawn(content, { ...options, ...answer.options })];
  return Object.fromEntries(await Promise.all(answers.map(outcome)));
}
