import { HeadoffError, messageOf } from '../../wasm/engine/error';
import type { Edit, Point, Report, Scene } from '../../wasm/engine/scene-types';
import type { Editor } from '../editor/editor';
import { scoresAt, scoresOf } from '../editor/scores';
import { svgOf } from '../render/shot';
import { measureWidth } from '../render/text';
import { Figure } from './figure';
import { outlineOf } from './proportions';
import { figureEngine, peekScene, readSource } from './source';
import type { Stage } from './stage';
import type { HeadoffSceneElement, ScoreRow } from './types';

/** How far from the viewport an element starts to load. */
const nearMargin = '400px';

/** A promise that can be settled from outside, and that nobody has to listen to. */
class Readiness {
  settled = false;
  settle: (error?: unknown) => void = () => {};
  readonly promise = new Promise<void>((resolve, reject) => {
    this.settle = (error) => {
      this.settled = true;
      if (error) reject(error);
      else resolve();
    };
  });

  constructor() {
    this.promise.catch(() => {});
  }
}

/** The half of `<headoff-scene>` that loads, releases, and answers scripts. types.ts documents it. */
export class SceneElement extends Figure implements HeadoffSceneElement {
  static override properties = { src: { reflect: true }, link: { reflect: true } };

  src?: string | null;
  link?: string | null;
  /** What was set or asked for while nothing was loaded, or left behind on removal. */
  private pending: { scene?: Scene; isValid?: boolean; time?: number; playing?: boolean } = {};
  private readiness = new Readiness();
  private approach?: IntersectionObserver;
  private near = false;
  /** Only the latest load may finish. */
  private loads = 0;

  get ready(): Promise<void> {
    return this.readiness.promise;
  }

  get scene(): Scene | undefined {
    return structuredClone(this.stage?.editor.scene ?? this.pending.scene);
  }

  set scene(scene: Scene) {
    if (this.stage) {
      this.editor.applyOpening(this.editor.engine.readScene(scene));
      return;
    }
    this.adopt(structuredClone(scene), false);
  }

  /** The first scene. The playground has validated its own, and a big one is slow to read twice. */
  adopt(scene: Scene, isValid = true): void {
    Object.assign(this.pending, { scene, isValid });
    this.reserveHeight(scene);
    this.reload();
  }

  get time(): number {
    return this.stage?.editor.time ?? this.pending.time ?? 0;
  }

  get playing(): boolean {
    return this.stage?.editor.playing ?? this.pending.playing ?? false;
  }

  play(): void {
    if (this.stage) this.editor.resume();
    else this.pending.playing = true;
  }

  pause(): void {
    if (this.stage) this.editor.pause();
    else this.pending.playing = false;
  }

  seek(seconds: number): void {
    if (typeof seconds !== 'number' || Number.isNaN(seconds))
      throw new HeadoffError('invalid', 'time', 'The time must be a number of seconds.');
    if (this.stage) this.editor.seek(seconds);
    else this.pending.time = seconds;
  }

  edit(...edits: Edit[]): void {
    this.editor.applyEdits(edits);
  }

  revise(scene: Scene): void {
    this.editor.applyRevision(this.editor.engine.readScene(scene));
  }

  report(): Report {
    this.editor.settle();
    return this.editor.run.report();
  }

  scores({ until }: { until?: number } = {}): ScoreRow[] {
    this.editor.settle();
    const scores = until === undefined ? scoresOf(this.editor) : scoresAt(this.editor, until);
    return scores.map(({ variantIndex: _, ...row }) => row);
  }

  colourOf(agent: string, variant?: number): string {
    const exists = variant !== undefined && variant in this.editor.player.variants;
    return this.editor.colourOf(agent, exists ? variant : undefined);
  }

  cellToClient(cell: Point): Point {
    this.loaded.measure();
    return this.loaded.view.cellToClient(cell);
  }

  toSVG(): string {
    const { loaded } = this;
    // Attributes and styles that were set a moment ago count too.
    this.performUpdate();
    this.restyle();
    return svgOf(loaded.shot(), this.editor.scene, measureWidth);
  }

