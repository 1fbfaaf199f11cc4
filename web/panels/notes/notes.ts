import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Trash2 } from 'lucide';
import { ticksPerSecond } from '../../../wasm/engine/live-types';
import type { Note } from '../../../wasm/engine/scene-types';
import type { Editor } from '../../editor/editor';
import { placeFor, putNotes, withNote } from '../../editor/notes';
import type { Topic } from '../../editor/session';
import { PanelElement } from '../panel';
import { controlStyles } from '../styles';
import { iconButton } from '../widgets';

type Change = (fields: Partial<Note>) => void;

const inputOf = (event: Event) => event.target as HTMLInputElement;

/** Every note, also those that do not show at this moment. */
export default class NotesPanel extends PanelElement<Editor> {
  static override styles = [
    controlStyles,
    css`
      fieldset { min-width: 0; padding: 0 0 8px; margin: 0; border: 0; gap: 4px; }
      textarea { font: inherit; }
      input[type="number"] { width: 56px; }
      label.row { gap: 4px; }
    `,
  ];

  protected override topics: Topic[] = ['scene', 'playback'];

  protected override render(): TemplateResult {
    const notes = this.session.scene.notes ?? [];
    return html`<div class="stack">${notes.map((_, index) => this.renderNote(notes, index))}</div>`;
  }

  private renderNote(notes: Note[], index: number): TemplateResult {
    const { session } = this;
    const note = notes[index];
    const change: Change = (fields) => {
      putNotes(session, withNote(notes, index, { ...note, ...fields }));
      // A refused value must not stay on show.
      this.requestUpdate();
    };
    const [x, y] = note.at;
    const below = placeFor(session, [x, y + (y < session.terrain.height / 2 ? 3 : -3)]);
    const end = (session.player.endTick ?? Infinity) / ticksPerSecond;
    return html`<fieldset class="stack" aria-label="Note ${index + 1}">
      <div class="row">
        <textarea rows="2" aria-label="Text" placeholder="A bare arrow" .value=${live(note.text)}
          @change=${(event: Event) => change({ text: inputOf(event).value })}></textarea>
        ${iconButton(Trash2, 'Remove the note', () => putNotes(session, notes.toSpliced(index, 1)))}
      </div>
      <div class="row wrap small">
        ${this.renderTime('From', note.from, '0', (from) => change({ from }))}
        ${this.renderTime('until', note.until, 'end', (until) => change({ until }))}
        <span class="muted grow">s</span>
        <label class="row"><input type="checkbox" .checked=${live(note.arrowTo !== undefined)}
          @change=${() => change({ arrowTo: note.arrowTo ? undefined : below })} />Arrow</label>
      </div>
      ${(note.from ?? 0) > end ? html`<p class="small bad">The run ends at ${end.toFixed(1)} s, before this note appears.</p>` : nothing}
    </fieldset>`;
  }

  private renderTime(
    label: string,
    seconds: number | undefined,
    placeholder: string,
    set: (seconds?: number) => void,
  ): TemplateResult {
    return html`<label class="row"><span class="muted">${label}</span>
      <input type="number" min="0" step="any" placeholder=${placeholder} .value=${live(String(seconds ?? ''))}
        @change=${(event: Event) => set(inputOf(event).value === '' ? undefined : inputOf(event).valueAsNumber)} /></label>`;
  }
}
