// The page for iframes: the query gives the element's attributes, and the fragment its scene.
import '../element';
import { loadExample, openingExample } from './examples';

const passedOn = ['controls', 'overlays', 'panels', 'theme', 'autoplay', 'loop', 'readonly'];

const query = new URLSearchParams(location.search);
const element = document.createElement('headoff-scene');
element.setAttribute('playground', 'index.html');
for (const [name, value] of query) if (passedOn.includes(name)) element.setAttribute(name, value);
if (location.hash.length > 1) element.setAttribute('link', location.hash);
else {
  loadExample(query.get('scene') ?? openingExample).then(
    (scene) => Object.assign(element, { scene }),
    (error: Error) => element.replaceWith(error.message),
  );
}
addEventListener('hashchange', () => element.setAttribute('link', location.hash));
document.querySelector('main')?.append(element);
