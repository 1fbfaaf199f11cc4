import { type Core, checked, type Handle, parsed, toJson } from './core';
import { HeadoffError } from './error';
import type { AgentView, Form, Frame, Inspection, LiveRun, Role, Shape, Terrain } from './live-types';
import type { Edit, Outcome, Report, Scene, SceneAgent, SceneEvent, Score } from './scene-types';
import { sceneJson } from './scenes';

type Question = 'scene' | 'baked' | 'report' | 'scores' | 'tiles' | 'data' | 'key' | 'inspect' | 'agent';

/** See wasm/bindings/run.cpp. */
interface RawRun extends Handle {
  tick(): number;
  targetTick(): number;
  endTick(): number;
  finished(): boolean;
  eventCount(): number;
  seek(tick: number): void;
  work(budget: number): boolean;
  workOnScores(budget: number): boolean;
  edit(edit: string): void;
  revise(scene: string): void;
  forgetPast(): void;
  ask(question: Question, subject: string, topic: string): string;
  events(from: number): string;
  width(): number;
  terrainStamp(): string;
  terrainSymbols(): Uint8Array;
  castIfChanged(): string;
  poses(): Float64Array;
  select(agent: string): void;
  draw(): string;
  shapeNumbers(index: number): Float32Array;
}

interface RunCore extends Core {
  Run: { start(scene: string, keepsHistory: boolean): RawRun };
}

type ListedShape = [form: Form, role: Role, legend: string, text: string, agent: number, digest: number];

const outcomes: Outcome[] = [
  'running',
  'arrived',
  'caught',
  'missed',
  'no-path',
  'stuck',
  'stopped',
  'failed',
];
const numbersInPose = 10;

function agentView(spec: SceneAgent, poses: Float64Array, at: number): AgentView {
  return {
    id: spec.id,
    spec,
    x: poses[at],
    y: poses[at + 1],
    facing: [poses[at + 2], poses[at + 3]],
    width: poses[at + 4],
    shape: poses[at + 5] ? 'box' : 'disc',
    lift: poses[at + 6],
    crouched: poses[at + 7] !== 0,
    present: poses[at + 8] !== 0,
    outcome: outcomes[poses[at + 9]],
  };
}

/** The core takes null for "absent", so fields to remove travel by name. */
function withUnset(edit: Edit): Edit {
  if (edit?.type !== 'change') return edit;
  const unset = Object.keys(edit.fields ?? {}).filter((name) => edit.fields[name] == null);
  return unset.length > 0 ? { ...edit, unset: [...(edit.unset ?? []), ...unset] } : edit;
}

class CoreRun implements LiveRun {
  readonly #core: Core;
  #handle: RawRun | undefined;
  #cast: SceneAgent[] = [];
  #numbersByDigest = new Map<number, Float32Array>();
  #terrain: { stamp: string; value: Terrain } | undefined;

  constructor(core: Core, scene: Scene, keepsHistory: boolean) {
    this.#core = core;
    this.#handle = checked(core, (core as RunCore).Run.start(sceneJson(scene), keepsHistory));
  }

  get #raw(): RawRun {
    if (this.#handle) return this.#handle;
    throw new HeadoffError('disposed', 'simulation', 'The simulation was used after dispose().');
  }

  #ask<Answer>(question: Question, subject = '', topic = ''): Answer {
    return parsed(this.#core, this.#raw.ask(question, subject, topic));
  }

  get handle(): Handle {
    return this.#raw;
  }

  get tick(): number {
    return this.#raw.tick();
  }

  get targetTick(): number {
    return this.#raw.targetTick();
  }

  get finished(): boolean {
    return this.#raw.finished();
  }

  get endTick(): number | null {
    const tick = this.#raw.endTick();
    return tick < 0 ? null : tick;
  }

  get eventCount(): number {
    return this.#raw.eventCount();
  }

  seekTick(tick: number): void {
    checked(this.#core, this.#raw.seek(tick));
  }

  work(budget: number): boolean {
    return checked(this.#core, this.#raw.work(budget));
  }

  edit(edit: Edit | Edit[]): void {
    const complete = Array.isArray(edit) ? edit.map(withUnset) : withUnset(edit);
    checked(this.#core, this.#raw.edit(toJson(complete, 'edit')));
  }

  forgetPast(): void {
    this.#raw.forgetPast();
  }

  revise(scene: Scene): void {
    checked(this.#core, this.#raw.revise(sceneJson(scene)));
    // The stamp knows nothing of the tiles' names and colours.
    if (JSON.stringify(this.#terrain?.value.tiles) !== JSON.stringify(this.#ask('tiles')))
      this.#terrain = undefined;
  }

  scene(): Scene {
    return this.#ask('scene');
  }

  bakedScene(): Scene {
    return this.#ask('baked');
  }

  agents(): AgentView[] {
    const cast = this.#raw.castIfChanged();
    if (cast) this.#cast = JSON.parse(cast);
    const poses = this.#raw.poses();
    return this.#cast.map((spec, index) => agentView(spec, poses, index * numbersInPose));
  }

  select(agent: string | undefined): void {
    this.#raw.select(agent ?? '');
  }

  frame(): Frame {
    const known = this.#numbersByDigest;
    this.#numbersByDigest = new Map();
    const listed = parsed<ListedShape[]>(this.#core, this.#raw.draw());
    const shapes = listed.map(([form, role, legend, text, agent, digest], index): Shape => {
      const numbers = known.get(digest) ?? this.#raw.shapeNumbers(index).slice();
      this.#numbersByDigest.set(digest, numbers);
      return { form, role, legend, text, agent, numbers };
    });
    return { agents: this.agents(), shapes };
  }

  terrain(): Terrain {
    const stamp = this.#raw.terrainStamp();
    if (this.#terrain?.stamp !== stamp) {
      const symbols = this.#raw.terrainSymbols().slice();
      const width = this.#raw.width();
      this.#terrain = {
        stamp,
        value: { width, height: symbols.length / width, symbols, tiles: this.#ask('tiles') },
      };
    }
    return this.#terrain.value;
  }

  data(key: string): unknown {
    return this.#ask('data', key) ?? undefined;
  }

  events(from: number): SceneEvent[] {
    return parsed(this.#core, this.#raw.events(from));
  }

  inspect(agent: string): Inspection {
    const inspection = this.#ask<Inspection | null>('inspect', agent);
    if (inspection) return inspection;
    throw new HeadoffError(
      'invalid',
      'agent',
      `agent must be the id of an agent in the scene, not "${agent}".`,
    );
  }

  askAgent(agent: string, topic: string): unknown {
    return this.#ask('agent', agent, topic) ?? undefined;
  }

  askKey(key: string, topic: string): unknown {
    return this.#ask('key', key, topic) ?? undefined;
  }

  workOnScores(budget: number): boolean {
    return checked(this.#core, this.#raw.workOnScores(budget));
  }

  scores(): Score[] {
    return this.#ask('scores');
  }

  report(): Report {
    return this.#ask('report');
  }

  dispose(): void {
    this.#handle?.delete();
    this.#handle = undefined;
  }
}

export function startRun(core: Core, scene: Scene, keepsHistory = true): LiveRun {
  return new CoreRun(core, scene, keepsHistory);
}
