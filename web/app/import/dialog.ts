// A preview of a file as a map, in which the user settles how it is to be read.
import { html, LitElement, nothing, svg } from 'lit';
import { type HeadoffError, messageOf } from '../../../wasm/engine/error';
import type { Choices, Reading, Source } from '../../../wasm/import/source';
import type { ImportOptions, ImportResult } from '../../../wasm/import/types';
import { count } from '../../../wasm/import/words';
import { controlStyles, tokens } from '../../panels/styles';
import { define, styled } from '../../panels/widgets';
import { type Change, controlsFor } from './controls';
import { drawPreview } from './preview';
import { readFiles } from './read-files';
import { dialogStyles } from './styles';

/** A picture is first shown at about this many cells along its longer side. */
const cellsAcrossPicture = 256;

class ImportDialog extends LitElement {
  static override styles = [tokens, controlStyles, dialogStyles];

  private choices: Choices = {};
  private reading?: Reading;
  private failure = '';
  private wallCount = 0;
  private drawn?: Reading;
  private isReading = false;
  private accepted = false;

  constructor(
    private readonly fileName: string,
    private readonly source: Source,
    private options: ImportOptions,
    private readonly done: (result: ImportResult | undefined) => void,
  ) {
    super();
  }

  /** Reads until it has caught up with the options, so a dragged slider never queues work. */
  async refresh(): Promise<void> {
    if (this.isReading) return;
    this.isReading = true;
    for (let read: ImportOptions | undefined; read !== this.options; ) {
      read = this.options;
      try {
        this.reading = await this.source.read(read);
        this.choices = this.reading.choices;
        this.failure = '';
      } catch (error) {
        this.reading = undefined;
        this.failure = messageOf(error);
      }
    }
    this.isReading = false;
    this.requestUpdate();
  }

  private readonly change: Change = (options) => {
    this.options = { ...this.options, ...options };
    void this.refresh();
    this.requestUpdate();
  };

  private async addFiles(files: FileList | null | undefined): Promise<void> {
    try {
      this.change({ files: { ...this.options.files, ...(await readFiles([...(files ?? [])])) } });
    } catch (error) {
      this.failure = messageOf(error);
      this.requestUpdate();
    }
  }

  /** What happens in the dialog is not for the page behind it, which has shortcuts and takes drops. */
  private readonly keep = (event: Event) => event.stopPropagation();

  private readonly drag = (event: DragEvent) => {
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') void this.addFiles(event.dataTransfer?.files);
  };

  private close(accepted: boolean): void {
    this.accepted = accepted;
    this.renderRoot.querySelector('dialog')?.close();
  }

  private closed(): void {
    this.remove();
    this.done(this.accepted ? this.reading : undefined);
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('dialog')?.showModal();
  }

  protected override updated(): void {
    const canvas = this.renderRoot.querySelector('canvas');
    if (!canvas || !this.reading || this.drawn === this.reading) return;
    this.drawn = this.reading;
    this.wallCount = drawPreview(canvas, this.reading.map);
    this.requestUpdate();
  }

  private renderMap({ map: { rows }, agents = [] }: Reading) {
    const [width, height] = [rows[0].length, rows.length];
    const trips = agents.map(({ at: [x, y], task }) => {
      const [goalX, goalY] = task?.to ?? [x, y];
      return svg`<line x1=${x} y1=${y} x2=${goalX} y2=${goalY} /><line class="start" x1=${x} y1=${y} x2=${x} y2=${y} />`;
    });
    return html`<div class="map" ${styled({ '--shape': String(width / height) })}>
      <canvas role="img" aria-label="Preview of the map" class=${Math.max(width, height) <= 320 ? 'coarse' : ''}></canvas>
      <svg viewBox="-0.5 -0.5 ${width} ${height}" aria-hidden="true">${trips}</svg>
    </div>`;
  }

  private renderQuestion({ field, message }: HeadoffError) {
    const candidates = field === 'layers' || field === 'walls' ? this.choices[field] : undefined;
    const ticked = candidates?.filter(({ chosen }) => chosen).map(({ name }) => name);
    return html`<div class="ask row wrap">
      <p>${message}</p>
      <button ?hidden=${!ticked} @click=${() => this.change({ [field]: ticked })}>
        ${ticked?.length ? 'Those that are ticked' : 'None of them'}
      </button>
    </div>`;
  }

  private renderMessages() {
    const { question, notes = [] } = this.reading ?? {};
    return html`<div class="messages stack" aria-live="polite">
      ${this.failure ? html`<p class="why bad">${this.failure}</p>` : nothing}
      ${question ? this.renderQuestion(question) : nothing}
      ${question ? nothing : html`<ul class="muted small">${notes.map((note) => html`<li>${note}</li>`)}</ul>`}
    </div>`;
  }

  private renderFooter() {
    const picker = () => this.renderRoot.querySelector<HTMLInputElement>('input[type="file"]');
    const lacksFiles = Boolean(this.choices.missing?.length || this.failure);
    const isReady = this.reading && !this.reading.question;
    return html`<footer class="row">
      <span class="grow">
        <button ?hidden=${!lacksFiles} @click=${() => picker()?.click()}>Add files…</button>
        <input type="file" multiple hidden @change=${() => this.addFiles(picker()?.files)} />
      </span>
      <button @click=${() => this.close(false)}>Cancel</button>
      <button class="primary" autofocus ?disabled=${!isReady} @click=${() => this.close(true)}>Import</button>
    </footer>`;
  }

  protected override render() {
    const rows = this.reading?.map.rows;
    const size = rows ? ` · ${rows[0].length} × ${rows.length} cells · ${count(this.wallCount, 'wall')}` : '';
    return html`<dialog aria-labelledby="title" @close=${this.closed} @keydown=${this.keep} @paste=${this.keep}
      @dragenter=${this.drag} @dragover=${this.drag} @drop=${this.drag}>
      <header>
        <h2 id="title">Import ${this.fileName}</h2>
        <p class="muted summary">${this.source.format}${size}</p>
      </header>
      <div class="body">
        <div class="frame">${this.reading ? this.renderMap(this.reading) : nothing}</div>
        <div class="controls stack">${controlsFor(this.choices, this.options, this.change)}</div>
        ${this.renderMessages()}
      </div>
      ${this.renderFooter()}
    </dialog>`;
  }
}

define('headoff-import', ImportDialog);

/** Undefined when the user cancels. */
export function askHowToImport(
  fileName: string,
  source: Source,
  files: ImportOptions['files'],
): Promise<ImportResult | undefined> {
  const cellSize = source.pixels && Math.ceil(Math.max(...source.pixels) / cellsAcrossPicture);
  return new Promise((resolve) => {
    const dialog = new ImportDialog(fileName, source, cellSize ? { files, cellSize } : { files }, resolve);
    void dialog.refresh().then(() => document.body.append(dialog));
  });
}
