// A preview of a file as a map, in which the user settles how it is to be read.
import { html, LitElement, nothing, svg } from 'lit';
import { counted } from '../../../wasm/engine/counted';
import { messageOf } from '../../../wasm/engine/error';
import { baseName } from '../../../wasm/import/companions';
import { noteSameness } from '../../../wasm/import/complete';
import type { Question, Reading, Source } from '../../../wasm/import/source';
import type { ImportOptions } from '../../../wasm/import/types';
import { quoteAll } from '../../../wasm/import/words';
import { controlStyles, tokens } from '../../panels/styles';
import { define, styled } from '../../panels/widgets';
import type { Underlay } from '../../render/picture';
import { type Change, checkbox, controlsFor } from './controls';
import { underlayOf } from './level-picture';
import { drawPreview } from './preview';
import { readFiles } from './read-files';
import { dialogStyles } from './styles';
import { TrialImport } from './trial-import';

interface Accepted {
  reading: Reading;
  underlay?: Underlay;
}

const mostFileButtons = 4;

class ImportDialog extends LitElement {
  static override styles = [tokens, controlStyles, dialogStyles];

  private wallCount = 0;
  private drawn?: Reading;
  private showsPicture = true;
  /** The missing file that the picker has been opened for. */
  private wantedPath?: string;
  private fileFailure = '';
  private accepted?: Accepted;

  constructor(
    private readonly fileName: string,
    private readonly trial: TrialImport,
    private readonly done: (result: Accepted | undefined) => void,
  ) {
    super();
  }

  private get picture(): HTMLCanvasElement | undefined {
    return this.showsPicture ? this.trial.picture : undefined;
  }

  private get isReady(): boolean {
    const { reading } = this.trial;
    return reading !== undefined && !reading.question;
  }

  private refresh(): void {
    this.fileFailure = '';
    void this.trial.refresh().then(() => this.requestUpdate());
    this.requestUpdate();
  }

  private readonly change: Change = (options) => {
    this.trial.change(options);
    this.refresh();
  };

  private reset(): void {
    this.trial.reset();
    this.refresh();
  }

  /** A file that was asked for by its path goes under that path, since another may have the same name. */
  private async addFiles(list: FileList | null | undefined, path?: string): Promise<void> {
    try {
      const files = await readFiles([...(list ?? [])]);
      const contents = Object.values(files);
      this.change({ files: path && contents.length === 1 ? { [path]: contents[0] } : files });
    } catch (error) {
      this.fileFailure = messageOf(error);
      this.requestUpdate();
    }
  }

  private pickFiles(path?: string): void {
    const picker = this.renderRoot.querySelector<HTMLInputElement>('input[type="file"]');
    if (!picker) return;
    this.wantedPath = path;
    picker.value = '';
    picker.click();
  }

  /** What happens in the dialog is not for the page behind it, which has shortcuts and takes drops. */
  private readonly keep = (event: Event) => event.stopPropagation();

