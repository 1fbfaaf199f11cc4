import type { EngineInternals } from '../../wasm/api/internal';
import { HeadoffError } from '../../wasm/engine/error';
import type { Scene } from '../../wasm/engine/scene-types';
import { Editor } from '../editor/editor';
import { moveMode } from '../editor/move';
import { refusalOf } from '../editor/refusals';
import type { Tool } from '../editor/tool';
import { wake } from '../player/frame-loop';
import type { Shot } from '../render/shot';
import type { Theme } from '../render/theme';
import { KeyboardInput } from './keyboard-input';
import { MapView } from './map-view';
import { PointerInput } from './pointer-input';

/** The author's choices, read afresh whenever they are needed. */
export interface StageOptions {
  canvas: HTMLCanvasElement;
  ownsPage(): boolean;
  interactive(): boolean;
  draws(): boolean;
  hasTools(): boolean;
  loops(): boolean;
  theme(onPaper: boolean): Theme;
  overlays(): string[] | undefined;
  announce(text: string): void;
  drawn(): void;
}

const loopRestSeconds = 1.8;
/** About 300 dots to the inch. */
const printDensity = 3;

/** All that a loaded element holds, so that removing the element can release it in one go. */
export class Stage {
  readonly editor: Editor;
  readonly view: MapView;
  readonly keyboard: KeyboardInput;
  /** Undefined until the reader picks one from the toolbar. */
  tool?: Tool;
  private readonly options: StageOptions;
  private readonly lifetime = new AbortController();
  private visible = true;
  private rested = 0;
  private sceneOverlays?: string[];

  constructor(engine: EngineInternals, scene: Scene, options: StageOptions) {
    this.options = options;
    this.editor = new Editor(engine, scene);
    this.view = new MapView(options.canvas, this.editor);
    this.keyboard = new KeyboardInput(this.view, options.announce);
    const toolTakesTouch = () => this.tool !== undefined && this.tool.name !== 'move';
    new PointerInput(this.view, { ...options, toolTakesTouch }, this.lifetime.signal);
    this.sceneOverlays = scene.view?.overlays;
    this.editor.on('redraw', () => wake(this.animate));
    this.editor.on('scene', () => {
      this.sceneOverlays = this.editor.scene.view?.overlays;
    });
    this.editor.on('open', () => {
      this.view.switched.clear();
      this.view.fit();
    });
    this.pickTool(undefined);
    this.watchScreen();
    this.measure();
  }

  pickTool(tool: Tool | undefined): void {
    this.tool = tool;
    this.view.driver.use(tool?.start ?? ((context) => moveMode(context, this.options.draws())));
  }

  /** Takes up changed options. */
  refresh(): void {
    const theme = this.options.theme(this.view.density !== undefined);
    const changed = theme !== this.editor.theme;
    this.editor.theme = theme;
    this.editor.keepsRecording = !this.options.ownsPage();
    this.editor.locked = !this.options.interactive();
    this.editor.editsNotes = this.options.hasTools();
    if (changed) this.editor.emit('frame');
    if (!this.tool && !this.view.driver.busy) this.pickTool(undefined);
    wake(this.animate);
  }

  /** Reads the canvas's size now, for callers that cannot wait for the observer. */
  measure(): void {
    const { width, height } = getComputedStyle(this.options.canvas);
    this.view.size = { width: Number.parseFloat(width) || 1, height: Number.parseFloat(height) || 1 };
  }

  draw(): void {
    const { overlays, ownsPage, interactive } = this.options;
    this.view.draw(overlays() ?? this.sceneOverlays, ownsPage(), interactive());
    this.options.drawn();
  }

  /** What is on screen, for an export. */
  shot(pixelRatio?: number, editor = this.editor): Shot {
    const { overlays, ownsPage } = this.options;
    this.measure();
    editor.settle();
    return this.view.shot(overlays() ?? this.sceneOverlays, ownsPage(), pixelRatio, editor);
  }

  /** A page is printed without waiting for another frame. */
  private setPrinting(printing: boolean): void {
    this.view.density = printing ? printDensity : undefined;
    this.refresh();
    this.measure();
    this.draw();
  }

  private readonly animate = (seconds: number, hasTime: () => boolean): boolean => {
    if (this.lifetime.signal.aborted) return false;
    if (!this.visible && this.editor.player.settled) return false;
    const busy = this.advance(this.visible ? seconds : 0, hasTime);
    this.view.driver.frame();
    const resting = this.rest(seconds);
    this.draw();
    return busy || resting;
  };

  /** A run can meet a limit long after its scene was accepted. */
  private advance(seconds: number, hasTime: () => boolean): boolean {
    try {
      return this.editor.update(seconds, hasTime);
    } catch (error) {
      if (!(error instanceof HeadoffError)) throw error;
      this.editor.say(refusalOf(error, { scene: this.editor.scene }), 'error');
      this.editor.player.playing = false;
      return false;
    }
  }

  /** Waits at the end of a looping run, then starts it again. */
  private rest(seconds: number): boolean {
    const { player } = this.editor;
    const { driver } = this.view;
    const hasPlayedOut = player.playing && player.finished && player.tick > 0;
    const resting = this.options.loops() && hasPlayedOut && !driver.busy && !driver.unfinished;
    this.rested = resting ? this.rested + seconds : 0;
    if (this.rested > loopRestSeconds) this.editor.restart(false);
    return resting;
  }

  private watchScreen(): void {
    const { canvas } = this.options;
    const { signal } = this.lifetime;
    const sizes = new ResizeObserver(() => {
      this.measure();
      this.draw();
    });
    const sightings = new IntersectionObserver((entries) => {
      this.visible = entries[entries.length - 1].isIntersecting;
      wake(this.animate);
    });
    for (const observer of [sizes, sightings]) {
      observer.observe(canvas);
      signal.addEventListener('abort', () => observer.disconnect());
    }
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.refresh(), { signal });
    const print = matchMedia('print');
    print.addEventListener('change', () => this.setPrinting(print.matches), { signal });
    addEventListener('beforeprint', () => this.setPrinting(true), { signal });
    addEventListener('afterprint', () => this.setPrinting(false), { signal });
    if (print.matches) this.view.density = printDensity;
    document.fonts.addEventListener('loadingdone', () => wake(this.animate), { signal });
    const watchDensity = () => {
      wake(this.animate);
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, {
        signal,
        once: true,
      });
    };
    watchDensity();
  }

  dispose(): void {
    this.lifetime.abort();
    this.view.driver.cancel();
    this.editor.dispose();
    Object.assign(this.options.canvas, { width: 0, height: 0 });
  }
}
