import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { Braces, Eye, Plus, Redo2, Undo2 } from 'lucide';
import type { AgentView } from '../../../wasm/engine/live-types';
import { suggestionsFor } from '../../editor/agents';
import type { Editor } from '../../editor/editor';
import type { Topic } from '../../editor/session';
import { PanelElement } from '../panel';
import { controlStyles } from '../styles';
import { icon, iconButton, styled, swatch } from '../widgets';
import { editingOf } from './commands';
import { diagramStyles, renderDiagram } from './diagram';
import { type FormContext, renderMindForm, renderNodeForm } from './forms';
import { renderJsonView } from './json-view';
import { type Diagram, layOut } from './layout';
import { addState } from './machine-edits';
import { MindEditor } from './mind-editor';
import {
  kindTitles,
  type Mind,
  type MindKind,
  type MindReport,
  type Path,
  type Placed,
  pathText,
} from './model';
import { mindNameOf } from './scene-edits';
import { shifted } from './tree-edits';

const kinds = Object.keys(kindTitles) as MindKind[];
const mostAgentsListed = 200;
/** In pixels: the pane beside the diagram with its gap, and the width below which it goes under instead. */
const [paneWidth, narrowWidth] = [292, 600];
const oneLineWidth = 820;
const smallestScale = 0.72;

const chosenIndex = (event: Event) => (event.target as HTMLSelectElement).selectedIndex;

export default class MindPanel extends PanelElement<Editor> {
  static override styles = [
    controlStyles,
    diagramStyles,
    css`
      .whole { display: flex; gap: 12px; align-items: start; }
      .whole.narrow { flex-direction: column; align-items: stretch; }
      .main { gap: 4px; }
      .whole:not(.narrow) > .main { position: sticky; top: 0; }
      .bar, .bar > .row { gap: 4px; }
      .bar select { max-width: 116px; }
      .bar button:not(.square) { gap: 4px; padding-inline: 6px; }
      .hint { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
      .narrow .bar { order: 1; }
      .narrow .hint { order: 1; min-width: 100px; white-space: normal; }
      .viewport { display: flex; min-height: 90px; overflow-x: auto; }
      .reason { overflow-wrap: anywhere; }
      /* Room for the longest, or the map would jump whenever the state changes. */
      .reason.tight { min-height: 2.8em; }
      .pane { flex: none; width: 280px; gap: 6px; padding-left: 12px; border-left: 1px solid var(--line); }
      .narrow > .pane { width: auto; padding: 6px 0 0; border-left: 0; border-top: 1px solid var(--line); }
      .commands:not(:has(button)) { display: none; }
      .commands > button { padding-inline: 8px; font-size: 13px; }
      .problem { flex: 1 1 220px; overflow-wrap: anywhere; }
      .offer { padding: 12px 0; overflow-wrap: anywhere; }
    `,
  ];

  private editor!: MindEditor;
  private showsJson = false;
  private width = 0;
  private followed: Element | undefined;
  private laidOut: { key: string; mind: Mind; diagram: Diagram } | undefined;
  private readonly resizes = new ResizeObserver(([{ contentRect }]) =>
    this.refresh(() => (this.width = contentRect.width)),
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.editor = MindEditor.of(this.session);
    this.editor.followSelection();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.editor.finishSliding();
    this.resizes.disconnect();
  }

  protected override notified(topic: Topic): void {
    this.refresh(() => topic === 'selection' && this.editor.followSelection());
  }

  private refresh(change: () => unknown): void {
    change();
    this.requestUpdate();
  }

  /** A command can take away the very button that gave it, and the keyboard must not be left nowhere. */
  private async command(change: () => unknown): Promise<void> {
    const hadFocus = this.shadowRoot?.activeElement;
    this.refresh(change);
    await this.updateComplete;
    const focused = this.shadowRoot?.activeElement;
    if (!hadFocus || (focused && !focused.matches(':disabled, .box'))) return;
    const find = (selector: string) => this.renderRoot.querySelector<HTMLElement>(selector);
    (find('.box[aria-current="true"]') ?? find('.box') ?? find('select'))?.focus({ preventScroll: true });
  }

  private get narrow(): boolean {
    return this.width < narrowWidth;
  }

