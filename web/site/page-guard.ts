// Runs first in every page of the site. It is a classic script in old syntax, so that it also runs where the
// page's modules do not: in an old browser, from disk, or after their release has been replaced.
import { browserFault, noticeOf, refuseFigures } from '../element/browser-support';
import { watchRelease } from './replaced-release';

const needsServer =
  'Browsers do not run this page from disk. Serve its folder, for example with: python3 -m http.server';

function refuse(message: string): void {
  addEventListener('DOMContentLoaded', () => {
    if (!document.querySelector('headoff-scene')) document.querySelector('main')?.append(noticeOf(message));
  });
  refuseFigures(message);
}

function watchScripts(): void {
  const marks = () => Array.from(document.scripts, ({ src }) => src.match(/\/assets\/.*/)?.[0] ?? '');
  const recover = watchRelease({ entry: location.href, marks });
  addEventListener('error', ({ target }) => target instanceof HTMLScriptElement && recover(), true);
}

const fault = location.protocol === 'file:' ? needsServer : browserFault();
if (fault) refuse(fault);
else watchScripts();
