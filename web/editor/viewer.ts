import type { EngineInternals } from '../../wasm/api/internal';
import {
  type AgentView,
  type Catalogue,
  type Frame,
  type LiveRun,
  type Shape,
  type Terrain,
  ticksPerSecond,
} from '../../wasm/engine/live-types';
import type { Note, Point, SceneEvent } from '../../wasm/engine/scene-types';
import { sameJson } from '../player/patch';
import { Player } from '../player/player';
import { assignColours, lightTheme } from '../render/theme';
import type { Area, Topic } from './session';
import { Signals } from './signals';

export type Tone = 'note' | 'error';

type Payloads = Record<Topic, []> & {
  /** Something needs a frame. */
  redraw: [];
  /** Another scene was opened. */
  open: [];
  /** A gesture has ended. */
  release: [];
  /** The map was zoomed or panned. */
  view: [];
  finish: [];
  event: [event: SceneEvent, variant: number];
  message: [text: string, tone: Tone];
};

/** The half of a session that only watches: playback, selection, colours and what is shown. */
export class Viewer extends Signals<Payloads> {
  readonly engine: EngineInternals;
  readonly player: Player;
  readonly shown = new Map<object, { shapes: Shape[]; replace: boolean }>();
  theme = lightTheme;
  hovered: Point | undefined;
  held: { agent: string; at: Point } | undefined;
  noteAreas = new Map<Note, Area>();
  protected sceneNotes: Note[] = [];
  private sketchedNotes?: Note[];
  /** Stops the clock without pausing. */
  protected frozen = false;
  protected showsRefusal = false;
  private wasFinished = false;
  private palette?: { sources: unknown[]; colours: string[] };

  constructor(engine: EngineInternals) {
    super();
    this.engine = engine;
    this.player = new Player(engine);
  }

  get catalogue(): Catalogue {
    return this.engine.catalogue();
  }

  get run(): LiveRun {
    return this.player.focused.run;
  }

  get frame(): Frame {
    return this.player.focused.frame;
  }

  get terrain(): Terrain {
    return this.run.terrain();
  }

  get time(): number {
    return this.player.tick / ticksPerSecond;
  }

  get playing(): boolean {
    return this.player.playing && !this.player.finished;
  }

  get busy(): boolean {
    return !this.player.settled;
  }

  get selected(): AgentView | undefined {
    return this.frame.agents.findLast(({ id }) => id === this.player.selectedId);
  }

  get notes(): Note[] {
    return this.sketchedNotes ?? this.sceneNotes;
  }

  select(agent: string | undefined): void {
    if (agent === this.player.selectedId) return;
    this.player.select(agent);
    this.notify('selection');
  }

  /** Turns to one run of a comparison. */
  focusOn(variant: number): void {
    if (variant === this.player.focus) return;
    this.player.focus = variant;
    this.notify('selection');
    this.notify('frame');
  }

  hover(cell: Point | undefined): void {
    if (sameJson(cell, this.hovered)) return;
    this.hovered = cell;
    this.notify('hover');
  }

  hold(held: { agent: string; at: Point } | undefined): void {
    this.held = held;
    this.emit('redraw');
  }

  sketch(notes: Note[] | undefined): void {
    this.sketchedNotes = notes;
    this.emit('redraw');
  }

  /** The colours of a run's agents, in their order. Compared agents take the run's own colour. */
  coloursOf(variant: number): string[] {
    const { variants, compare } = this.player;
    const { agents } = variants[variant].frame;
    const sources = [this.theme, variants.length, agents.length, ...agents.map(({ spec }) => spec.colour)];
    if (!this.palette || sources.some((source, index) => source !== this.palette?.sources[index])) {
      const wishes = [...agents.map(({ spec }) => spec.colour), ...variants.map(() => undefined)];
      this.palette = { sources, colours: assignColours(wishes, this.theme) };
    }
    const { colours } = this.palette;
    if (!compare) return colours;
    const first = agents.findIndex(({ id }) => id === compare.agents[0]);
    const own = colours[variant === 0 ? Math.max(first, 0) : agents.length + variant - 1];
    return agents.map(({ id }, index) => (compare.agents.includes(id) ? own : colours[index]));
  }

  colourOf(agent: string, variant = this.player.focus): string {
    const index = this.player.variants[variant].frame.agents.findLastIndex(({ id }) => id === agent);
    return this.coloursOf(variant)[index] ?? this.theme.muted;
  }

  play(): void {
    if (this.player.finished) this.player.seekTick(0);
    this.player.playing = true;
    this.notify('playback');
  }

  pause(): void {
    this.player.playing = false;
    this.notify('playback');
  }

  setSpeed(speed: number): void {
    this.player.speed = speed;
    this.notify('playback');
  }

  seek(seconds: number): void {
    if (Number.isNaN(seconds)) return;
    this.player.seekTick(Math.round(Math.min(Math.max(seconds, 0), 86_400) * ticksPerSecond));
    this.emit('redraw');
  }

  say(text: string, tone: Tone = 'note'): void {
    this.showsRefusal = tone === 'error';
    this.emit('message', text, tone);
  }

  show(owner: object, shapes: Shape[], { replace = false } = {}): void {
    if (shapes.length > 0) this.shown.set(owner, { shapes, replace });
    else if (!this.shown.delete(owner)) return;
    this.emit('redraw');
  }

  /** One frame's worth of playing. Returns whether there is more to do. */
  update(seconds: number, hasTime: () => boolean): boolean {
    const { player } = this;
    if (!this.frozen) player.pass(seconds);
    if (!player.settled) {
      player.work(hasTime);
      this.publish();
    }
    return !player.settled || this.playing;
  }

  /** Catches up at once, however long that takes. */
  settle(): void {
    this.update(0, () => true);
  }

  private publish(): void {
    const { variants, finished, settled } = this.player;
    const news = variants.map((variant) => variant.newEvents());
    const ended = settled && finished !== this.wasFinished;
    if (settled) this.wasFinished = finished;
    this.emit('frame');
    news.forEach((events, variant) => {
      for (const event of events) this.emit('event', event, variant);
    });
    if (ended) this.emit('playback');
    if (ended && finished) this.emit('finish');
  }

  protected notify(topic: Topic): void {
    this.emit(topic);
    this.emit('redraw');
  }

  dispose(): void {
    this.player.dispose();
  }
}
