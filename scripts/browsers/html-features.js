// The features that markup uses, by their paths in MDN's data.

/**
 * @param {string} html
 * @returns {{ path: string, offset: number }[]}
 */
export function htmlFeatures(html) {
  return [...html.matchAll(/<([a-z]\w*)(\s[^<>]*)?>/g)].flatMap(({ 1: tag, 2: rest = '', index }) => {
    const element = `html.elements.${tag}`;
    const attributes = rest.replace(/"[^"]*"/g, '').match(/(?<=[\s?])[a-z-]+/g) ?? [];
    const paths = attributes.flatMap((name) => [`${element}.${name}`, `html.global_attributes.${name}`]);
    return [element, ...paths].map((path) => ({ path, offset: index }));
  });
}
