// Whose mind is on show, and every change to it. It knows nothing of the page's elements.
import type { AgentView } from '../../../wasm/engine/live-types';
import type { Scene } from '../../../wasm/engine/scene-types';
import { cellFarFrom } from '../../editor/agents';
import type { Session } from '../../editor/session';
import type { Draft } from './json-view';
import {
  type Declarations,
  type Mind,
  type MindKind,
  nodeAt,
  type Path,
  type Placed,
  unusedName,
} from './model';
import {
  type Minds,
  mindNameOf,
  mindsAt,
  starters,
  withMind,
  withMindAssigned,
  withMindRenamed,
} from './scene-edits';
import type { Change } from './tree-edits';

const editors = new WeakMap<Session, MindEditor>();

export class MindEditor {
  readonly declarations: Declarations;
  /** The node being edited; the empty path is the mind itself. */
  selected: Path | undefined;
  private shownId: string | undefined;
  private readonly drafts = new Map<string | undefined, Draft>();
  private endSlide: (() => void) | undefined;

  /** One for each session, so that closing the panel loses no typing. */
  static of(session: Session): MindEditor {
    const editor = editors.get(session) ?? new MindEditor(session);
    editors.set(session, editor);
    return editor;
  }

  private constructor(private readonly session: Session) {
    this.declarations = session.run.askKey('minds', 'declarations') as Declarations;
  }

  get agents(): AgentView[] {
    return this.session.frame.agents.filter(({ present }) => present);
  }

  /** The selected agent, so that what the panel changes is what the map marks. */
  get agent(): AgentView | undefined {
    const { agents, session } = this;
    return session.selected ?? agents.find(({ spec }) => mindNameOf(spec)) ?? agents[0];
  }

  get minds(): Minds {
    return mindsAt(this.session.scene, this.session.run.tick);
  }

  get name(): string | undefined {
    const { agent } = this;
    const name = agent && mindNameOf(agent.spec);
    return name !== undefined && Object.hasOwn(this.minds, name) ? name : undefined;
  }

  get mind(): Mind | undefined {
    const { name } = this;
    return name === undefined ? undefined : this.minds[name];
  }

  get picked(): Placed | undefined {
    const { mind, selected } = this;
    const node = mind && selected && nodeAt(mind, selected);
    return node && selected && { node, path: selected };
  }

  get draft(): Draft | undefined {
    return this.drafts.get(this.name);
  }

  set draft(draft: Draft | undefined) {
    if (draft) this.drafts.set(this.name, draft);
    else this.drafts.delete(this.name);
  }

  /** A node that was picked in one agent's mind means nothing in another's. */
  followSelection(): void {
    if (this.agent?.id !== this.shownId) this.selected = undefined;
    this.shownId = this.agent?.id;
  }

  apply({ mind, selected }: Change, sliding = false): void {
    if (sliding) this.endSlide ??= this.session.beginGesture();
    if (this.session.revise(this.sceneWith(this.name, mind))) this.selected = selected;
    if (!sliding) this.finishSliding();
  }

  finishSliding(): void {
    this.endSlide?.();
    this.endSlide = undefined;
  }

  applyDraft(): void {
    const { draft } = this;
    if (!draft) return;
    try {
      const mind = JSON.parse(draft.text);
      this.session.engine.readScene(this.sceneWith(this.name, mind));
      if (this.session.revise(this.sceneWith(this.name, mind))) this.draft = undefined;
    } catch (error) {
      this.draft = { ...draft, error: (error as Error).message };
    }
  }

  create(kind: MindKind): void {
    if (this.addAndUse(starters[kind])) this.selected = kind === 'state-machine' ? ['states', 0] : ['root'];
  }

  copy(): void {
    if (this.mind) this.addAndUse(this.mind);
  }

  use(name: string, scene = this.session.scene): boolean {
    const { agent, session } = this;
    if (!agent) return false;
    session.select(agent.id);
    return session.revise(withMindAssigned(scene, agent.spec, name, cellFarFrom(session, agent.spec.at)));
  }

  /** With undefined, deletes the mind. */
  rename(to: string | undefined): void {
    const { name, session } = this;
    if (name === undefined || to === name) return;
    session.select(this.agent?.id);
    if (to !== undefined && Object.hasOwn(this.minds, to))
      session.say(`There is already a mind called "${to}".`, 'error');
    else session.revise(withMindRenamed(session.scene, name, to));
  }

  private addAndUse(mind: Mind): boolean {
    const name = unusedName([...(this.agent?.id ?? '')].slice(0, 18).join(''), Object.keys(this.minds));
    return this.use(name, this.sceneWith(name, mind));
  }

  private sceneWith(name: string | undefined, mind: Mind): Scene {
    return withMind(this.session.scene, this.session.run.tick, name ?? '', mind);
  }
}
