import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { Copy, Download, X } from 'lucide';
import { messageOf } from '../../../wasm/engine/error';
import type { Editor } from '../../editor/editor';
import type { SceneElement } from '../../element/scene-element';
import { controlStyles } from '../../panels/styles';
import { define, download, icon, iconButton } from '../../panels/widgets';
import { roles } from '../../render/roles';
import { type ActionContext, fileName } from '../action';
import { linkOf } from '../big-scenes';
import {
  attributesOf,
  type Choices,
  controlTitles,
  firstChoices,
  flagTitles,
  overlayTitles,
} from './choices';
import { type Embedding, iframeSnippet, isLocal, standalonePage, tagSnippet } from './snippets';

const snippets = { Tag: tagSnippet, Iframe: iframeSnippet };
type Kind = keyof typeof snippets;

const styles = css`
  dialog { width: 940px; max-width: calc(100vw - 24px); }
  .columns { display: grid; grid-template-columns: minmax(0, 1fr) 210px; gap: 20px; margin: 12px 0; }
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
  private readonly first: Choices;
  private readonly preview = document.createElement('headoff-scene');
  private overlays: Record<string, string>;
  private choices: Choices;
  private kind: Kind = 'Tag';
  private status = '';

  constructor(editor: Editor, fragment: string) {
    super();
    this.editor = editor;
    this.fragment = fragment;
    this.first = firstChoices(roles, editor);
    this.choices = this.first;
    this.overlays = overlayTitles(editor);
    this.preview.scene = editor.scene;
    // The preview shows why it could not load.
    this.preview.ready.then(
      () => this.offerOpeningOverlays(),
      () => {},
    );
  }

  /** The playground may stand at the end of the run, where little is drawn. */
  private offerOpeningOverlays(): void {
    const { stage } = this.preview as SceneElement;
    if (stage) this.overlays = { ...this.overlays, ...overlayTitles(stage.editor) };
    this.requestUpdate();
  }

  private get embedding(): Embedding {
    const attributes = attributesOf(this.choices, this.first);
    return {
      scene: this.editor.scene,
      fragment: this.fragment,
      attributes,
      site: new URL('.', location.href),
    };
  }

  private get dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector('dialog') as HTMLDialogElement;
  }

  protected override firstUpdated(): void {
    this.dialog.showModal();
  }

  protected override willUpdate(): void {
    const { attributes } = this.embedding;
    for (const name of ['controls', 'overlays', 'theme', ...Object.keys(flagTitles)]) {
      if (name in attributes) this.preview.setAttribute(name, attributes[name]);
      else this.preview.removeAttribute(name);
    }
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
    key: 'controls' | 'overlays' | 'flags',
    titles: Record<string, string>,
  ): TemplateResult {
    const chosen = this.choices[key];
    const toggle = (name: string) => {
      this.choices = {
        ...this.choices,
        [key]: chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name],
      };
    };
    const boxes = Object.entries(titles).map(
      ([name, title]) =>
        html`<label class="row"><input type="checkbox" .checked=${chosen.includes(name)} @change=${() => toggle(name)} />${title}</label>`,
    );
    return html`<fieldset ?hidden=${boxes.length === 0}><legend>${legend}</legend>${boxes}</fieldset>`;
  }

  private renderChoices(): TemplateResult {
    const setTheme = ({ target }: Event) => {
      this.choices = { ...this.choices, theme: (target as HTMLSelectElement).value };
    };
    return html`${this.renderGroup('Controls', 'controls', controlTitles)}
      ${this.renderGroup('Overlays', 'overlays', this.overlays)}
      ${this.renderGroup('Behaviour', 'flags', flagTitles)}
      <label class="row">Theme
        <select class="grow" @change=${setTheme}>
          <option value="auto">The reader’s</option><option value="light">Light</option><option value="dark">Dark</option>
        </select>
      </label>`;
  }

  private renderOutput(): TemplateResult {
    const { embedding } = this;
    const tab = (kind: Kind) =>
      html`<button class="quiet" aria-pressed=${kind === this.kind} @click=${() => Object.assign(this, { kind, status: '' })}>${kind}</button>`;
    const localNote = html`<p class="muted small">
      This snippet points at this computer. For other readers, put the site’s folder on any web host and embed
      from there, or save the HTML file, which needs nothing else.
    </p>`;
    return html`<div class="row wrap">
        ${tab('Tag')}${tab('Iframe')}<span class="grow muted small number" role="status">${this.status}</span>
        <button @click=${() => this.report(this.save(), 'Saved.')}>${icon(Download)}Save as one HTML file</button>
        <button class="primary" @click=${() => this.report(this.copy(), 'Copied.')}>${icon(Copy)}Copy</button>
      </div>
      <textarea readonly rows="4" aria-label="Snippet" .value=${snippets[this.kind](embedding)}></textarea>
      ${isLocal(embedding.site) ? localNote : nothing}`;
  }

  protected override render(): TemplateResult {
    return html`<dialog aria-labelledby="title" @close=${() => this.remove()}>
      <div class="row"><h2 id="title" class="grow">Embed this scene</h2>${iconButton(X, 'Close', () => this.dialog.close())}</div>
      <div class="columns"><div>${this.preview}</div><div class="stack">${this.renderChoices()}</div></div>
      <div class="stack">${this.renderOutput()}</div>
    </dialog>`;
  }
}

define('headoff-embed-dialog', EmbedDialog);

export async function openEmbedDialog({ editor, dialogs }: ActionContext): Promise<void> {
  editor.pause();
  dialogs.append(new EmbedDialog(editor, await linkOf(editor.engine, editor.scene)));
}
