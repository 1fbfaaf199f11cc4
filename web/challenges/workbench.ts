import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { Download, RotateCcw } from 'lucide';
import { answeringAgents, withCode } from '../../wasm/challenge/answer';
import { pointsOf } from '../../wasm/challenge/grade';
import { caseName, caseScene, casesOf } from '../../wasm/challenge/marker';
import type { Case, Challenge, Grade, Result } from '../../wasm/challenge/types';
import { verdictOn } from '../../wasm/challenge/words';
import type { Core } from '../../wasm/engine/core';
import { messageOf } from '../../wasm/engine/error';
import type { Scene } from '../../wasm/engine/scene-types';
import type { Shrunk } from '../../wasm/shrink/types';
import { fileStem } from '../app/action';
import type { SceneElement } from '../element/scene-element';
import { createCodeEditor } from '../panels/code/code-editor';
import { controlStyles, tokens } from '../panels/styles';
import { Marking } from '../panels/trials/marking';
import { Shrinking } from '../panels/trials/shrinking';
import { define, download, icon } from '../panels/widgets';
import { sameJson } from '../player/patch';
import { roles } from '../render/roles';
import { keepProgress, progressAt } from './progress';
import { renderMarks, renderRuns } from './scorecard';
import { workbenchStyles } from './styles';

const millisecondsAfterTyping = 600;
const millisecondsBetweenLogs = 200;
const mostLogLines = 50;
/** The engine's own searches for the way would bury what the student decides. */
const overlaysOfChases = roles.filter((role) => !['visited', 'frontier'].includes(role));
const cannotKeep = 'This browser cannot keep your code. Use “Save my answer” before you leave.';

export interface Place {
  /** The query or fragment that opens this challenge. */
  address: string;
  rank?: string;
  /** The address of the next on the ladder. */
  next?: string;
}

