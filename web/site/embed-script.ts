// embed/headoff.js: the element, for pages that load it by that address from one release to the next.
import '../element';
import { watchRelease } from './replaced-release';

// The build turns the mark into a digest of the script.
watchRelease({ entry: import.meta.url, marks: () => ['headoff-release-mark'] });
