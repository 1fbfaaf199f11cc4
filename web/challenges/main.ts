// The page of one challenge: "?name=…" for one of the ladder, or a link's "#c1=…".
import { html, render } from 'lit';
import { ladder } from '../../wasm/challenge/ladder';
import { challengeFromLink } from '../../wasm/challenge/link';
import { readChallenge } from '../../wasm/challenge/read';
import { messageOf } from '../../wasm/engine/error';
import '../element';
import { sharedEngine } from '../element/source';
import '../learn/frame';
import { addressOfName } from './progress';
import { Workbench } from './workbench';

async function openWorkbench(): Promise<Workbench> {
  const engine = await sharedEngine();
  await engine.complete(['sandbox']);
  const { core } = engine;
  const { hash, search } = location;
  if (hash) return new Workbench(core, await challengeFromLink(core, hash), { address: hash });
  const names = [...ladder.keys()];
  const name = new URLSearchParams(search).get('name') ?? names[0];
  const index = names.indexOf(name);
  if (index < 0) throw new Error(`The ladder has no challenge called “${name}”.`);
  return new Workbench(core, readChallenge(core, ladder.get(name)), {
    address: addressOfName(name),
    rank: `Challenge ${index + 1} of ${names.length}`,
    next: names[index + 1] && addressOfName(names[index + 1]),
  });
}

const main = document.querySelector('main') as HTMLElement;
render('Loading…', main);
addEventListener('hashchange', () => location.reload());
openWorkbench().then(
  (workbench) => {
    main.className = 'workbench';
    render(workbench, main);
  },
  (error) =>
    render(
      html`<h1>This challenge cannot be opened</h1>
        <p role="alert">${messageOf(error)}</p>
        <p><a href="challenges.html">All challenges</a></p>`,
      main,
    ),
);
