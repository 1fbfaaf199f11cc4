import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { Copy, Download, X } from 'lucide';
import { messageOf } from '../../../wasm/engine/error';
import type { Editor } from '../../editor/editor';
import type { Stage } from '../../element/stage';
import { controlStyles } from '../../panels/styles';
import { define, download, icon, iconButton, styled } from '../../panels/widgets';
import { type ActionContext, fileName } from '../action';
import { linkOf } from '../big-scenes';
import {
  attributesOf,
  type Choices,
  controlTitles,
  editingControls,
  firstChoices,
  flagTitles,
  overlayTitles,
  panelTitles,
  sizeTitles,
  themeTitles,
} from './choices';
import { Preview } from './preview';
import { type Embedding, iframeSnippet, isLocal, standalonePage, tagSnippet } from './snippets';

const snippets = { Tag: tagSnippet, Iframe: iframeSnippet };
type Kind = keyof typeof snippets;

const hostingNotes: Record<Kind, string> = {
  Tag: 'The tag works in pages of the site that serves the script. For another site, the script’s host must send the CORS header “Access-Control-Allow-Origin: *”; an iframe needs none.',
  Iframe:
    'An iframe works on any site, and needs no special headers. It is as wide as its place, and its panels scroll where they lack room.',
};

const styles = css`
  dialog { width: calc(max(var(--preview), 640px) + 300px); max-width: calc(100vw - 24px); }
  dialog[open] { display: flex; flex-direction: column; gap: 12px; }
  .columns { display: grid; grid-template-columns: minmax(0, 1fr) 220px; gap: 20px; align-items: start; }
  /* The snippet and its buttons stay in sight below a tall preview. */
  @media (min-width: 701px) and (min-height: 600px) {
    .columns { overflow: auto; scrollbar-width: thin; }
    .columns > :first-child { position: sticky; top: 0; }
  }
  .choices .field { grid-template-columns: 48px minmax(0, 1fr); }
  fieldset { margin: 0; padding: 0; border: 0; }
  legend { padding: 0; font-weight: 600; }
  h2 { font-size: 18px; }
  @media (max-width: 700px) {
    dialog { padding: 14px; }
    .columns { grid-template-columns: minmax(0, 1fr); }
  }
`;

class EmbedDialog extends LitElement {
  static override properties = { choices: { state: true }, kind: { state: true }, status: { state: true } };
  static override styles = [controlStyles, styles];

  private readonly editor: Editor;
  private readonly fragment: string;
  private readonly preview: Preview;
  private overlays: Record<string, string>;
  private panels: Record<string, string> = {};
  private choices: Choices;
  private kind: Kind = 'Tag';
  private status = '';

  constructor(stage: Stage, fragment: string) {
    super();
    const { editor } = stage;
    this.editor = editor;
    this.fragment = fragment;
    this.choices = firstChoices(stage);
    this.overlays = overlayTitles(editor);
    this.preview = new Preview(editor.scene, () => this.requestUpdate());
    // The preview shows why it could not load.
    this.preview.figure.ready.then(
      () => this.offerWhatItOpensWith(),
      () => {},
    );
  }

  /** The playground may stand at the end of the run, where little is drawn, or have another agent selected. */
  private offerWhatItOpensWith(): void {
    const { stage } = this.preview.figure;
    if (!stage) return;
    this.overlays = { ...this.overlays, ...overlayTitles(stage.editor) };
    this.panels = panelTitles(stage.editor);
    this.requestUpdate();
  }

  private get embedding(): Embedding {
    return {
      scene: this.editor.scene,
      fragment: this.fragment,
      attributes: attributesOf(this.choices, this.editor),
      site: new URL('.', location.href),
      height: this.preview.iframeHeight,
    };
  }