  private readonly drag = (event: DragEvent) => {
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'drop') void this.addFiles(event.dataTransfer?.files);
  };

  private async accept(): Promise<void> {
    await this.trial.refresh();
    const { reading } = this.trial;
    if (!reading || reading.question) return;
    const { picture } = this;
    this.accepted = { reading, underlay: picture && underlayOf(picture, reading.map.rows[0].length) };
    this.close();
  }

  private close(): void {
    this.renderRoot.querySelector('dialog')?.close();
  }

  private closed(): void {
    this.remove();
    this.done(this.accepted);
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('dialog')?.showModal();
    if (!this.isReady) this.renderRoot.querySelector('h2')?.focus();
  }

  protected override updated(): void {
    const { reading } = this.trial;
    const canvas = this.renderRoot.querySelector<HTMLCanvasElement>('.cells');
    if (!canvas || !reading || this.drawn === reading) return;
    this.drawn = reading;
    this.wallCount = drawPreview(canvas, reading.map);
    this.requestUpdate();
  }

  private renderMap({ map: { rows }, agents = [], doors = [], shapes = [] }: Reading) {
    const [width, height] = [rows[0].length, rows.length];
    const trips = agents.map(({ at: [x, y], task }) => {
      const [goalX, goalY] = task?.to ?? [x, y];
      return svg`<line x1=${x} y1=${y} x2=${goalX} y2=${goalY} /><line class="start" x1=${x} y1=${y} x2=${x} y2=${y} />`;
    });
    const gates = doors.map(({ at: [x, y] }) => svg`<rect x=${x - 0.5} y=${y - 0.5} width="1" height="1" />`);
    const outlines = shapes.map(
      ({ at, points }) => svg`<polygon transform="translate(${String(at)})" points=${points.join(' ')} />`,
    );
    this.picture?.classList.add('picture');
    return html`<div class="map" ${styled({ '--shape': String(width / height) })}>
      ${this.picture ?? nothing}
      <canvas role="img" aria-label="Preview of the map" class="cells ${Math.max(width, height) <= 320 ? 'coarse' : ''}"></canvas>
      <svg viewBox="-0.5 -0.5 ${width} ${height}" aria-hidden="true">${outlines}${gates}${trips}</svg>
    </div>`;
  }

  private renderQuestion({ error, answers }: Question) {
    return html`<div class="ask row wrap">
      <p>${error.message}</p>
      ${answers.map(({ label, options }) => html`<button @click=${() => this.change(options)}>${label}</button>`)}
    </div>`;
  }

  private pictureNotes(): string[] {
    const { reading, images, isTooLargeToPicture } = this.trial;
    const lacking = reading?.art?.images.filter((path) => !images.has(path)) ?? [];
    if (isTooLargeToPicture) return images.size > 0 ? ['A level of over 512 × 512 tiles is not drawn.'] : [];
    return lacking.length > 0
      ? [`Add ${quoteAll(lacking.map(baseName))} to see the level's own picture.`]
      : [];
  }

  private renderMessages() {
    const { reading, choices } = this.trial;
    const failure = this.fileFailure || this.trial.failure;
    const { question, notes = [] } = reading ?? {};
    const missing = choices.missing?.slice(0, mostFileButtons) ?? [];
    const listed = [...(question ? [] : notes), ...this.pictureNotes()];
    const isUrgent = failure || question || (reading && noteSameness(reading).length > 0);
    return html`<div class="messages stack ${isUrgent ? 'urgent' : ''}" aria-live="polite" tabindex="0">
      ${failure ? html`<p class="why bad">${failure}</p>` : nothing}
      ${question ? this.renderQuestion(question) : nothing}
      <div class="row wrap" ?hidden=${missing.length === 0}>
        ${missing.map((path) => html`<button @click=${() => this.pickFiles(path)}>Find ${path}…</button>`)}
      </div>
      <ul class="muted small">${listed.map((note) => html`<li>${note}</li>`)}</ul>
    </div>`;
  }

  private renderControls() {
    const { files, level, ...chosen } = this.trial.options;
    const show = (isShown: boolean) => {
      this.showsPicture = isShown;
      this.requestUpdate();
    };
    return html`<div class="controls stack">
      ${controlsFor(this.trial, this.change)}
      ${this.trial.picture ? checkbox("Show the level's picture", this.showsPicture, show) : nothing}
      <button class="quiet undo" ?hidden=${Object.keys(chosen).length === 0} @click=${this.reset}>Reset the choices</button>
    </div>`;
  }

  private renderFooter() {
    const { choices, failure } = this.trial;
    const takesFiles = choices.missing?.length || failure || this.pictureNotes().length > 0;
    const picked = ({ target }: Event) => this.addFiles((target as HTMLInputElement).files, this.wantedPath);
    return html`<footer class="row">
      <span class="grow">
        <button ?hidden=${!takesFiles} @click=${() => this.pickFiles()}>Add files…</button>
        <input type="file" multiple hidden @change=${picked} />
        </span>
      <button @click=${this.close}>Cancel</button>
      <button class="primary" autofocus ?disabled=${!this.isReady} @click=${this.accept}>Import</button>
    </footer>`;
  }

  protected override render() {
    const { reading: latest, source } = this.trial;
    const reading = latest?.question?.error.field === 'files' ? undefined : latest;
    const rows = reading?.map.rows;
    const shapes = reading?.shapes ? ` · ${counted(reading.shapes.length, 'shape')}` : '';
    const size = rows
      ? ` · ${rows[0].length} × ${rows.length} cells · ${counted(this.wallCount, 'wall')}`
      : '';
    return html`<dialog aria-labelledby="title" @close=${this.closed} @keydown=${this.keep} @paste=${this.keep}
      @dragenter=${this.drag} @dragover=${this.drag} @drop=${this.drag}>
      <header>
        <h2 id="title" tabindex="-1">Import ${this.fileName}</h2>
        <p class="muted summary">${source.format}${size}${shapes}</p>
      </header>
      <div class="body">
        <div class="frame">${reading ? this.renderMap(reading) : nothing}</div>
        ${this.renderMessages()}
        ${this.renderControls()}
      </div>
      ${this.renderFooter()}
    </dialog>`;
  }
}

define('headoff-import', ImportDialog);

/** Undefined when the user cancels. */
export async function askHowToImport(
  fileName: string,
  source: Source,
  files: ImportOptions['files'],
): Promise<Accepted | undefined> {
  const trial = new TrialImport(source, files);
  await trial.refresh();
  return new Promise((resolve) => document.body.append(new ImportDialog(fileName, trial, resolve)));
}
