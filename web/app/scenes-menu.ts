import { html, nothing, type TemplateResult } from 'lit';
import { FilePlus2, LayoutGrid, Trash2 } from 'lucide';
import type { Scene } from '../../wasm/engine/scene-types';
import { icon, iconButton } from '../panels/widgets';
import { type Draft, deleteDraft, listDrafts } from './drafts';
import { topics } from './examples';
import type { Workspace } from './workspace';

export type Example = { name: string; scene: Scene };

function renderDraft(workspace: Workspace, draft: Draft, changed: () => void): TemplateResult {
  const when = new Date(draft.saved).toLocaleString(undefined, { dateStyle: 'short', timeStyle: 'short' });
  const remove = () => {
    if (confirm(`Delete the draft “${draft.title}” of ${when}?`)) deleteDraft(draft.id);
    changed();
  };
  return html`<div class="row">
    <button class="quiet item grow" @click=${() => workspace.openDraft(draft)}>
      <span class="text">${draft.title}</span><span class="muted small">${when}</span>
    </button>
    ${iconButton(Trash2, `Delete the draft ${draft.title}`, remove)}
  </div>`;
}

export function renderScenesMenu(
  workspace: Workspace,
  examples: Example[],
  changed: () => void,
): TemplateResult {
  const drafts = listDrafts();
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
    ${drafts.length > 0 ? html`<section class="drafts"><h2>Your drafts</h2><div>${drafts.map((draft) => renderDraft(workspace, draft, changed))}</div></section>` : nothing}
    <div class="topics">${topics.map(renderTopic)}</div>`;
}
