import { html, LitElement, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import type { EngineInternals } from '../../wasm/api/internal';
import type { LaterPart } from '../../wasm/engine/load-parts';
import type { Scene } from '../../wasm/engine/scene-types';
import type { Tone } from '../editor/viewer';
import { controlStyles, tokens } from '../panels/styles';
import { darkTheme, lightTheme } from '../render/theme';
import { type FrameState, renderFrame } from './frame';
import { KeyRouting } from './key-routing';
import { layoutStyles } from './layout';
import { Caption, outcomesOf, reasonOf } from './outcomes';
import { PageStyle } from './page-style';
import { PlaygroundLink } from './playground-link';
import { areaShape, type Outline } from './proportions';
import { Sheet } from './sheet';
import { Stage } from './stage';
import type { Toolbar } from './toolbar';

const usualControls = 'play caption legend';
const pageControls = 'play speed zoom tools caption legend';
const messageSeconds = { note: 7, error: 15 };

const words = (text: string) =>
  text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);

const panelsOfEveryTask = words('inspector scene compare trials');
const plainKeys = words('format title description topic seed map agents inputs compare view notes');

/** Whether it has doors, boxes or the like, which bring handles of their own. */
function hasFurtherKeys(scene: Scene): boolean {
  const keys = [
    ...Object.keys(scene),
    ...(scene.inputs ?? []).flatMap((input) => ('key' in input ? input.key : [])),
  ];
  return keys.some((key) => !plainKeys.includes(key));
}

/** Those that a figure shows unless its author chooses. */
export function panelsOf({ view, compare }: Scene): string[] {
  return [...new Set([...(view?.panels ?? []), ...(compare ? ['scoreboard'] : [])])];
}

/** The half of `<headoff-scene>` that shows a loaded scene: its attributes, controls and keys. */
export class Figure extends LitElement {
  static override styles = [tokens, controlStyles, layoutStyles];
  static override properties: PropertyDeclarations = {
    controls: { reflect: true },
    overlays: { reflect: true },
    panels: { reflect: true },
    theme: { reflect: true },
    playground: { reflect: true },
    maxWidth: { attribute: 'max-width', reflect: true },
    frameless: { type: Boolean, reflect: true },
    autoplay: { type: Boolean, reflect: true },
    loop: { type: Boolean, reflect: true },
    readonly: { type: Boolean, reflect: true },
    fullpage: { type: Boolean, reflect: true },
  };

  controls?: string | null;
  overlays?: string | null;
  panels?: string | null;
  theme?: string | null;
  playground?: string | null;
  maxWidth?: string | null;
  frameless?: boolean;
  autoplay?: boolean;
  loop?: boolean;
  readonly?: boolean;
  fullpage?: boolean;

  /** Present from loading until removal. */
  stage?: Stage;
  protected failure?: string;
  protected vacant = false;
  /** The scene's proportions, as far as they are known before loading. */
  protected outline: Outline = { shape: 16 / 9, panes: 1 };
  private readonly canvas = document.createElement('canvas');
  private readonly playgroundLink = new PlaygroundLink(() => this.requestUpdate());
  private readonly captioner = new Caption();
  private readonly sheet = new Sheet(() => this.requestUpdate());
  private readonly pageStyle = new PageStyle(() => this.restyle());
  private toolbar?: Toolbar;
  /** In pixels. */
  private room = 0;
  private message?: FrameState['message'];
  private messageTimer?: ReturnType<typeof setTimeout>;
  private tone: FrameState['tone'];
  private announcement = '';
  private announcedOutcome?: string;
  private description = '';
  private scenePanels: string[] = [];
  private connection?: AbortController;

  private get controlNames(): string[] {
    return words(this.controls ?? (this.fullpage ? pageControls : usualControls));
  }

  private get widest(): number | undefined {
    return Number(String(this.maxWidth).replace(/px$/, '')) || undefined;
  }

  private get width(): number {
    return Math.min(this.room, this.widest ?? Infinity);
  }

