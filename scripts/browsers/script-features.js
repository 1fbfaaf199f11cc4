// The features that a script uses, by their paths in MDN's data. A name alone says little, since a form and
// a canvas both have `reset`, so the type checker is asked whose member it is.
import * as ts from 'typescript/ast';
import { cssFeatures } from './css-features.js';
import { htmlFeatures } from './html-features.js';
import { childrenOf, featureAt, lacking } from './support.js';

/** @typedef {import('typescript/sync').Checker} Checker */

const groups = ['api', 'javascript.builtins', 'webassembly.api'];

/** Only these names are worth a question to the checker. */
const suspects = new Set(
  groups
    .flatMap(childrenOf)
    .flatMap((owner) => [owner, ...childrenOf(owner)])
    .filter((path) => lacking(path).length > 0)
    .map((path) => path.replace(/.*\.|_static$/g, '')),
);

/** MDN's name for one of TypeScript's interfaces. */
const ownerNamed = (/** @type {string} */ name) =>
  name
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^IteratorObject$/, 'Iterator')
    .replace(/^(Int|Uint|Float)\d+Array$/, '$& TypedArray')
    .split(' ');

/**
 * The names of a type and of all that it extends. MDN lists a mixin's members under those who use it.
 * @param {import('typescript/sync').Type | undefined} type
 * @returns {string[]}
 */
function lineageOf(type) {
  const name = type?.getSymbol()?.name;
  return name ? [name, ...(type?.getBaseTypes() ?? []).flatMap(lineageOf)] : [];
}

/**
 * @param {ts.Identifier} node
 * @param {Checker} checker
 * @returns {string | undefined}
 */
function pathOf(node, checker) {
  const { parent, text } = node;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
  const isTaken = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
  const receiver = isMember ? parent.expression : isTaken ? parent.parent : undefined;
  const type = receiver && checker.getTypeAtLocation(receiver).getNonNullableType();
  const symbol = type && isTaken ? checker.getPropertyOfType(type, text) : checker.getSymbolAtLocation(node);
  const declaration = symbol?.declarations.find(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path));
  if (!declaration) return undefined;

  const declarer = declaration.resolve()?.parent;
  const isGlobal = !receiver || /^(window|globalThis|self|WebAssembly)$/.test(receiver.getText());
  const owners = [
    ...(declarer && ts.isInterfaceDeclaration(declarer) ? [declarer.name.text] : []),
    ...lineageOf(type),
  ].flatMap(ownerNamed);
  const names = [
    ...(isGlobal ? [text, `Window.${text}`] : [`${receiver.getText()}.${text}_static`]),
    ...owners.map((owner) => `${owner}.${text}`),
  ];
  return names.flatMap((name) => groups.map((group) => `${group}.${name}`)).find(featureAt);
}

/**
 * A template's text, as long as in the source, with blanks for its expressions.
 * @param {ts.TemplateLiteral} template
 */
function textOf(template) {
  const letters = template.getText().split('');
  const start = template.getStart();
  for (const { expression, literal } of ts.isTemplateExpression(template) ? template.templateSpans : [])
    letters.fill(' ', expression.pos - 2 - start, literal.getStart() + 1 - start);
  return ` ${letters.slice(1, -1).join('')}`;
}

/** @type {Record<string, typeof cssFeatures | undefined>} */
const templateReaders = { css: cssFeatures, html: htmlFeatures };

/**
 * @param {ts.SourceFile} file
 * @param {Checker} checker
 */
export function scriptFeatures(file, checker) {
  /** @type {{ path: string, offset: number }[]} */
  const found = [];
  const visit = (/** @type {ts.Node} */ node) => {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    const path = ts.isIdentifier(node) && suspects.has(node.text) && pathOf(node, checker);
    if (path) found.push({ path, offset: node.getStart() });
    if (ts.isTaggedTemplateExpression(node)) {
      const start = node.template.getStart();
      const inside = templateReaders[node.tag.getText()]?.(textOf(node.template)) ?? [];
      found.push(...inside.map(({ path, offset }) => ({ path, offset: start + offset })));
    }
    node.forEachChild(visit);
  };
  visit(file);
  return found;
}
