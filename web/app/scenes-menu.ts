import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { until } from 'lit/directives/until.js';
import { Download, FilePlus2, LayoutGrid, Trash2 } from 'lucide';
import type { Scene } from '../../wasm/engine/scene-types';
import { icon, iconButton } from '../panels/widgets';
import { type Draft, deleteDraft, listDrafts } from './drafts';
import { topics } from './examples';
import { describePersistence, mayBeErased } from './persistence';
import { thumbnailOf } from './thumbnails';
import type { Workspace } from './workspace';

export type Example = { name: string; scene: Scene };

const whenFormat = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;

function renderDraft(workspace: Workspace, draft: Draft, changed: () => void): TemplateResult {
  const when = new Date(draft.saved).toLocaleString(undefined, whenFormat);
  const isOpen = draft.id === workspace.draftId;
  const remove = () => {
    if (confirm(`Delete the draft “${draft.title}” of ${when}?`)) deleteDraft(draft.id);
    changed();
  };
  return html`<li>
    <button class="quiet item" aria-current=${isOpen} @click=${() => workspace.openDraft(draft.id)}>
      <span class="thumbnail">${until(thumbnailOf(draft, workspace.editor))}</span>
      <span class="text">${draft.title}</span>
      <span class="when small">${isOpen ? 'Open now' : when}</span>
    </button>
    ${iconButton(Trash2, `Delete the draft ${draft.title}`, remove)}
  </li>`;
}

function renderDrafts(workspace: Workspace, changed: () => void): TemplateResult | typeof nothing {
  const drafts = listDrafts();
  if (drafts.length === 0) return nothing;
  const cards = repeat(
    drafts,
    ({ id }) => id,
    (draft) => renderDraft(workspace, draft, changed),
  );
  return html`<section class="drafts"><h2>Your drafts</h2><ul>${cards}</ul></section>
    <div class="row wrap keeping">
      <p class="small muted">${until(describePersistence(), mayBeErased)}</p>
      <button class="item" @click=${() => workspace.saveAllDrafts()}>${icon(Download)}Save all drafts</button>
    </div>`;
}

export function renderScenesMenu(
  workspace: Workspace,
  examples: Example[],
  changed: () => void,
): TemplateResult {
  const renderExample = ({ name, scene }: Example) =>
    html`<button class="quiet item" title=${scene.description ?? nothing} @click=${() => workspace.openExample(name)}>
      <span class="text">${scene.title ?? name}</span>
    </button>`;
  const renderTopic = (topic: string) => {
    const members = examples.filter(({ scene }) => scene.topic === topic);
    return members.length > 0
      ? html`<section><h2>${topic}</h2>${members.map(renderExample)}</section>`
      : nothing;
  };
  return html`<div class="row starts">
      <button class="quiet item" @click=${() => workspace.openBlank()}>${icon(FilePlus2)}New empty scene</button>
      <a class="button quiet item" href="learn/gallery.html">${icon(LayoutGrid)}Gallery</a>
    </div>
    ${renderDrafts(workspace, changed)}
    <div class="topics">${topics.map(renderTopic)}</div>`;
}
