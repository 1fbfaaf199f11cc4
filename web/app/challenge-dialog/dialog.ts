import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Download, Link, X } from 'lucide';
import { candidatesFor, modelAnswerIn } from '../../../wasm/challenge/from-scene';
import { challengeLink } from '../../../wasm/challenge/link';
import { challengeLimits, challengeText, readChallenge } from '../../../wasm/challenge/read';
import type { Challenge } from '../../../wasm/challenge/types';
import { findingFor } from '../../../wasm/challenge/words';
import { messageOf } from '../../../wasm/engine/error';
import type { Scene } from '../../../wasm/engine/scene-types';
import type { ScriptKind } from '../../../wasm/engine/script-tasks';
import type { Editor } from '../../editor/editor';
import { starters } from '../../editor/starters';
import { createCodeEditor } from '../../panels/code/code-editor';
import { controlStyles } from '../../panels/styles';
import { Marking } from '../../panels/trials/marking';
import { define, download, icon, iconButton } from '../../panels/widgets';
import { type ActionContext, fileStem } from '../action';
import { challengePage } from '../challenge-page';
import { copy, longestSafeLink } from '../share';
import { challengeOf, type Draft, firstDraft, isHelped, kindsFor, kindTitles, usualFor } from './draft';
import { numberIn, renderMarkRows } from './mark-rows';

const styles = css`
  dialog { width: 1000px; max-width: calc(100vw - 24px); }
  h2 { font-size: 18px; }
  .columns { display: grid; grid-template-columns: 1fr 1fr; gap: 20px; align-items: start; margin: 12px 0; }
  .columns > * { min-width: 0; }
  textarea { font: inherit; }
  .unit { width: 1em; }
  .code { display: grid; grid-template: 280px / minmax(0, 1fr); }
  @media (max-width: 760px) {
    dialog { padding: 14px; }
    .columns { grid-template-columns: 1fr; }
    .mark { flex-wrap: wrap; justify-content: end; }
    .mark select { flex-basis: calc(100% - 110px); }
  }
`;

/** Closing the dialog to mend the map must not lose what was typed. */
const drafts = new WeakMap<Editor['document'], Draft>();

function resumedDraft(editor: Editor, scene: Scene): Draft {
  const left = drafts.get(editor.document);
  if (!left) return firstDraft(scene);
  const candidates = candidatesFor(scene, left.kind).map(({ id }) => id);
  if (candidates.length === 0) return { ...firstDraft(scene), title: left.title, brief: left.brief };
  return { ...left, ids: left.ids.filter((id) => candidates.includes(id)) };
}

const textIn = ({ target }: Event) => (target as HTMLInputElement).value;

class ChallengeDialog extends LitElement {
  static override properties = { draft: { state: true }, status: { state: true }, link: { state: true } };
  static override styles = [controlStyles, styles];

  private readonly editor: Editor;
  private readonly scene: Scene;
  private readonly codeEditor: ReturnType<typeof createCodeEditor>;
  private draft: Draft;
  private status = '';
  private link = '';
  private checks: { name: string; challenge: Challenge; marking: Marking }[] = [];

  constructor(editor: Editor, scene: Scene) {
    super();
    this.editor = editor;
    this.scene = scene;
    this.draft = resumedDraft(editor, scene);
    const onChange = (starter: string) => this.change({ starter });
    this.codeEditor = createCodeEditor({ code: this.draft.starter, label: 'Starter code', onChange });
  }

