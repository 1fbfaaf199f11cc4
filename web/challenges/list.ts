// The page that lists the ladder, with how far the student has come.

import { html, nothing, render, type TemplateResult } from 'lit';
import { answeringAgents } from '../../wasm/challenge/answer';
import { ladder } from '../../wasm/challenge/ladder';
import type { Challenge } from '../../wasm/challenge/types';
import { messageOf } from '../../wasm/engine/error';
import { checkFileSize } from '../../wasm/engine/limits';
import { type ScriptKind, scriptKindOf } from '../../wasm/engine/script-tasks';
import '../learn/frame';
import { addressOfName, type Progress, progressAt, sharedAddresses } from './progress';

const kindNames: Record<ScriptKind, string> = {
  search: 'Search',
  heuristic: 'Heuristic',
  steer: 'Steering',
  aim: 'Pursuit',
};

const isSolved = (progress?: Progress) => progress !== undefined && progress.points >= progress.outOf;
const find = (selector: string) => document.querySelector(selector) as HTMLElement;

function card(address: string, lead: string, title: string): TemplateResult {
  const progress = progressAt(address);
  const standing =
    progress && `${isSolved(progress) ? '✓ Solved, ' : ''}${progress.points} of ${progress.outOf} marks`;
  return html`<a class="card ${isSolved(progress) ? 'solved' : ''}" href="challenge.html${address}">
    <small>${lead}</small><strong>${title}</strong><span>${standing ?? 'Not begun'}</span>
  </a>`;
}

function show(): void {
  const rungs = [...(ladder as Map<string, Challenge>)].map(([name, { title, scenes }], index) => {
    const kind = scriptKindOf(answeringAgents(scenes[0])[0].task) as ScriptKind;
    return card(addressOfName(name), `${index + 1} · ${kindNames[kind]}`, title);
  });
  const shared = sharedAddresses().map((address) =>
    card(address, 'Shared with you', progressAt(address)?.title ?? ''),
  );
  const solved = [...ladder.keys()].filter((name) => isSolved(progressAt(addressOfName(name)))).length;
  render(solved > 0 ? `You have solved ${solved} of ${ladder.size}.` : nothing, find('#solved'));
  render([...shared, ...rungs], find('#ladder'));
}

async function openFile(file: File): Promise<void> {
  checkFileSize(file.size, 'file');
  const [{ sharedEngine }, { challengeLink }, { readChallenge }] = await Promise.all([
    import('../element/source'),
    import('../../wasm/challenge/link'),
    import('../../wasm/challenge/read'),
  ]);
  const { core } = await sharedEngine();
  location.assign(`challenge.html${await challengeLink(core, readChallenge(core, await file.text()))}`);
}

const picker = find('#file') as HTMLInputElement;
picker.addEventListener('change', () => {
  const [file] = picker.files ?? [];
  picker.value = '';
  if (file) openFile(file).catch((error) => render(messageOf(error), find('#refusal')));
});
// Coming Back from a challenge shows the page as it was left.
for (const type of ['pageshow', 'storage']) addEventListener(type, show);
show();
