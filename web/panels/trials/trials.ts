import { css, html, nothing, type TemplateResult } from 'lit';
import type { Trial } from '../../../wasm/engine/trials-types';
import type { Editor } from '../../editor/editor';
import type { Topic } from '../../editor/session';
import { partnersOf } from '../../player/comparison';
import { PanelElement } from '../panel';
import { controlStyles } from '../styles';
import { download } from '../widgets';
import { adviceFrom } from './advice';
import { Plots, plotStyles } from './plots';
import { Study } from './study';

const counts = [20, 100, 500];
const millisecondsBetweenPlots = 250;
const studies = new WeakMap<Editor, Study>();

/** Which method should my game use? Runs the comparison from many seeded starts on the present map. */
export default class Trials extends PanelElement<Editor> {
  static override styles = [
    controlStyles,
    plotStyles,
    css`progress { width: 140px; } .grow { min-width: 200px; }
      .opened { min-height: 44px; padding: 6px 10px; background: var(--sunken); border-radius: var(--radius); }`,
  ];

  protected override topics: Topic[] = ['scene'];
  private count = 100;
  private revealed?: Trial;
  private timer?: ReturnType<typeof setTimeout>;

  /** Results are shown only with the scene that they are about, so Undo brings them back. */
  private get study(): Study | undefined {
    const study = studies.get(this.session);
    return study?.isCurrent ? study : undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const study = studies.get(this.session);
    if (study) this.follow(study);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    studies.get(this.session)?.stop();
  }

  protected override willUpdate(): void {
    const study = studies.get(this.session);
    if ((study?.running || study?.shrinking?.running) && !study.isCurrent) study.stop();
  }

  /** Opening a trial reorders a phone's panels, and its dot may lie far below the offer to shrink it. */
  protected override updated(): void {
    const opened = this.study?.opened;
    if (opened === this.revealed) return;
    this.revealed = opened;
    requestAnimationFrame(() =>
      this.renderRoot.querySelector('.opened')?.scrollIntoView({ block: 'nearest' }),
    );
  }

  private follow(study: Study): void {
    this.count = study.count;
    study.onChange = () => {
      if (!study.running) this.requestUpdate();
      this.timer ??= setTimeout(() => {
        this.timer = undefined;
        this.requestUpdate();
      }, millisecondsBetweenPlots);
    };
  }

  private start(): void {
    this.study?.stop();
    const study = new Study(this.session, this.count, this.study);
    studies.set(this.session, study);
    this.follow(study);
    this.requestUpdate();
  }

  private async exportCsv({ trials }: Study): Promise<void> {
    const { trialsCsv } = await import('../../../wasm/engine/trials-csv');
    download('trials.csv', new Blob([trialsCsv(trials)], { type: 'text/csv' }));
  }

  protected override render(): TemplateResult {
    const { study } = this;
    const choose = (event: Event) => {
      this.count = Number((event.target as HTMLSelectElement).value);
    };
    return html`<div class="stack">
      <div class="row wrap">
        <button class=${study?.running ? '' : 'primary'} @click=${() => (study?.running ? study.stop() : this.start())}>
          ${study?.running ? 'Cancel' : 'Run trials'}
        </button>
        <select aria-label="Number of trials" @change=${choose} ?disabled=${study?.running}>
          ${counts.map((count) => html`<option value=${count} ?selected=${count === this.count}>${count} starts</option>`)}
        </select>
        ${study?.running ? html`<progress aria-label="Trials done" max=${study.count} value=${study.done}></progress>` : nothing}
        <p class="grow small ${study?.failure ? 'bad' : 'muted'}" role="status">${this.status(study)}</p>
        ${study?.done ? html`<button @click=${() => this.exportCsv(study)}>Export CSV</button>` : nothing}
      </div>
      ${study?.opened ? html`<div class="row wrap opened">${this.renderOpened(study, study.opened)}</div>` : nothing}
      ${study?.done ? this.renderResults(study) : nothing}
    </div>`;
  }

  private status(study: Study | undefined): string {
    if (!study) {
      const { compare, agents } = this.session.scene;
      const isChase = agents?.some(({ task }) => task?.type === 'chase');
      const subject = compare ? 'the comparison' : isChase ? 'every chase method' : 'your code';
      return `Which method should your game use? This runs ${subject} from random starts and routes on this map.`;
    }
    if (study.failure) return study.failure;
    if (study.running) return 'Running…';
    const extent = study.done < study.count ? `Cancelled after ${study.done} of ${study.count}` : study.count;
    return `${extent} starts. Each dot is one run: click it to watch or shrink it.`;
  }

  private renderOpened(study: Study, trial: Trial): TemplateResult {
    const { shrinking, shrunk } = study;
    if (shrinking?.running) return shrinking.renderProgress();
    if (shrunk) {
      return html`<p class="grow small" role="status"><b>${shrunk.scene.title}.</b> ${shrunk.why}</p>
        <button @click=${() => study.watch(trial)}>Back to trial ${trial.seed}</button>`;
    }
    const isFlawless = trial.success && trial.collisions === 0 && trial.lateness === 0;
    const offer = isFlawless
      ? 'It is as good as possible.'
      : 'Shrink looks for a small map that shows the same fault.';
    return html`<p class="grow small ${shrinking?.failure ? 'bad' : ''}" role="status">
        <b>Trial ${trial.seed}.</b> ${shrinking?.failure ?? offer}
      </p>
      <button ?disabled=${isFlawless} @click=${() => study.shrink(trial)}>Shrink</button>`;
  }

  private renderResults(study: Study): TemplateResult {
    const { findings, opened, scene } = study;
    const plots = new Plots(findings, { opened, open: (trial) => study.watch(trial) });
    const advice = study.running ? undefined : adviceFrom(findings);
    const winners = advice?.winners.length ? html`<b>${advice.winners.join(' or ')}</b>.` : nothing;
    const mates = findings.aim === 'catch' ? partnersOf(scene.compare?.agents ?? [], scene.agents ?? []) : [];
    const shared = `A catch by ${mates.length === 1 ? mates[0] : 'a team-mate'} counts too.`;
    return html`<p class="small">${advice?.heading} ${winners} ${advice?.why} ${mates.length > 0 ? shared : nothing}</p>
      ${plots.render()}`;
  }
}
