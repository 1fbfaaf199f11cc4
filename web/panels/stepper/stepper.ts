import { html, nothing, type TemplateResult } from 'lit';
import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from 'lucide';
import { counted } from '../../../wasm/engine/counted';
import type { Shape } from '../../../wasm/engine/live-types';
import { Tracer } from '../../../wasm/engine/tracer';
import type { Topic } from '../../editor/session';
import { PanelElement } from '../panel';
import { controlStyles } from '../styles';
import { iconButton } from '../widgets';
import { aboutFurther, storyOf } from './further-narration';
import { aboutPreparation, aboutRoughGround, aboutTiming } from './narration';
import { aboutMesh } from './on-mesh';
import { aboutScript } from './on-script';
import { hoverPicture, preparationPicture, type Quantity, searchPicture } from './picture';
import { Replay } from './replay';
import { stepperStyles } from './styles';
import { chosenSubject, subjectsOf } from './subjects';
import { codeView, fewestOpenRows, openListView, selectView } from './views';

const expansionsInASlice = 1500;
const slowestBeatMs = 280;
const quickestBeatMs = 40;
/** About how long a whole search takes to play, unless it is short. */
const playMs = 20_000;

const mostSubjectsListed = 200;

const units = { expansion: 'expansion', line: 'line' };

const quantities: Record<string, string> = {
  f: 'f, the priority',
  g: 'g, the cost so far',
  h: 'h, the guess',
  none: 'nothing',
};

export default class Stepper extends PanelElement {
  static override styles = [controlStyles, stepperStyles];
  protected override topics: Topic[] = ['frame', 'scene', 'selection', 'hover'];

  private tracer?: Tracer;
  /** Undefined while a search is being recorded, or when there is none. */
  private replay?: Replay;
  /** The step to show in the next recording: the same as in the last, or again its end. */
  private wantedStep = 0;
  private sceneTitle?: string;
  private recordTimer?: number;
  private playTimer?: number;
  private byLine = false;
  /** A key of `quantities`, or a landmark's index. */
  private shown = 'f';
  private openRows = fewestOpenRows;
  private picture: Shape[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.tracer = new Tracer(this.session.engine.core);
    this.session.pause();
    this.notified('scene');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopPlaying();
    clearTimeout(this.recordTimer);
    this.tracer?.dispose();
    this.tracer = undefined;
    this.replay = undefined;
    this.recordTimer = undefined;
  }

  /** The index in the frame of the agent whose search is shown, or -1 for the scene's graph. */
  private get agentIndex(): number {
    const agent = chosenSubject(this.session)?.agent;
    return this.session.frame.agents.findLastIndex(({ id }) => id === agent);
  }

  protected override notified(topic: Topic): void {
    const { session, tracer } = this;
    const search = topic === 'hover' ? 'same' : tracer?.follow(session.run, chosenSubject(session)?.agent);
    if (search === 'same') this.showOnMap();
    else this.startAgain(search === 'new');
    // The other subjects may have changed.
    if (topic === 'scene') this.requestUpdate();
  }

  private startAgain(hasSearch: boolean): void {
    if (this.sceneTitle !== this.session.scene.title) this.wantedStep = 0;
    this.sceneTitle = this.session.scene.title;
    clearTimeout(this.recordTimer);
    this.replay = this.recordTimer = undefined;
    if (hasSearch) this.record();
    else this.refresh();
  }

  private record(): void {
    const recording = this.tracer?.advance(expansionsInASlice);
    this.recordTimer = recording ? undefined : window.setTimeout(() => this.record());
    this.replay = recording && new Replay(recording);
    this.replay?.seek(this.wantedStep);
    this.refresh();
  }

  private move(change: (replay: Replay) => void): void {
    if (!this.replay) return;
    change(this.replay);
    this.wantedStep = this.replay.atEnd ? Infinity : this.replay.step;
    this.refresh();
  }

  private moveByHand(change: (replay: Replay) => void): void {
    this.stopPlaying();
    this.session.pause();
    this.move(change);
  }

  private stepBy(replay: Replay, count: number): void {
    replay.stepBy(this.byLine ? 'line' : 'expansion', count);
  }

  private startPlaying(): void {
    this.moveByHand((replay) => replay.atEnd && replay.seek(0));
    const ideal = this.byLine
      ? slowestBeatMs
      : Math.min(playMs / (this.replay?.lastStep || 1), slowestBeatMs);
    const count = Math.ceil(quickestBeatMs / ideal);
    this.playTimer = window.setInterval(() => {
      this.move((replay) => this.stepBy(replay, count));
      if (this.replay?.atEnd) this.stopPlaying();
    }, ideal * count);
  }

  private stopPlaying(): void {
    clearInterval(this.playTimer);
    this.playTimer = undefined;
    this.requestUpdate();
  }

  private refresh(): void {
    this.picture = this.replay ? this.pictureOf(this.replay) : [];
    this.showOnMap();
    this.requestUpdate();
  }

  private pictureOf(replay: Replay): Shape[] {
    const landmark = Number(this.shown);
    if (!(this.shown in quantities) && !replay.recording.landmarks[landmark]) this.shown = 'f';
    const costs = this.shown in quantities ? undefined : this.tracer?.landmarkCosts(landmark);
    const quantity = /^[fgh]$/.test(this.shown) ? (this.shown as Quantity) : undefined;
    return [
      ...(costs ? [] : searchPicture(replay, this.agentIndex, quantity, this.byLine)),
      ...preparationPicture(replay.recording, landmark, costs),
    ];
  }

