import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Play, Trash2 } from 'lucide';
import { messageOf } from '../../../wasm/engine/error';
import { type AgentView, ticksPerSecond } from '../../../wasm/engine/live-types';
import { withoutScript, withScript } from '../../../wasm/engine/script-tasks';
import type { Editor } from '../../editor/editor';
import { scriptNameOf, scriptsOf } from '../../editor/scripts';
import type { Topic } from '../../editor/session';
import type { ScriptKind } from '../../editor/starters';
import type { VariantRun } from '../../player/variant-run';
import { PanelElement } from '../panel';
import { controlStyles } from '../styles';
import { icon, iconButton, swatch } from '../widgets';
import { type CodeEditor, createCodeEditor } from './code-editor';
import { writeScript } from './commands';
import { type Entry, Journal } from './journal';

const typingPauseMs = 400;

const kinds: Record<ScriptKind, [title: string, description: string]> = {
  aim: ['Pursuer', 'Says where to head for, to catch another agent.'],
  heuristic: ['Heuristic', 'Guides A*, and is checked against the true costs.'],
  search: ['Search', 'Finds a whole path, one expansion at a time.'],
  steer: ['Steering rule', 'Gives a body the velocity that it wants.'],
};

const chosenIn = (event: Event) => (event.target as HTMLSelectElement).value;

/** Edits the scene's scripts, and reruns it when the typing pauses. */
export default class CodePanel extends PanelElement<Editor> {
  static override styles = [
    controlStyles,
    css`
      :host { container-type: inline-size; }
      .panes { display: grid; grid-template-columns: minmax(0, 1fr) minmax(266px, 32%); gap: 10px; }
      .code, .beside { height: max(180px, var(--below-height, 30vh) - 52px); }
      .code > div { height: 100%; }
      .beside { display: flex; flex-direction: column; gap: 6px; }
      @container (max-width: 560px) {
        .panes { grid-template-columns: minmax(0, 1fr); }
        .code { height: 220px; }
        .beside { display: contents; }
        .bar { order: -1; }
        .log { flex: none; max-height: 140px; }
      }
      .bar select { flex: auto; }
      .bar .new { flex: none; width: 82px; }
      .why { flex: 0 1 auto; min-height: 34px; overflow: auto; padding-block: 6px; font-size: 13px; overflow-wrap: anywhere; }
      .why button { min-height: 24px; padding: 0 8px; }
      .log { position: relative; flex: 1; min-height: 60px; overflow: auto; scrollbar-width: thin; }
      .log button { display: flex; justify-content: start; align-items: baseline; width: 100%; min-height: 24px; padding: 1px 4px; font: var(--mono); text-align: left; white-space: pre-wrap; overflow-wrap: anywhere; }
      .log .ahead { color: var(--muted); }
      .log [aria-current] { background: var(--accent-soft); }
      .log .number { flex: none; min-width: 7ch; }
      .kinds { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 8px; }
      .kinds button { display: grid; align-content: start; justify-content: start; gap: 2px; padding: 10px; text-align: left; white-space: normal; }
    `,
  ];

  private readonly journal = new Journal();
  private editor?: CodeEditor;
  /** The script on show, and its code when the scene and the editor last agreed. */
  private shown?: { name: string; code: string };
  private typingTimer?: number;
  private markedFailure?: string;
  private latestLine?: Element | null;