  private get dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector('dialog') as HTMLDialogElement;
  }

  private get modelAnswer(): string | undefined {
    return modelAnswerIn(this.scene, this.draft.kind, this.draft.ids);
  }

  protected override firstUpdated(): void {
    this.dialog.showModal();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.dropChecks();
    this.codeEditor.destroy();
  }

  private dropChecks(): void {
    for (const { marking } of this.checks.splice(0)) marking.cancel();
  }

  private change(fields: Partial<Draft>): void {
    this.draft = { ...this.draft, ...fields };
    drafts.set(this.editor.document, this.draft);
    this.status = this.link = '';
    this.dropChecks();
  }

  /** Starter code that the teacher has worked on stays. */
  private chooseKind(kind: ScriptKind): void {
    const { starter, kind: earlier } = this.draft;
    this.change({ ...usualFor(this.scene, kind), ...(starter !== starters[earlier] && { starter }) });
    this.codeEditor.code = this.draft.starter;
  }

  /** Shows what the use says, or why there is no challenge yet. */
  private async withChallenge(use: (challenge: Challenge) => string | Promise<string>): Promise<void> {
    if (![...this.renderRoot.querySelectorAll('input')].every((input) => input.reportValidity())) return;
    try {
      if (this.draft.ids.length === 0) throw new Error('Choose an agent for the student’s code to drive.');
      this.status = await use(readChallenge(this.editor.engine.core, challengeOf(this.scene, this.draft)));
    } catch (error) {
      this.status = messageOf(error);
    }
  }

  private check(challenge: Challenge): string {
    this.dropChecks();
    const codes = { 'The starter code': challenge.starter, 'Your script': this.modelAnswer };
    for (const [name, code] of Object.entries(codes)) {
      if (code === undefined) continue;
      const marking = new Marking(this.editor.engine.core, challenge, code, () => this.requestUpdate());
      this.checks.push({ name, challenge, marking });
    }
    this.requestUpdate();
    return '';
  }

  private save(challenge: Challenge): string {
    const file = new Blob([challengeText(challenge)], { type: 'application/json' });
    download(`${fileStem(challenge.title)}.challenge.json`, file);
    return 'Saved. The command headoff mark takes this file, or the link.';
  }

  private async share(challenge: Challenge): Promise<string> {
    const making = challengeLink(this.editor.engine.core, challenge).then(challengePage);
    const copying = copy(making).then(
      () => 'Link copied.',
      () => 'Copy the address of this link.',
    );
    this.link = await making;
    const warning = this.link.length > longestSafeLink ? ' It is long enough for chat apps to cut it.' : '';
    return (await copying) + warning;
  }

  private renderAgents(): TemplateResult {
    const { kind, ids } = this.draft;
    const toggle = (id: string) =>
      this.change({ ids: ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id] });
    const boxes = candidatesFor(this.scene, kind).map(
      ({ id }) =>
        html`<label class="row"><input type="checkbox" .checked=${live(ids.includes(id))} @change=${() => toggle(id)} />${id}</label>`,
    );
    return html`<div class="field" role="group" aria-label="Agents that it drives">It drives<div class="row wrap">${boxes}</div></div>`;
  }

  private renderSettings(): TemplateResult {
    const { title, brief, kind, seedCount, until, rows } = this.draft;
    const kinds = kindsFor(this.scene).map(
      (each) => html`<option value=${each} ?selected=${each === kind}>${kindTitles[each]}</option>`,
    );
    return html`<label class="field">Title
        <input type="text" required maxlength=${challengeLimits.titleLength} .value=${title} @input=${(event: Event) => this.change({ title: textIn(event) })} />
      </label>
      <label class="field">Brief
        <textarea rows="3" placeholder="What should students do?" .value=${brief} @input=${(event: Event) => this.change({ brief: textIn(event) })}></textarea>
      </label>
      <label class="field">They write
        <select @change=${(event: Event) => this.chooseKind(textIn(event) as ScriptKind)}>${kinds}</select>
      </label>
      ${this.renderAgents()}
      ${isHelped(this.scene, this.draft) ? html`<p class="small muted">A catch by one of the others counts for the student too.</p>` : nothing}
      <div class="field">Runs<div class="row wrap">
        <label class="row">As drawn, and from
          <input type="number" required min="0" max="200" .valueAsNumber=${seedCount} @change=${(event: Event) => this.change({ seedCount: numberIn(event) })} />
          seeded starts,</label>
        <label class="row">each of at most
          <input type="number" required min="1" max=${challengeLimits.seconds} .valueAsNumber=${until} @change=${(event: Event) => this.change({ until: numberIn(event) })} />
          s</label>
      </div></div>
      <h3>Marks</h3>
      ${renderMarkRows(rows, (changed) => this.change({ rows: changed }))}`;
  }

  private renderChecks(): TemplateResult[] {
    return this.checks.map(({ name, challenge, marking: { grade, failure } }) => {
      if (!grade) return html`<p class="small muted">${failure ?? `${name} is being marked…`}</p>`;
      const findings = challenge.marks.map((mark) => findingFor(mark, grade));
      return html`<p class="small"><b>${name} gets ${grade.points} of ${grade.outOf}:</b> ${[...new Set(findings)].join('; ')}.</p>`;
    });
  }

  protected override render(): TemplateResult {
    const secrecy = 'The script that this agent runs now is left out of the challenge.';
    return html`<dialog aria-labelledby="title" @close=${() => this.remove()}>
      <div class="row"><h2 id="title" class="grow">Make a challenge of this scene</h2>${iconButton(X, 'Close', () => this.dialog.close())}</div>
      <div class="columns">
        <div class="stack">${this.renderSettings()}</div>
        <div class="stack">
          <h3>Starter code</h3>
          <div class="code">${this.codeEditor.dom}</div>
          ${this.modelAnswer === undefined ? nothing : html`<p class="small muted">${secrecy}</p>`}
          <div><button @click=${() => this.withChallenge((challenge) => this.check(challenge))}>Try the marks</button></div>
          <div class="stack" role="status">${this.renderChecks()}</div>
        </div>
      </div>
      <div class="row wrap">
        <p class="grow small" role="status">${this.status} ${this.link && html`<a href=${this.link} target="_blank">See it as a student</a>`}</p>
        <button @click=${() => this.withChallenge((challenge) => this.save(challenge))}>${icon(Download)}Save the file</button>
        <button class="primary" @click=${() => this.withChallenge((challenge) => this.share(challenge))}>${icon(Link)}Copy the link</button>
      </div>
    </dialog>`;
  }
}

define('headoff-challenge-dialog', ChallengeDialog);

export function openChallengeDialog({ editor, dialogs }: ActionContext): void {
  editor.pause();
  const scene = editor.scene.inputs?.length ? editor.bakedScene() : editor.scene;
  if (kindsFor(scene).length === 0)
    throw new Error(
      'A challenge needs an agent that walks to a goal or chases another. Add one under Agents.',
    );
  dialogs.append(new ChallengeDialog(editor, scene));
}
