import { css, html, nothing, type TemplateResult } from 'lit';
import type { Scene } from '../../../wasm/engine/scene-types';
import { obviousComparison } from '../../../wasm/engine/trials-comparison';
import type { Trial } from '../../../wasm/engine/trials-types';
import type { Session, Topic } from '../../editor/session';
import { PanelElement } from '../panel';
import { controlStyles } from '../styles';
import { download } from '../widgets';
import { adviceFrom } from './advice';
import { Plots, plotStyles } from './plots';
import { Study } from './study';

const counts = [20, 100, 500];
const millisecondsBetweenPlots = 250;
const studies = new WeakMap<Session, Study>();

/** Which method should my game use? Runs the comparison from many seeded starts on the present map. */
export default class Trials extends PanelElement {
  static override styles = [
    controlStyles,
    plotStyles,
    css`progress { width: 140px; } .grow { min-width: 200px; }`,
  ];

  protected override topics: Topic[] = ['scene'];
  private count = 100;
  private timer?: ReturnType<typeof setTimeout>;

  private get study(): Study | undefined {
    return studies.get(this.session);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.study) this.follow(this.study);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.study?.stop();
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

  /** With all that has been drawn since the start, and a comparison. */
  private sceneToTry(): Scene {
    const { scene, run, catalogue } = this.session;
    if (this.study?.covers.has(scene)) return this.study.scene;
    const present = scene.inputs?.length ? run.bakedScene() : scene;
    return { ...present, compare: scene.compare ?? obviousComparison(present, catalogue) };
  }

  private start(): void {
    const study = new Study(this.session.engine.core, this.sceneToTry(), this.count);
    study.covers.add(this.session.scene);
    studies.set(this.session, study);
    this.follow(study);
    this.requestUpdate();
  }

  private open(study: Study, trial: Trial): void {
    if (!this.session.open(study.sceneOf(trial))) return;
    study.covers.add(this.session.scene);
    study.opened = trial;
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
      ${study?.done ? this.renderResults(study) : nothing}
    </div>`;
  }

  private status(study: Study | undefined): string {
    if (!study) {
      const subject = this.session.scene.compare ? 'the comparison' : 'every chase method';
      return `Which method should your game use? This runs ${subject} from random starts and routes on this map.`;
    }
    if (study.failure) return study.failure;
    if (study.running) return 'Running…';
    if (!study.covers.has(this.session.scene)) return 'The scene has changed since these trials.';
    const extent = study.done < study.count ? `Cancelled after ${study.done} of ${study.count}` : study.count;
    return `${extent} starts. Each dot is one run: click it to watch.`;
  }

  private renderResults(study: Study): TemplateResult {
    const isChase = study.trials.some(({ outcome }) => outcome === 'caught' || outcome === 'missed');
    const plots = new Plots(study.trials, {
      isChase,
      opened: study.opened,
      open: (trial) => this.open(study, trial),
    });
    const advice = study.running ? undefined : adviceFrom(plots.summaries);
    return html`${advice ? html`<p class="small">Best on this map: <b>${advice.variant}</b>. ${advice.why}</p>` : nothing}
      ${plots.render()}`;
  }
}