  override connectedCallback(): void {
    super.connectedCallback();
    const { session } = this;
    session.engine.complete(['bodies', 'sandbox']).catch((error) => session.say(messageOf(error), 'error'));
    this.notified('selection');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.typingTimer);
    this.editor?.destroy();
    this.editor = this.shown = this.typingTimer = undefined;
  }

  protected override notified(topic: Topic): void {
    const { scene, selected } = this.session;
    if (topic === 'scene') this.journal.forget();
    if (topic !== 'frame') {
      const own = scriptNameOf(scene, selected?.spec.task);
      const wishes = topic === 'selection' ? [own, this.shown?.name] : [this.shown?.name, own];
      const names = Object.keys(scriptsOf(scene));
      this.show(wishes.find((name) => name !== undefined && names.includes(name)) ?? names.at(0));
    }
    this.requestUpdate();
  }

  private show(name: string | undefined): void {
    if (name !== this.shown?.name) this.commit();
    const shown = name === undefined ? undefined : { name, code: scriptsOf(this.session.scene)[name] };
    if (shown?.name === this.shown?.name && shown?.code === this.shown?.code) return;
    this.shown = shown;
    this.markedFailure = undefined;
    this.requestUpdate();
    if (!shown) return;
    if (this.editor) this.editor.code = shown.code;
    this.editor ??= createCodeEditor({
      code: shown.code,
      label: 'The script’s code',
      readOnly: this.session.locked,
      onChange: () => {
        clearTimeout(this.typingTimer);
        this.typingTimer = window.setTimeout(() => this.commit(), typingPauseMs);
      },
      onRun: () => this.run(),
    });
  }

  /** Code that the scene refuses stays in the editor. */
  private commit(): void {
    const { session, shown, editor, typingTimer } = this;
    clearTimeout(typingTimer);
    this.typingTimer = undefined;
    if (typingTimer === undefined || !shown || !editor || editor.code === shown.code) return;
    if (!Object.hasOwn(scriptsOf(session.scene), shown.name)) return;
    this.shown = { name: shown.name, code: editor.code };
    if (!session.revise(withScript(session.scene, shown.name, editor.code))) this.shown = shown;
  }

  private run(): void {
    this.commit();
    this.session.replay();
  }

  private write(kind: ScriptKind): void {
    const { selected } = this.session;
    const name = selected && writeScript(this.session, selected.spec, kind);
    if (name) this.show(name);
    this.requestUpdate();
  }

  private usersIn({ frame }: VariantRun): AgentView[] {
    const { scene } = this.session;
    return frame.agents.filter(({ spec }) => scriptNameOf(scene, spec.task) === this.shown?.name);
  }

  /** In a comparison, the run being looked at may be a built-in method's. */
  private get variant(): VariantRun {
    const { focused, variants } = this.session.player;
    return [focused, ...variants].find((variant) => this.usersIn(variant).length > 0) ?? focused;
  }

  protected override willUpdate(): void {
    if (this.isConnected && this.shown) this.journal.follow(this.variant.run);
  }

  protected override updated(): void {
    const failure = this.shown && this.journal.failureOf(this.shown.name);
    if (failure?.why !== this.markedFailure && this.typingTimer === undefined) {
      this.markedFailure = failure?.why;
      this.editor?.showProblem(failure?.line ? { line: failure.line, message: failure.why } : undefined);
    }
    const latest = this.renderRoot.querySelector<HTMLElement>('.log [aria-current]');
    const log = latest?.closest('.log');
    if (latest && log && (latest !== this.latestLine || this.session.playing))
      log.scrollTop = latest.offsetTop + latest.offsetHeight - log.clientHeight * 0.7;
    this.latestLine = latest;
  }

  protected override render(): TemplateResult {
    if (!this.shown) return this.renderKinds();
    const { name } = this.shown;
    return html`<div class="panes">
      <div class="code" @focusout=${() => this.commit()}>${this.editor?.dom}</div>
      <div class="beside">${this.renderBar(name)}${this.renderState(name)}${this.renderLog(name)}</div>
    </div>`;
  }

  private renderKinds(): TemplateResult {
    const { selected } = this.session;
    if (!selected) return html`<p class="muted">Pick an agent to write code for.</p>`;
    const button = ([kind, [title, description]]: [string, string[]]) =>
      html`<button @click=${() => this.write(kind as ScriptKind)}><b>${title}</b><span class="muted small">${description}</span></button>`;
    return html`<div class="stack">
      <p class="muted">Write your own method for ${selected.id}, in JavaScript. Each starts from code that works.</p>
      <div class="kinds">${Object.entries(kinds).map(button)}</div>
    </div>`;
  }

  private renderBar(name: string): TemplateResult {
    const { session } = this;
    const { scene, selected, player } = session;
    const isUsed = player.variants.some((variant) => this.usersIn(variant).length > 0);
    return html`<div class="row wrap bar">
      <button class="primary" title="From the start (Ctrl + Enter)" @click=${() => this.run()}>${icon(Play)}Run</button>
      <select aria-label="Script" @change=${(event: Event) => this.show(chosenIn(event))}>
        ${Object.keys(scriptsOf(scene)).map((each) => html`<option value=${each} .selected=${live(each === name)}>${each}</option>`)}
      </select>
      ${isUsed ? nothing : iconButton(Trash2, 'Delete this script', () => session.revise(withoutScript(scene, name)))}
      ${
        selected && !session.locked
          ? html`<select class="new" aria-label="New script" title="A new script for ${selected.id}" @change=${(event: Event) => this.write(chosenIn(event) as ScriptKind)}>
              <option disabled .selected=${live(true)}>New…</option>
              ${Object.entries(kinds).map(([kind, [title]]) => html`<option value=${kind}>${title}</option>`)}
            </select>`
          : nothing
      }
    </div>`;
  }

  private renderState(name: string): TemplateResult {
    const { session, variant } = this;
    const failure = this.journal.failureOf(name);
    if (failure) {
      const { line, why, time } = failure;
      return html`<p class="why bad" role="alert" tabindex="0">${why} ${time > 0 ? `(At ${time.toFixed(2)} s.)` : ''}
        ${line ? html`<button @click=${() => this.editor?.goToLine(line)}>Go to line ${line}</button>` : nothing}</p>`;
    }
    const users = this.usersIn(variant);
    const user = users.find(({ id }) => id === session.selected?.id) ?? users.at(0);
    if (!user)
      return html`<p class="why muted">No agent’s task names this script. Choose it in an agent’s settings.</p>`;
    const check = this.journal.entries.findLast(
      ({ type, agent }) => type === 'heuristic' && agent === user.id,
    );
    const { why } = variant.run.inspect(user.id);
    const colour = session.colourOf(user.id, session.player.variants.indexOf(variant));
    return html`<p class="why" tabindex="0">${swatch(colour)} ${why} ${check && !why.includes(check.why) ? check.why : ''}</p>`;
  }

  private renderLog(name: string): TemplateResult {
    const { session, journal } = this;
    const { lines, earlier } = journal.logOf(name);
    if (lines.length === 0) return html`<p class="muted small"><code>console.log</code> prints here.</p>`;
    const latest = lines.findLast((line) => journal.hasHappened(line));
    const isShared = lines.some(({ agent }) => agent !== lines[0].agent);
    const visit = ({ time }: Entry) => {
      session.pause();
      // The end of the tick in which it was logged.
      session.seek(Math.ceil(time * ticksPerSecond - 1e-6) / ticksPerSecond);
    };
    const row = (line: Entry) =>
      html`<button class="quiet ${journal.hasHappened(line) ? '' : 'ahead'}" title="Logged by line ${line.line}. Click to go to this moment."
        aria-current=${line === latest ? 'time' : nothing} @click=${() => visit(line)}
        ><span class="number muted">${line.time.toFixed(2)} s</span><span>${isShared ? `${line.agent}: ` : ''}${line.why}</span></button>`;
    return html`<div class="log" role="group" aria-label="Log">
      ${earlier > 0 ? html`<p class="muted small">${earlier} earlier lines: go back on the timeline to see them.</p>` : nothing}
      ${lines.map(row)}
    </div>`;
  }
}