  protected override render(): TemplateResult {
    const { agent, mind, picked } = this.editor;
    if (!agent) return html`<p class="muted offer">Add an agent, and then give it a mind here.</p>`;
    const pane = mind && !this.showsJson ? picked : undefined;
    return html`<div class="whole ${this.narrow ? 'narrow' : ''}" ${styled({ '--agent': this.session.colourOf(agent.id) })}>
      <div class="main stack grow">${this.renderBar(agent, mind)}${this.renderBody(agent, mind, pane !== undefined)}</div>
      ${mind && pane ? this.renderPane(agent, mind, pane) : nothing}
    </div>`;
  }

  /** A diagram that is wider than the panel keeps the active box in view, unless one is being edited. */
  protected override updated(): void {
    const [viewport, box] = ['.viewport', '.action.active'].map((selector) =>
      this.renderRoot.querySelector(selector),
    );
    if (!viewport || !box || box === this.followed || this.editor.picked || this.width === 0) return;
    this.followed = box;
    const [outer, inner] = [viewport.getBoundingClientRect(), box.getBoundingClientRect()];
    viewport.scrollLeft += inner.x + inner.width / 2 - (outer.x + outer.width / 2);
  }

  private renderBar(agent: AgentView, mind: Mind | undefined): TemplateResult {
    const { editor } = this;
    const agents = [...new Set([...editor.agents.slice(0, mostAgentsListed), agent])];
    const names = Object.keys(editor.minds);
    const chooseMind = (index: number) =>
      index < names.length ? editor.use(names[index]) : editor.create(kinds[index - names.length]);
    const option = (label: string, chosen: boolean) =>
      html`<option .selected=${live(chosen)}>${label}</option>`;
    return html`<div class="bar row wrap">
      ${swatch(this.session.colourOf(agent.id))}
      ${guard(
        [this.session.scene, agent.spec, agents.length, editor.name],
        () => html`<select aria-label="Whose mind"
            @change=${(event: Event) => this.session.select(agents[chosenIndex(event)].id)}>
            ${agents.map(({ id }) => option(id, id === agent.id))}
          </select>
          <select aria-label="Which mind" @change=${(event: Event) => this.refresh(() => chooseMind(chosenIndex(event) - 1))}>
            <option hidden .selected=${live(!mind)}>No mind</option>
            ${names.map((name) => option(`Mind: ${name}`, name === editor.name))}
            ${kinds.map((kind) => option(`New ${kindTitles[kind].toLowerCase()}`, false))}
          </select>`,
      )}
      ${this.renderHistory()}<span class="hint grow muted small">${mind && !this.showsJson && !editor.picked ? 'Pick any box to edit it.' : ''}</span>${mind ? this.renderTools(mind) : nothing}
    </div>`;
  }

  /** An embed may have no toolbar, and so no other way back. */
  private renderHistory(): TemplateResult {
    const { session } = this;
    const travel = (direction: 'undo' | 'redo') => () => this.command(() => session.travel(direction));
    return html`${iconButton(Undo2, 'Take back the last change', travel('undo'), session.history.past.length === 0)}
      ${iconButton(Redo2, 'Make the change again', travel('redo'), session.history.future.length === 0)}`;
  }

  private renderTools(mind: Mind): TemplateResult {
    const { editor, showsJson } = this;
    const showsSenses = !showsJson && editor.selected?.length === 0;
    const toggleSenses = () => {
      this.showsJson = false;
      editor.selected = showsSenses ? undefined : [];
    };
    return html`<div class="row">
      ${
        mind.type === 'state-machine' && !showsJson
          ? html`<button aria-label="Add state" @click=${() => this.refresh(() => editor.apply(addState(mind)))}>${icon(Plus)}State</button>`
          : nothing
      }
      <button class="quiet" aria-pressed=${showsSenses} @click=${() => this.refresh(toggleSenses)}>${icon(Eye)}Senses</button>
      <button class="quiet" aria-pressed=${showsJson} @click=${() => this.refresh(() => (this.showsJson = !showsJson))}>
        ${icon(Braces)}JSON
      </button>
    </div>`;
  }

  private renderBody(agent: AgentView, mind: Mind | undefined, hasPane: boolean): unknown {
    const { editor } = this;
    if (!mind) return this.renderOffer(agent);
    if (!this.showsJson) return this.renderLive(agent, mind, hasPane);
    return guard([mind, editor.draft], () =>
      renderJsonView({
        mind,
        draft: editor.draft,
        type: (text) => this.refresh(() => (editor.draft = { ...editor.draft, text })),
        apply: () => this.command(() => editor.applyDraft()),
        discard: () => this.command(() => (editor.draft = undefined)),
      }),
    );
  }

