import { expect } from 'vitest';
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