  /** Without a frame its words stand on the page itself, so it must follow the page and not the system. */
  private get toneOfPage(): FrameState['tone'] {
    if (!this.frameless || this.theme === 'light' || this.theme === 'dark') return undefined;
    return this.pageStyle.isDark ? 'dark' : 'light';
  }

  private get isDark(): boolean {
    const tone = this.toneOfPage ?? this.theme;
    return tone === 'dark' || (tone !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches);
  }

  protected restyle(): void {
    this.stage?.refresh();
    this.tone = this.toneOfPage;
    this.requestUpdate();
  }

  /** Everything is stacked in one column. A whole page goes by its shape too, since it cannot grow downwards. */
  private get narrow(): boolean {
    if (!this.fullpage) return this.width < 760;
    return this.width < (innerHeight > this.width ? 1000 : 560);
  }

  private get panelNames(): FrameState['panels'] {
    if (typeof this.panels === 'string') return words(this.panels);
    return this.fullpage ? 'all' : this.scenePanels;
  }

  /** Its reader can ask for more of the engine than the scene needs. */
  private get offersEveryTask(): boolean {
    const panels = this.panelNames;
    if (panels === 'all' || this.controlNames.includes('tools')) return true;
    return panels.some((name) => panelsOfEveryTask.includes(name));
  }

