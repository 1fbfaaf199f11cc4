// The features that a style sheet uses, by their paths in MDN's data.
import postcss from 'postcss';
import { childrenOf, featureAt } from './support.js';

const wordsIn = (/** @type {string} */ text, /** @type {RegExp} */ pattern) =>
  [...text.matchAll(pattern)].map(([, word]) => word);

/** MDN files most functions under the type that they give. */
const typeGroups = ['css.types', ...childrenOf('css.types')];

/** @param {import('postcss').Declaration} declaration */
function featuresOfDeclaration({ prop, value, parent }) {
  const hasPrefixedTwin = parent?.some((node) => node.type === 'decl' && node.prop === `-webkit-${prop}`);
  if (hasPrefixedTwin) return [];
  const property = `css.properties.${prop}`;
  const bare = value.replace(/"[^"]*"|'[^']*'|--[\w-]+|#\w+/g, '');
  const functionPath = (/** @type {string} */ name) =>
    typeGroups.map((group) => `${group}.${name}`).find(featureAt) ?? [];
  return [
    property,
    ...wordsIn(bare, /(?<![\w-])([a-z][\w-]*)/g).map((keyword) => `${property}.${keyword}`),
    ...wordsIn(bare, /([\w-]+)\(/g).flatMap(functionPath),
    ...wordsIn(bare, /\d([a-z]+)\b/g).map((unit) => `css.types.length.${unit}`),
  ];
}

/** @param {import('postcss').ChildNode} node */
function featuresOf(node) {
  if (node.type === 'decl') return featuresOfDeclaration(node);
  if (node.type === 'comment') return [];
  const nesting = node.parent?.type === 'rule' ? ['css.selectors.nesting'] : [];
  if (node.type === 'rule')
    return [...nesting, ...wordsIn(node.selector, /:([a-z-]+)/g).map((name) => `css.selectors.${name}`)];
  const rule = `css.at-rules.${node.name}`;
  return [...nesting, rule, ...wordsIn(node.params, /\(([a-z-]+)/g).map((name) => `${rule}.${name}`)];
}

/**
 * @param {string} css
 * @returns {{ path: string, offset: number }[]}
 */
export function cssFeatures(css) {
  /** @type {import('postcss').ChildNode[]} */
  const nodes = [];
  postcss.parse(css).walk((node) => void nodes.push(node));
  return nodes.flatMap((node) =>
    featuresOf(node).map((path) => ({ path, offset: node.source?.start?.offset ?? 0 })),
  );
}
