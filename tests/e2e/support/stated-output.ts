// In the docs, a comment after `console.log(…);` states its output. Words after a colon only explain it.

const statement = /^( *)console\.log\((.*)\); \/\/ (.*)$/gm;
const marker = 'STATED ';

/** The sample, made to print each stated output beside the real one. */
export const withStatementsEchoed = (code) =>
  code.replace(statement, (_, indent, values, comment) => {
    const printed = `process.getBuiltinModule('node:util').format(${values})`;
    return `${indent}console.log('${marker}' + JSON.stringify([${JSON.stringify(comment)}, ${printed}]));`;
  });

export const countStatements = (code) => [...code.matchAll(statement)].length;

/** Pairs of a stated output and the real one. */
export const statementsIn = (output) =>
  output
    .split('\n')
    .filter((line) => line.startsWith(marker))
    .map((line) => JSON.parse(line.slice(marker.length)));

const tokensOf = (text) => text.match(/-?\d+(\.\d+)?…?|[a-z][\w-]*|[.#]{2,}/gi) ?? [];

/** A stated number is the real one, rounded. With an ellipsis, it may also be cut short. */
function isStatedAs(real, stated) {
  if (stated.endsWith('…'))
    return real.startsWith(stated.slice(0, -1)) || isStatedAs(real, stated.slice(0, -1));
  const decimals = stated.match(/^-?\d+\.(\d+)$/)?.[1].length;
  return stated === (decimals ? Number(real).toFixed(decimals) : real);
}

/** Whether the stated words and numbers are all printed, in that order. */
export function bearsOut(printed, comment) {
  const awaited = tokensOf(comment.includes('{') ? comment : comment.split(': ')[0]);
  for (const token of tokensOf(printed))
    if (awaited.length > 0 && isStatedAs(token, awaited[0])) awaited.shift();
  return awaited.length === 0;
}