  /** The run's own picture of the search would give the ending away, so only its scenery is kept. */
  private showOnMap(): void {
    const { session, replay, agentIndex } = this;
    const ownScenery = ['goal', 'bad', 'fog', ...(replay?.recording.algorithm === 'hpa' ? ['region'] : [])];
    const isScenery = ({ role, agent }: Shape) =>
      agent < 0
        ? !['path', 'visited', 'obstacle', 'crowd'].includes(role)
        : agent === agentIndex && ownScenery.includes(role);
    const scenery = session.frame.shapes.filter(isScenery);
    const shapes = replay ? [...hoverPicture(replay, session.hovered), ...scenery, ...this.picture] : [];
    session.show(this, shapes, { replace: true });
  }

  protected override render(): TemplateResult {
    return html`<div class="stack">${this.subjectChooser()}${this.renderSearch()}</div>`;
  }

  private subjectChooser(): TemplateResult | typeof nothing {
    const { session } = this;
    const subjects = subjectsOf(session).slice(0, mostSubjectsListed);
    if (subjects.length < 2) return nothing;
    const choices = subjects.map(({ agent = '', title }) => [agent, title]);
    const chosen = chosenSubject(session)?.agent ?? '';
    return selectView('Search of', choices, chosen, (agent) => session.select(agent || undefined));
  }

  private renderSearch(): TemplateResult {
    const { replay } = this;
    if (this.recordTimer !== undefined) {
      return html`<p class="muted">Recording the search: ${counted(this.tracer?.steps.length ?? 0, 'expansion')} so far.</p>`;
    }
    if (!replay) {
      return html`<p class="muted">Add a walker or a chaser, or give the graph a start and a goal.</p>`;
    }
    const nodes =
      aboutTiming(replay.recording) ||
      aboutMesh(replay.recording) ||
      aboutRoughGround(replay.recording) ||
      aboutFurther(replay.recording) ||
      aboutScript(replay.recording);
    const preparation = aboutPreparation(replay.recording);
    const showOpenRows = (rows: number) => {
      this.openRows = rows;
      this.requestUpdate();
    };
    return html`${this.transport(replay)}
      <div class="columns">
        <p class="why story" aria-live=${this.playTimer === undefined ? 'polite' : 'off'}>${storyOf(replay, this.byLine)}</p>
        ${codeView(replay, this.byLine)} ${openListView(replay, this.openRows, showOpenRows)}
        <div class="stack notes">${this.settings(replay)}
          ${nodes ? html`<p class="small muted">${nodes}</p>` : nothing}
          ${this.standsInForAuto(replay) ? html`<p class="small muted">No algorithm is chosen, so this shows A*. The agent may take another path of the same cost.</p>` : nothing}
          ${preparation ? html`<p class="small muted">${preparation}</p>` : nothing}
          ${replay.recording.warning ? html`<p class="small bad">${replay.recording.warning}</p>` : nothing}
        </div>
      </div>`;
  }

  private standsInForAuto({ recording }: Replay): boolean {
    const task = this.session.frame.agents[this.agentIndex]?.spec.task;
    return recording.algorithm === 'astar' && task?.type === 'go' && (task.algorithm ?? 'auto') === 'auto';
  }

  private transport(replay: Replay): TemplateResult {
    const seek = (step: number) => this.moveByHand(() => replay.seek(step));
    const stepBy = (count: number) => this.moveByHand(() => this.stepBy(replay, count));
    return html`<div class="row wrap transport">
      ${iconButton(SkipBack, 'Back to the start', () => seek(0))}
      ${iconButton(StepBack, 'Step backwards', () => stepBy(-1))}
      ${
        this.playTimer === undefined
          ? iconButton(Play, 'Play the search', () => this.startPlaying())
          : iconButton(Pause, 'Pause the search', () => this.stopPlaying())
      }
      ${iconButton(StepForward, 'Step forwards', () => stepBy(1))}
      ${iconButton(SkipForward, 'On to the end', () => seek(Infinity))}
      <input type="range" aria-label="Expansion" min="0" max=${replay.lastStep} .value=${String(replay.step)}
        @input=${(event: Event) => seek((event.target as HTMLInputElement).valueAsNumber)} />
      <output class="number muted small count">${replay.step} / ${replay.lastStep}</output>
    </div>`;
  }

  private settings({ recording }: Replay): TemplateResult {
    const landmarks = recording.landmarks.map((_, index) => [
      String(index),
      `costs from landmark ${index + 1}`,
    ]);
    const stepBy = (unit: string) => {
      this.byLine = unit === 'line';
      this.refresh();
    };
    const show = (shown: string) => {
      this.shown = shown;
      this.refresh();
    };
    return html`<div class="row wrap">
      ${selectView('Step by', Object.entries(units), this.byLine ? 'line' : 'expansion', stepBy)}
      ${recording.mesh ? nothing : selectView('Show', [...Object.entries(quantities), ...landmarks], this.shown, show)}
    </div>`;
  }
}