  private get loaded(): Stage {
    if (!this.stage)
      throw new HeadoffError('load', 'ready', 'The scene is not loaded yet; wait for `ready` first.');
    return this.stage;
  }

  private get editor(): Editor {
    return this.loaded.editor;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A scene set before the element was defined would hide the accessor.
    const early = Object.getOwnPropertyDescriptor(this, 'scene');
    if (early && Reflect.deleteProperty(this, 'scene')) this.scene = early.value;
    if (!this.hasUpdated && !this.src && !this.link)
      this.reserveHeight(this.pending.scene ?? peekScene(this));
    this.approach = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.comeNear(),
      { rootMargin: nearMargin },
    );
    this.approach.observe(this);
    addEventListener('beforeprint', this.comeNear);
  }

  private readonly comeNear = (): void => {
    if (this.near) return;
    this.approach?.disconnect();
    this.near = true;
    this.reload();
  };

  override disconnectedCallback(): void {
    const editor = this.stage?.editor;
    if (editor) this.pending = { scene: editor.scene, time: editor.time, playing: editor.player.playing };
    this.approach?.disconnect();
    removeEventListener('beforeprint', this.comeNear);
    this.near = false;
    this.reload();
    super.disconnectedCallback();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    if ((name !== 'src' && name !== 'link') || value === old || !this.hasUpdated) return;
    this.pending = {};
    this.reload();
  }

  private reserveHeight(scene: Partial<Scene> | undefined): void {
    this.outline = outlineOf(scene) ?? this.outline;
    this.requestUpdate();
  }

  private reload(): void {
    if (this.readiness.settled) this.readiness = new Readiness();
    this.vacant = false;
    this.requestUpdate();
    const turn = ++this.loads;
    const isCurrent = () => turn === this.loads;
    if (!this.near) return;
    this.load(isCurrent).catch((error) => {
      if (isCurrent()) this.fail(error);
    });
  }

  private async load(isCurrent: () => boolean): Promise<void> {
    const engine = figureEngine();
    const isValid = !this.pending.scene || this.pending.isValid;
    const [loadedEngine, scene] = await Promise.all([engine, this.pending.scene ?? readSource(this)]);
    await loadedEngine.prepareFor(scene);
    if (!isCurrent()) return;
    this.vacant = !scene;
    if (!scene) return this.requestUpdate();
    this.failure = undefined;
    if (this.stage) this.editor.applyOpening(scene);
    else this.listenTo(this.openStage(loadedEngine, isValid ? scene : loadedEngine.readScene(scene)));
    const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const { time = 0, playing = this.autoplay && !calm } = this.pending;
    this.pending = {};
    this.editor.seek(time);
    if (playing) this.editor.resume();
    if (this.fullpage) this.reserveHeight(scene);

    await this.loadParts();
    await this.updateComplete;
    if (!isCurrent()) return;
    this.loaded.measure();
    this.editor.update(0, () => false);
    this.loaded.draw();
    this.readiness.settle();
  }

  private listenTo({ editor, view }: Stage): void {
    editor.on('scene', () => this.tell('headoff-change'));
    editor.on('frame', () => this.tell('headoff-frame'));
    editor.on('view', () => this.tell('headoff-view', view.camera.describe(editor.terrain)));
    editor.on('finish', () => this.tell('headoff-finish'));
    editor.on('event', (event, index) =>
      this.tell('headoff-event', { ...event, variant: editor.player.variants[index]?.label ?? '' }),
    );
    editor.on('open', () => this.reserveHeight(editor.scene));
    // A figure keeps its height through edits, or the host's page would jump.
    editor.on('scene', () => this.fullpage && this.reserveHeight(editor.scene));
  }

  private fail(error: unknown): void {
    if (this.stage) this.editor.say(messageOf(error), 'error');
    else this.failure = messageOf(error);
    this.requestUpdate();
    this.readiness.settle(error);
    this.tell('headoff-error', error);
  }

  private tell(type: string, detail: unknown = null): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