/** A line is a paragraph, and what stands between backticks is code. */
function renderProse(text: string): TemplateResult[] {
  const renderSpan = (span: string, index: number) => (index % 2 === 1 ? html`<code>${span}</code>` : span);
  return text.split(/\n+/).map((line) => html`<p class="brief">${line.split('`').map(renderSpan)}</p>`);
}

const canShrink = ({ standing, lateness, collisions }: Result) =>
  standing === 'won' ? (lateness ?? 0) > 0 || collisions > 0 : standing !== 'excused';

/** The brief and the code on one side; the marks, and one run to watch, on the other. */
export class Workbench extends LitElement {
  static override styles = [tokens, controlStyles, workbenchStyles];

  private readonly core: Core;
  private readonly challenge: Challenge;
  private readonly place: Place;
  private readonly cases: Case[];
  private readonly codeEditor: ReturnType<typeof createCodeEditor>;
  private readonly figure = document.createElement('headoff-scene') as SceneElement;
  private marking?: Marking;
  /** Of the last marking that ended, so that the marks do not blink while the next is under way. */
  private grade?: Grade;
  /** An index into `cases`. It follows the worst run until the student picks one. */
  private shown = 0;
  private isPicked = false;
  private shrinking?: Shrinking;
  /** It stays on show while the student mends the code. */
  private shrunk?: Shrunk;
  /** What Start again replaced, until the student types. */
  private discarded?: string;
  private log = '';
  private warning = '';
  private typingTimer?: ReturnType<typeof setTimeout>;
  private logTimer?: ReturnType<typeof setTimeout>;

  constructor(core: Core, challenge: Challenge, place: Place) {
    super();
    this.core = core;
    this.challenge = challenge;
    this.place = place;
    this.cases = casesOf(challenge);
    const code = progressAt(place.address)?.code ?? challenge.starter;
    this.codeEditor = createCodeEditor({ code, label: 'Your code', onChange: () => this.followTyping() });
    const settings = { readonly: true, autoplay: true, panels: '', playground: '../index.html' };
    Object.assign(this.figure, settings, { controls: 'play speed legend' });
    if (answeringAgents(challenge.scenes[0])[0].task?.target)
      this.figure.overlays = overlaysOfChases.join(' ');
    this.figure.addEventListener('headoff-frame', () => this.readLogSoon());
    addEventListener('storage', () => this.followOtherTab());
    document.title = `${challenge.title} · Headoff`;
    this.rerun();
  }

  private keep(points = 0): void {
    const { title, marks } = this.challenge;
    const { address } = this.place;
    const best = Math.max(points, progressAt(address)?.points ?? 0);
    const progress = { title, code: this.codeEditor.code, points: best, outOf: pointsOf(marks) };
    if (!keepProgress(address, progress)) this.warning = cannotKeep;
  }

  private followTyping(): void {
    this.discarded = undefined;
    this.keep();
    this.marking?.cancel();
    clearTimeout(this.typingTimer);
    this.typingTimer = setTimeout(() => this.rerun(), millisecondsAfterTyping);
  }

  private followOtherTab(): void {
    const code = progressAt(this.place.address)?.code;
    if (code !== undefined) this.setCode(code);
  }

  private setCode(code: string): void {
    if (code === this.codeEditor.code) return;
    this.codeEditor.code = code;
    this.followTyping();
  }

  private startAgain(): void {
    const { discarded, challenge } = this;
    const { code } = this.codeEditor;
    this.setCode(discarded ?? challenge.starter);
    if (discarded === undefined && code !== challenge.starter) this.discarded = code;
    this.requestUpdate();
  }

  private rerun(): void {
    this.warning = this.warning === cannotKeep ? cannotKeep : '';
    this.codeEditor.showProblem(undefined);
    this.shrinking?.cancel();
    this.marking = new Marking(this.core, this.challenge, this.codeEditor.code, (marking) =>
      this.followMarking(marking),
    );
    this.play();
  }

  private followMarking({ results, grade }: Marking): void {
    const failed = results.find(({ standing }) => standing === 'failed');
    if (failed?.line && failed === results.at(-1)) {
      this.codeEditor.showProblem({ line: failed.line, message: failed.why });
    }
    this.requestUpdate();
    if (!grade) return;
    this.grade = grade;
    if (progressAt(this.place.address)) this.keep(grade.points);
    const worst = results.indexOf(grade.worst);
    if (!this.isPicked && worst !== this.shown && grade.points < grade.outOf) this.show(worst);
  }

  private get scene(): Scene {
    const { code } = this.codeEditor;
    if (this.shrunk) return withCode(this.shrunk.scene, code);
    return caseScene(this.core, this.challenge, this.cases[this.shown], code);
  }

  private play(): void {
    try {
      this.figure.scene = this.scene;
      if (!matchMedia('(prefers-reduced-motion: reduce)').matches) this.figure.play();
    } catch (error) {
      this.warning = messageOf(error);
    }
    this.requestUpdate();
  }

  private show(index: number): void {
    this.shrinking?.cancel();
    this.shrinking = this.shrunk = undefined;
    this.shown = index;
    this.play();
  }

  private pick(index: number): void {
    this.isPicked = true;
    this.show(index);
  }

  private shrink(): void {
    const found = (shrunk: Shrunk) => {
      this.shrunk = shrunk;
      this.play();
    };
    this.isPicked = true;
    const listener = { found, changed: () => this.requestUpdate() };
    this.shrinking = new Shrinking(this.core, this.scene, { until: this.challenge.until }, listener);
    this.requestUpdate();
  }

  /** A report holds the whole run, so it is not fetched for every frame. */
  private readLogSoon(): void {
    this.logTimer ??= setTimeout(() => {
      this.logTimer = undefined;
      const lines = this.figure.report().events.filter(({ type }) => type === 'log');
      this.log = lines
        .slice(-mostLogLines)
        .map(({ time, why }) => `${time.toFixed(2)} s  ${why}`)
        .join('\n');
      this.requestUpdate();
    }, millisecondsBetweenLogs);
  }

  private save(): void {
    download(
      `${fileStem(this.challenge.title)}.js`,
      new Blob([this.codeEditor.code], { type: 'text/javascript' }),
    );
  }

  private renderTask(): TemplateResult {
    const { title, brief, hint } = this.challenge;
    return html`<div>
        <p class="small muted"><a href="challenges.html">All challenges</a>${this.place.rank && ` · ${this.place.rank}`}</p>
        <h1>${title}</h1>
      </div>
      ${renderProse(brief)}
      ${hint ? html`<details><summary>Hint</summary>${renderProse(hint)}</details>` : nothing}
      <div class="code">${this.codeEditor.dom}</div>
      ${this.log && html`<pre class="log why" role="group" aria-label="Console" tabindex="0">${this.log}</pre>`}
      <div class="row wrap">
        <button @click=${() => this.save()}>${icon(Download)}Save my answer</button>
        <button class="quiet" @click=${() => this.startAgain()}>
          ${icon(RotateCcw)}${this.discarded === undefined ? 'Start again' : 'Bring my code back'}
        </button>
        <p class="grow small bad" role="alert">${this.warning || this.marking?.failure}</p>
      </div>`;
  }

  private renderVerdict(): TemplateResult {
    const { challenge, shrinking, shrunk, shown } = this;
    if (shrinking?.running) return shrinking.renderProgress();
    if (shrunk) {
      const isSameCode = sameJson(withCode(shrunk.scene, this.codeEditor.code), shrunk.scene);
      return html`<p class="grow small"><b>${shrunk.scene.title}.</b> ${isSameCode ? shrunk.why : 'It now plays your new code.'}</p>
        <button @click=${() => this.pick(shown)}>Back to the whole run</button>`;
    }
    const result = this.marking?.results.at(shown);
    const verdict = shrinking?.failure ?? (result && verdictOn(result, challenge.marks));
    return html`<p class="grow small"><b>${caseName(challenge, this.cases[shown])}.</b> ${verdict}</p>
      ${result && canShrink(result) ? html`<button title="Find a small map that shows the same fault" @click=${() => this.shrink()}>Shrink</button>` : nothing}`;
  }

  private renderStanding(): TemplateResult {
    const { challenge, grade, marking, place } = this;
    const isMarking = !marking?.grade && !marking?.failure;
    const isSolved = grade !== undefined && grade.points === grade.outOf;
    return html`<div class="row">
        <h2 class=${isSolved ? 'good' : ''} role="status">${grade ? `${isSolved ? 'Solved: ' : ''}${grade.points} of ${grade.outOf} marks` : 'Marks'}</h2>
        <span class="grow small muted">${isMarking ? 'Marking…' : nothing}</span>
        ${isSolved && place.next ? html`<a href="challenge.html${place.next}">Next challenge →</a>` : nothing}
      </div>
      <ul class="marks ${isMarking ? 'stale' : ''}">${renderMarks(challenge, grade)}</ul>
      <div class="runs row wrap" role="group" aria-label="Runs">
        <span class="small muted">Watch a run:&nbsp;</span>
        ${renderRuns(challenge, marking?.results ?? [], this.shown, (index) => this.pick(index))}
      </div>
      <div class="verdict why row wrap">${this.renderVerdict()}</div>
      ${this.figure}`;
  }

  protected override render(): TemplateResult {
    return html`<section aria-label="Task">${this.renderTask()}</section>
      <section aria-label="Results">${this.renderStanding()}</section>`;
  }
}

define('headoff-workbench', Workbench);
