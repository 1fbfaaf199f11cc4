// The parts of the stepper that only show.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { nameOf, short, titleOf } from './narration';
import { type Line, pseudoCode } from './pseudo-code';
import type { NodeState, Replay } from './replay';

export const fewestOpenRows = 6;
const rowsAddedAtOnce = 100;

/** `choices` are pairs of a value and its text. */
export function selectView(
  label: string,
  choices: string[][],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  const changed = (event: Event) => choose((event.target as HTMLSelectElement).value);
  return html`<label class="row small"><span class="muted">${label}</span><select @change=${changed}>
    ${choices.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select></label>`;
}

export function codeView(replay: Replay, byLine: boolean): TemplateResult {
  const done = replay.beats.slice(0, replay.beat + 1).map(({ type }) => type);
  const lit = replay.recording.steps.length === 0 ? 'empty' : done.at(-1);
  // A whole expansion ends on its last change, not on a neighbour that happened to be turned down.
  const current = !byLine && replay.stepIsDone && done.includes('accept') ? 'accept' : lit;
  const item = ({ text, depth, beat }: Line) =>
    html`<li class=${beat && done.includes(beat) ? 'ran' : ''} aria-current=${beat === current ? 'step' : nothing}
      >${'  '.repeat(depth)}${text}</li>`;
  return html`<div>
    <h3>${titleOf(replay.recording)}</h3>
    <ol aria-label="Pseudo-code">${pseudoCode(replay.recording).map(item)}</ol>
  </div>`;
}

export function openListView(
  replay: Replay,
  rowsShown: number,
  showRows: (rows: number) => void,
): TemplateResult {
  const open = replay.openList();
  const isFresh = ({ node, g, step }: NodeState) =>
    step > 0 && step === replay.step && (replay.costsBefore.get(node) ?? g) !== g;
  const isNext = (rank: number) => rank === 0 && replay.stepIsDone && !replay.atEnd;
  const row = (state: NodeState, rank: number) =>
    html`<tr class="${isNext(rank) ? 'next' : ''} ${isFresh(state) ? 'fresh' : ''}">
      <td>${nameOf(replay.recording, state.node)}${state.backwards ? '←' : nothing}</td>
      ${[state.g, state.h, state.f].map((value) => html`<td class="number">${short(value)}</td>`)}
    </tr>`;
  const isTimed = replay.recording.states !== undefined;
  const hidden = open.length - rowsShown;
  const button = (text: string, rows: number) =>
    html`<button class="quiet" @click=${() => showRows(rows)}>${text}</button>`;
  const isUnfolded = rowsShown > fewestOpenRows && open.length > fewestOpenRows;
  return html`<table aria-label="Open list" class=${isTimed || replay.recording.mesh ? 'long-names' : ''}>
    <thead>
      <tr>
        <th>${replay.recording.algorithm === 'ida' ? 'Stack' : 'Open list'}</th>
        <th class="number" title=${isTimed ? 'The time of arrival' : 'The cost from where the search began'}>g</th>
        <th class="number" title="The guess at the ${isTimed ? 'time' : 'cost'} that remains">h</th>
        <th class="number" title="The priority: the lowest is taken next">f</th>
      </tr>
    </thead>
    <tbody>${open.slice(0, rowsShown).map(row)}</tbody>
    <tfoot class="muted">
      <tr><td colspan="4">
        ${open.length === 0 ? 'empty' : nothing}
        ${hidden > 0 ? button(`Show ${Math.min(hidden, rowsAddedAtOnce)} more`, rowsShown + rowsAddedAtOnce) : nothing}
        ${isUnfolded ? button('Show fewer', fewestOpenRows) : nothing}
      </td></tr>
    </tfoot>
  </table>`;
}
