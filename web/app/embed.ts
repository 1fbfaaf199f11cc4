// The page for iframes: the query gives the element's attributes, and the fragment its scene.
import '../element';
import { tallestMap } from '../element/proportions';
import { loadExample, openingExample } from './examples';

const passedOn = [
  'controls',
  'overlays',
  'panels',
  'theme',
  'autoplay',
  'loop',
  'readonly',
  'frameless',
  'max-width',
];

const query = new URLSearchParams(location.search);
const element = document.createElement('headoff-scene');
element.setAttribute('playground', 'index.html');
for (const [name, value] of query) if (passedOn.includes(name)) element.setAttribute(name, value);
// The usual limit is a share of the window, and here the window is the figure.
element.style.setProperty('--headoff-map-height', `${tallestMap}px`);
// A frame is see-through only while its scheme is that of the page round it.
document.documentElement.style.colorScheme = query.get('theme')?.match(/^(light|dark)$/)?.[0] ?? '';
if (location.hash.length > 1) element.setAttribute('link', location.hash);
else {
  loadExample(query.get('scene') ?? openingExample).then(
    (scene) => Object.assign(element, { scene }),
    (error: Error) => element.replaceWith(error.message),
  );
}
addEventListener('hashchange', () => element.setAttribute('link', location.hash));
document.querySelector('main')?.append(element);
