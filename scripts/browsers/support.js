// What MDN's compatibility data says of a feature in the oldest browsers that Headoff supports.
import { createRequire } from 'node:module';

/** @typedef {import('@mdn/browser-compat-data').Identifier} Feature */

const require = createRequire(import.meta.url);
/** @type {import('@mdn/browser-compat-data').CompatData} */
export const data = require('@mdn/browser-compat-data');
const named = require('../../web/element/oldest-browsers.json');
const oldest = { ...named, safari_ios: named.safari };

/** Newer features that may be used, each with what lies below it, by what happens where they are lacking. */
const optional = Object.values({
  'web/app/share.ts writes plain text': ['api.ClipboardItem', 'api.Clipboard.write'],
  'web/app/popovers.ts supplies them': [
    'api.HTMLElement.hidePopover',
    'api.ToggleEvent',
    'html.elements.button.popovertarget',
    'html.global_attributes.popover',
  ],
  'callers use dispose()': ['javascript.builtins.Symbol.dispose'],
  'the page looks a little plainer': [
    'api.CanvasRenderingContext2D.imageSmoothingQuality',
    'css.properties.field-sizing',
    'css.properties.scrollbar-width',
    'css.properties.text-wrap',
  ],
  'the device has no use for them': [
    'css.properties.cursor',
    'css.properties.resize',
    'html.global_attributes.autocapitalize',
  ],
}).flat();

/** A name with a vendor's prefix is meant for that vendor alone. */
const isOptional = (/** @type {string} */ path) =>
  /\.-(webkit|moz)-/.test(path) || optional.some((allowed) => `${path}.`.startsWith(`${allowed}.`));

const { compare } = new Intl.Collator('en', { numeric: true });

/**
 * @param {import('@mdn/browser-compat-data').SimpleSupportStatement} statement
 * @param {string} version
 */
function covers(
  { version_added: added, version_removed: removed, prefix, alternative_name, flags },
  version,
) {
  if (!added || added === 'preview' || prefix || alternative_name || flags) return false;
  return compare(added.replace('≤', ''), version) <= 0 && (!removed || compare(removed, version) > 0);
}

/**
 * @param {string} path Such as `api.URL.canParse_static`.
 * @returns {Feature | undefined}
 */
export function featureAt(path) {
  /** @type {unknown} */
  let found = data;
  for (const key of path.split('.')) found = Object.getOwnPropertyDescriptor(found ?? {}, key)?.value;
  return /** @type {Feature | undefined} */ (found);
}

/**
 * The oldest browsers that lack a feature. None if it is optional, or unknown to MDN.
 * @param {string} path
 */
export function lacking(path) {
  const support = featureAt(path)?.__compat?.support;
  if (!support || isOptional(path)) return [];
  return Object.entries(oldest)
    .filter(([browser, version]) => {
      const statements = support[/** @type {keyof typeof support} */ (browser)] ?? [];
      return ![statements].flat().some((statement) => covers(statement, version));
    })
    .map(([browser, version]) => `${browser} ${version}`);
}

/**
 * The paths of the features directly below this one.
 * @param {string} path
 */
export const childrenOf = (path) =>
  Object.keys(featureAt(path) ?? {}).flatMap((key) => (key === '__compat' ? [] : `${path}.${key}`));
