// The parts of the stepper that only show.
import { html, nothing, type TemplateResult } from 'lit';
import { nameOf, short, titleOf } from './narration';
import { type Line, pseudoCode } from './pseudo-code';
import type { NodeState, Replay } from './replay';

const rowsShown = 6;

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

export function openListView(replay: Replay): TemplateResult {
  const open = replay.openList();
  const isFresh = ({ node, g }: NodeState) => replay.step > 0 && (replay.costsBefore.get(node) ?? g) !== g;
  const isNext = (rank: number) => rank === 0 && replay.stepIsDone && !replay.atEnd;
  const row = (state: NodeState, rank: number) =>
    html`<tr class="${isNext(rank) ? 'next' : ''} ${isFresh(state) ? 'fresh' : ''}">
      <td>${nameOf(replay.recording, state.node)}</td>
      ${[state.g, state.h, state.f].map((value) => html`<td class="number">${short(value)}</td>`)}
    </tr>`;
  const hidden = open.length - rowsShown;
  return html`<table aria-label="Open list">
    <thead>
      <tr>
        <th>Open list</th>
        <th class="number" title="The cost from the start">g</th>
        <th class="number" title="The guess at the cost that remains">h</th>
        <th class="number" title="The priority: the lowest is taken next">f</th>
      </tr>
    </thead>
    <tbody>${open.slice(0, rowsShown).map(row)}</tbody>
    <tfoot class="muted">
      ${open.length === 0 ? html`<tr><td colspan="4">empty</td></tr>` : nothing}
      ${hidden > 0 ? html`<tr><td colspan="4">and ${hidden} more</td></tr>` : nothing}
    </tfoot>
  </table>`;
}
