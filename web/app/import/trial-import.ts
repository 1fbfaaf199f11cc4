// A file with the options chosen so far, and what they give.
import { messageOf } from '../../../wasm/engine/error';
import type { Choices, Reading, Source } from '../../../wasm/import/source';
import type { ImportOptions } from '../../../wasm/import/types';
import { drawLevel, type Images, loadImages, mostPicturedCells } from './level-picture';

const areaOf = ({ map: { rows }, choices }: Reading) =>
  (rows.length * rows[0].length) / (choices.subdivide ?? 1) ** 2;

export class TrialImport {
  options: ImportOptions;
  /** Those of the last reading that worked, so that a bad choice can be taken back. */
  choices: Choices = {};
  reading?: Reading;
  failure = '';
  images: Images = new Map();
  picture?: HTMLCanvasElement;
  private running?: Promise<void>;
  private lastRead?: ImportOptions;
  private suggested: ImportOptions = {};
  private suggestedFor?: ImportOptions['files'];
  private pictured: unknown[] = [];

  constructor(
    readonly source: Source,
    files: ImportOptions['files'],
  ) {
    this.options = { files };
  }

  /** What the user has chosen, over what suits the file. */
  get settings(): ImportOptions {
    return { ...this.suggested, ...this.options };
  }

  get isTooLargeToPicture(): boolean {
    return this.reading !== undefined && areaOf(this.reading) > mostPicturedCells;
  }

  /** Roles and files are added to the earlier ones. Another level has other layers and objects. */
  change({ roles, files, ...others }: ImportOptions): void {
    if (others.level !== undefined) this.reset();
    const { options } = this;
    this.options = {
      ...options,
      ...others,
      ...(roles && { roles: { ...options.roles, ...roles } }),
      ...(files && { files: { ...options.files, ...files } }),
    };
  }

  reset(): void {
    const { files, level } = this.options;
    this.options = { files, level };
  }

  /** Reads until it has caught up with the options, so a dragged slider never queues work. */
  refresh(): Promise<void> {
    this.running ??= this.catchUp().finally(() => {
      this.running = undefined;
    });
    return this.running;
  }

  private async catchUp(): Promise<void> {
    while (this.lastRead !== this.options) {
      this.lastRead = this.options;
      try {
        await this.read();
        this.failure = '';
      } catch (error) {
        this.reading = undefined;
        this.failure = messageOf(error);
      }
    }
  }

  private async read(): Promise<void> {
    const { files, level } = this.options;
    if (files !== this.suggestedFor) this.suggested = (await this.source.suggest?.(files)) ?? {};
    this.suggestedFor = files;
    const reading = await this.source.read(this.settings);
    this.reading = reading;
    this.choices = reading.choices;

    const { rows } = reading.map;
    const subject = [files, level, rows.length, rows[0].length, ...reading.origin];
    if (subject.every((part, at) => part === this.pictured[at])) return;
    this.images = await loadImages(reading.art, files);
    const canPicture = this.images.size > 0 && !this.isTooLargeToPicture;
    this.picture = canPicture ? await drawLevel(reading, this.images) : undefined;
    this.pictured = subject;
  }
}