  private renderOffer({ id }: AgentView): TemplateResult {
    const create = (kind: MindKind) => this.command(() => this.editor.create(kind));
    return html`<div class="stack offer">
      <p>Give <b>${id}</b> a mind, and it will look, listen and decide for itself.</p>
      <div class="row wrap">
        ${kinds.map((kind) => html`<button @click=${() => create(kind)}>${icon(Plus)}${kindTitles[kind]}</button>`)}
      </div>
    </div>`;
  }

  private diagramOf(mind: Mind): Diagram {
    const { laidOut } = this;
    // Every recorded input makes a new copy of the scene, with the same minds.
    const key = laidOut?.mind === mind ? laidOut.key : JSON.stringify(mind);
    const diagram = laidOut?.key === key ? laidOut.diagram : layOut(mind, this.editor.declarations);
    this.laidOut = { key, mind, diagram };
    return diagram;
  }

  private renderLive(agent: AgentView, mind: Mind, hasPane: boolean): TemplateResult {
    const { editor, session } = this;
    const report = session.run.askAgent(agent.id, 'mind') as MindReport | undefined;
    const diagram = this.diagramOf(mind);
    const room = this.width - (hasPane && !this.narrow ? paneWidth : 0);
    const view = {
      diagram,
      reports: new Map(report?.nodes.map((node) => [node.path, node])),
      isMachine: mind.type === 'state-machine',
      selected: editor.selected && pathText(editor.selected),
      scale: Math.min(1, Math.max(smallestScale, room / diagram.width)),
      pick: (path: Path) => this.pick(path),
    };
    const reason = agent.outcome === 'running' ? report?.why : session.run.inspect(agent.id).why;
    return html`<div class="viewport" @keydown=${(event: KeyboardEvent) => this.keyInDiagram(event, mind)}>${renderDiagram(view)}</div>
      <p class="reason small ${room < oneLineWidth ? 'tight' : ''}">
        ${report && agent.outcome === 'running' ? html`<b>${report.since.toFixed(1)} s</b>` : nothing} ${reason}
      </p>`;
  }

  private async pick(path: Path): Promise<void> {
    this.refresh(() => (this.editor.selected = path));
    await this.updateComplete;
    const wanted = this.narrow ? '.pane' : '.box[aria-current="true"]';
    this.renderRoot.querySelector(wanted)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  private keyInDiagram(event: KeyboardEvent, mind: Mind): void {
    const { editor } = this;
    const path = this.laidOut?.diagram.boxes.find(
      ({ id }) => id === (event.target as HTMLElement).dataset.path,
    )?.path;
    const removes = event.key === 'Delete' || event.key === 'Backspace';
    const by = event.shiftKey
      ? ({ ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 } as const)[event.key]
      : undefined;
    if (!path?.length || !(removes || by)) return;
    event.preventDefault();
    event.stopPropagation();
    editor.selected = path;
    const { picked } = editor;
    const change = by
      ? shifted(mind, path, by)
      : picked && editingOf(mind, picked, editor.declarations).remove?.();
    this.command(() => change && editor.apply(change));
  }

  private renderPane(agent: AgentView, mind: Mind, picked: Placed): TemplateResult {
    const { editor, session } = this;
    // Drawing the form again in every frame would undo what is being typed into it.
    const form = guard([mind, editor.name, picked.path], () => {
      const context: FormContext = {
        mind,
        declarations: editor.declarations,
        suggestions: suggestionsFor(session, agent.spec),
        apply: (change, sliding) => this.command(() => editor.apply(change, sliding)),
        close: () => this.command(() => (editor.selected = undefined)),
      };
      if (picked.path.length > 0) return renderNodeForm(picked, context);
      const commands = {
        name: editor.name ?? '',
        users: editor.agents.filter(({ spec }) => mindNameOf(spec) === editor.name).map(({ id }) => id),
        rename: (name: string) => this.command(() => editor.rename(name)),
        copy: () => this.command(() => editor.copy()),
        delete: () => this.command(() => editor.rename(undefined)),
      };
      return renderMindForm(commands, context);
    });
    return html`<section class="pane stack" aria-label="Settings of the picked box">${form}</section>`;
  }
}