  private get dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector('dialog') as HTMLDialogElement;
  }

  protected override firstUpdated(): void {
    this.dialog.showModal();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('choices')) this.preview.show(this.embedding.attributes);
  }

  private async report(action: Promise<void>, success: string): Promise<void> {
    this.status = await action.then(() => success, messageOf);
  }

  private async copy(): Promise<void> {
    this.renderRoot.querySelector('textarea')?.select();
    await navigator.clipboard.writeText(snippets[this.kind](this.embedding));
  }

  private async save(): Promise<void> {
    const response = await fetch(new URL('embed/headoff-standalone.js', this.embedding.site));
    if (!response.ok)
      throw new Error(`The script could not be fetched: the server answered ${response.status}.`);
    const page = standalonePage(this.embedding, await response.text());
    download(fileName(this.editor, 'html'), new Blob([page], { type: 'text/html' }));
  }

  private renderGroup(
    legend: string,
    key: 'controls' | 'overlays' | 'panels' | 'flags',
    titles: Record<string, string>,
  ): TemplateResult {
    const chosen = this.choices[key];
    const toggle = (name: string) => {
      this.choices = {
        ...this.choices,
        [key]: chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name],
      };
    };
    const boxes = Object.entries(titles).map(([name, title]) => {
      const isIdle =
        key === 'controls' && editingControls.includes(name) && this.choices.flags.includes('readonly');
      return html`<label class="row"><input type="checkbox" .checked=${chosen.includes(name) && !isIdle} ?disabled=${isIdle}
        @change=${() => toggle(name)} />${title}</label>`;
    });
    return html`<fieldset ?hidden=${boxes.length === 0}><legend>${legend}</legend>${boxes}</fieldset>`;
  }

  private renderSelect(label: string, key: 'theme' | 'size', titles: Record<string, string>): TemplateResult {
    const choose = ({ target }: Event) => {
      this.choices = { ...this.choices, [key]: (target as HTMLSelectElement).value };
    };
    const option = ([value, title]: string[]) =>
      html`<option value=${value} .selected=${value === this.choices[key]}>${title}</option>`;
    return html`<label class="field">${label}<select @change=${choose}>${Object.entries(titles).map(option)}</select></label>`;
  }

  private renderChoices(): TemplateResult {
    return html`${this.renderSelect('Size', 'size', sizeTitles)} ${this.renderSelect('Theme', 'theme', themeTitles)}
      ${this.renderGroup('Controls', 'controls', controlTitles)}
      ${this.renderGroup('Behaviour', 'flags', flagTitles)}
      ${this.renderGroup('Overlays', 'overlays', this.overlays)}
      ${this.renderGroup('Panels', 'panels', this.panels)}`;
  }

  private renderOutput(): TemplateResult {
    const { embedding } = this;
    const tab = (kind: Kind) =>
      html`<button class="quiet" aria-pressed=${kind === this.kind} @click=${() => Object.assign(this, { kind, status: '' })}>${kind}</button>`;
    const localNote = html`<p class="muted small">
      This snippet points at this computer. For other readers, publish the site’s folder and embed
      from there, or save the HTML file, which needs nothing else.
    </p>`;
    return html`<div class="row wrap">
        ${tab('Tag')}${tab('Iframe')}<span class="grow muted small number" role="status">${this.status}</span>
        <button @click=${() => this.report(this.save(), 'Saved.')}>${icon(Download)}Save as one HTML file</button>
        <button class="primary" @click=${() => this.report(this.copy(), 'Copied.')}>${icon(Copy)}Copy</button>
      </div>
      <textarea readonly rows="3" aria-label="Snippet" .value=${snippets[this.kind](embedding)}></textarea>
      <p class="muted small">${hostingNotes[this.kind]}</p>
      ${isLocal(embedding.site) ? localNote : nothing}`;
  }

  protected override render(): TemplateResult {
    return html`<dialog aria-labelledby="title" ${styled({ '--preview': `${this.preview.width}px` })} @close=${() => this.remove()}>
      <div class="row"><h2 id="title" class="grow">Embed this scene</h2>${iconButton(X, 'Close', () => this.dialog.close())}</div>
      <div class="columns">
        ${this.preview.holder}
        <div class="stack choices">${this.renderChoices()}</div>
      </div>
      <div class="stack">${this.renderOutput()}</div>
    </dialog>`;
  }
}

define('headoff-embed-dialog', EmbedDialog);

export async function openEmbedDialog({ editor, stage, dialogs }: ActionContext): Promise<void> {
  editor.pause();
  dialogs.append(new EmbedDialog(stage, await linkOf(editor.engine, editor.scene)));
}