  private get partsOfPanels(): LaterPart[] {
    const panels = this.panelNames;
    const parts: LaterPart[] = [];
    if (panels.includes('side-view') || panels.includes('code')) parts.push('bodies');
    if (panels.includes('mind')) parts.push('rest');
    return parts;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    const { signal } = this.connection;
    const widths = new ResizeObserver(([{ contentRect }]) => {
      // A new layout changes the height, which an observer may not do in its own callback.
      requestAnimationFrame(() => {
        this.room = contentRect.width;
        this.requestUpdate();
      });
    });
    widths.observe(this);
    signal.addEventListener('abort', () => widths.disconnect());
    this.room = this.clientWidth;
    for (const type of ['pointerenter', 'focusin'])
      this.addEventListener(type, () => this.playgroundLink.prepare(), { signal });
    const ownsPage = this.hasAttribute('fullpage');
    const keys: GlobalEventHandlers = ownsPage ? window : this;
    const routing = new KeyRouting(keys, ownsPage, signal);
    keys.addEventListener('keydown', (event) => this.useKey(event, routing) && event.preventDefault(), {
      signal,
    });
    keys.addEventListener('keyup', (event) => this.stage?.keyboard.up(event), { signal });
    for (const target of new Set([keys, this.canvas]))
      target.addEventListener('blur', () => this.stage?.keyboard.leave(), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection?.abort();
    this.closeStage();
  }

  /** Throws a HeadoffError for a scene that is refused. */
  protected openStage(engine: EngineInternals, scene: Scene): Stage {
    const stage = new Stage(engine, scene, {
      canvas: this.canvas,
      ownsPage: () => Boolean(this.fullpage),
      interactive: () => !this.readonly,
      draws: () => this.controlNames.includes('draw'),
      hasTools: () => this.controlNames.includes('tools'),
      loops: () => Boolean(this.loop),
      theme: (onPaper) => this.pageStyle.themeOver(this.isDark && !onPaper ? darkTheme : lightTheme),
      overlays: () => (typeof this.overlays === 'string' ? words(this.overlays) : undefined),
      announce: (text) => this.announce(text),
      drawn: () => this.requestUpdate(),
    });
    this.stage = stage;
    stage.editor.on('message', (text, tone) => this.show(text, tone));
    stage.editor.on('open', () => this.show());
    stage.editor.on('open', () => stage.editor.document.derived || this.sheet.lower());
    stage.editor.on('scene', () => this.followScene(stage));
    this.followScene(stage);
    this.restyle();
    return stage;
  }

  private closeStage(): void {
    const { stage } = this;
    this.stage = this.toolbar = undefined;
    // The panels go first, since they read the runs.
    this.requestUpdate();
    this.performUpdate();
    stage?.dispose();
  }

  /** Fetches the code of the toolbar, the panels, further handles and parts of the engine, if this element needs them. */
  protected async loadParts(): Promise<void> {
    const { stage } = this;
    const [toolbar] = await Promise.all([
      stage && this.controlNames.includes('tools') && !this.toolbar ? import('./toolbar') : undefined,
      stage && this.panelNames.length > 0 ? import('../panels/host') : undefined,
      stage && hasFurtherKeys(stage.editor.scene) ? import('../editor/all-handles') : undefined,
      stage?.editor.engine.complete(this.offersEveryTask ? undefined : this.partsOfPanels),
    ]);
    if (!toolbar || !stage || stage !== this.stage || this.toolbar) return;
    this.toolbar = new toolbar.Toolbar(stage);
    this.requestUpdate();
  }

  private followScene({ editor }: Stage): void {
    const { title, description, notes = [] } = editor.scene;
    this.scenePanels = panelsOf(editor.scene);
    this.description = description ?? '';
    this.canvas.role = this.readonly ? 'img' : 'application';
    const help = this.readonly
      ? ''
      : 'Enter shows a cursor, which the arrow keys move. Space plays and pauses.';
    const noted = notes.map(({ text }) => text && `Note: ${text}`);
    this.canvas.ariaLabel = [`Map: ${title ?? 'untitled'}.`, description, ...noted, help]
      .filter(Boolean)
      .join(' ');
    this.playgroundLink.follow(this.fullpage ? 'none' : this.playground, editor.engine, editor.scene);
    void this.loadParts();
  }

  private useKey(event: KeyboardEvent, routing: KeyRouting): boolean {
    if (!this.stage || this.readonly || !routing.isForMap(event, this.stage.view)) return false;
    if (this.stage.keyboard.down(event)) {
      if (this.stage.view.cursor || routing.isOnClickedControl(event))
        this.canvas.focus({ preventScroll: true });
      return true;
    }
    return !event.ctrlKey && !event.metaKey && !event.altKey && (this.toolbar?.useKey(event.key) ?? false);
  }

  private announce(text: string): void {
    this.announcement = text;
    this.requestUpdate();
  }

  private show(text?: string, tone: Tone = 'note'): void {
    clearTimeout(this.messageTimer);
    this.message = text ? { text, tone } : undefined;
    if (text) this.messageTimer = setTimeout(() => this.show(), messageSeconds[tone] * 1000);
    this.requestUpdate();
  }

  protected override updated(changed: PropertyValues): void {
    this.canvas.tabIndex = this.stage && !this.readonly ? 0 : -1;
    if (changed.size === 0) return;
    if (this.stage && this.toolbar && !this.controlNames.includes('tools'))
      this.toolbar = this.stage.tool = undefined;
    this.restyle();
    if (this.stage) this.followScene(this.stage);
  }

  /** The latest outcome; until there is one, what to try or what the selected agent is thinking. */
  private caption(): FrameState['caption'] {
    if (!this.stage) return undefined;
    const { editor } = this.stage;
    const outcome = outcomesOf(editor).at(0);
    const said = outcome && `${outcome.who}: ${outcome.text}`;
    // A looping figure would interrupt the reader of the page again and again.
    if (said && said !== this.announcedOutcome && !this.loop) this.announcement = said;
    this.announcedOutcome = said;
    const remark = this.captioner.choose(outcome, this.toolbar?.hint);
    if (remark) return remark;
    return this.fullpage ? { who: '', colour: '', text: this.description } : reasonOf(editor);
  }

  protected override render(): TemplateResult {
    const caption = this.caption();
    const frame = renderFrame({
      canvas: this.canvas,
      stage: this.stage,
      toolbar: this.toolbar,
      controls: this.controlNames,
      panels: this.panelNames,
      page: Boolean(this.fullpage),
      narrow: this.narrow,
      width: this.width,
      widest: this.widest,
      tone: this.tone,
      sheet: this.sheet,
      shape: areaShape(this.outline, this.width),
      caption,
      announcement: this.announcement,
      message: this.message,
      failure: this.failure,
      vacant: this.vacant && !this.stage && !this.fullpage,
      playgroundLink: this.playgroundLink,
      dismiss: () => this.show(),
    });
    return html`${frame}${this.pageStyle.probe}`;
  }
}
