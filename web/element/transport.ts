import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { Pause, Play, RotateCcw, StepForward } from 'lucide';
import { ticksPerSecond } from '../../wasm/engine/live-types';
import type { Input } from '../../wasm/engine/scene-types';
import type { Editor } from '../editor/editor';
import type { Topic } from '../editor/session';
import { PanelElement } from '../panels/panel';
import { controlStyles } from '../panels/styles';
import { define, icon, iconButton } from '../panels/widgets';

const speeds = [0.1, 0.25, 0.5, 1, 2, 4, 8];
/** Marks closer together than one part in this many are drawn as one. */
const markSlots = 150;

function thinned<Mark>(marks: Mark[], shareOf: (mark: Mark) => number): Mark[] {
  return [...new Map(marks.map((mark) => [Math.round(shareOf(mark) * markSlots), mark])).values()];
}

/** Restart, play, step, speed and the timeline. */
class Transport extends PanelElement<Editor> {
  static override properties = { plays: { type: Boolean }, hasSpeed: { type: Boolean } };
  static override styles = [
    controlStyles,
    css`
      :host { display: flex; gap: 2px; align-items: center; min-width: 0; }
      button.primary { border-radius: 50%; }
      .primary .icon { width: 15px; height: 15px; }
      .primary .icon * { fill: currentColor; }
      select { flex: none; width: 46px; padding: 0; text-align: center; background: none; appearance: none; cursor: pointer; }
      option { background: var(--surface); }
      .timeline { position: relative; flex: 1; min-width: 40px; height: 32px; margin-inline: 6px; contain: size layout; }
      .timeline svg { position: absolute; left: 7px; width: calc(100% - 14px); height: 100%; overflow: visible; }
      .timeline line { stroke: var(--line); stroke-width: 5; stroke-linecap: round; }
      .timeline .played { stroke: var(--accent); }
      .timeline .input { stroke: var(--muted); stroke-width: 2; }
      input[type="range"] { position: absolute; inset: 0; height: 100%; background: none; appearance: none; cursor: pointer; }
      input::-webkit-slider-thumb { width: 14px; height: 14px; background: var(--surface); border: 3px solid var(--accent); border-radius: 50%; appearance: none; }
      input::-moz-range-thumb { width: 8px; height: 8px; background: var(--surface); border: 3px solid var(--accent); border-radius: 50%; }
      .clock { flex: none; width: 42px; margin-right: 6px; font-size: 13px; }
    `,
  ];

  /** With the buttons and the timeline. */
  plays = true;
  hasSpeed = false;
  protected override topics: Topic[] = ['frame', 'scene', 'playback'];
  private inputs: Input[] | undefined;
  /** The timeline's length stays fixed under the hand. */
  private heldLength?: number;

  protected override notified(topic: Topic): void {
    if (topic === 'scene') this.inputs = undefined;
    super.notified(topic);
  }

  /** In ticks. Until the end is known, it grows in steps. */
  private get length(): number {
    const { endTick, furthest, tick } = this.session.player;
    const seen = Math.max(furthest, tick, this.inputs?.at(-1)?.tick ?? 0);
    const stride = 10 * ticksPerSecond;
    const doublings = Math.ceil(Math.log2(Math.max(1, (seen + 1) / stride)));
    return this.heldLength ?? Math.max(1, endTick ?? stride * 2 ** doublings);
  }

  protected override render(): TemplateResult {
    const { session } = this;
    if (!this.plays)
      return html`<span class="muted small" aria-hidden="true">Speed&nbsp;</span>${this.renderSpeed()}`;
    const label = session.playing ? 'Pause' : 'Play';
    this.inputs ??= session.scene.inputs ?? [];
    return html`
      ${iconButton(RotateCcw, 'Restart', () => session.restart())}
      <button class="primary square" aria-label=${label} title=${label} @click=${() => (session.playing ? session.pause() : session.play())}>
        ${icon(session.playing ? Pause : Play)}
      </button>
      ${iconButton(StepForward, 'Step', () => this.scrub(session.player.tick + 6))}
      ${this.hasSpeed ? this.renderSpeed() : nothing} ${this.renderTimeline(this.inputs)}
      <span class="clock number muted">${session.time.toFixed(session.time < 100 ? 1 : 0)} s</span>`;
  }

  private scrub(tick: number): void {
    this.session.pause();
    this.session.seek(tick / ticksPerSecond);
  }

  private renderSpeed(): TemplateResult {
    const { speed } = this.session.player;
    const offered = [...new Set([...speeds, speed])].sort((a, b) => a - b);
    const change = (event: Event) => this.session.setSpeed(Number((event.target as HTMLSelectElement).value));
    return html`<select aria-label="Playback speed" @change=${change}>
      ${offered.map((value) => html`<option value=${value} .selected=${value === speed}>${value}×</option>`)}
    </select>`;
  }

  private renderTimeline(inputs: Input[]): TemplateResult {
    const { length, session } = this;
    const { tick, variants } = session.player;
    const hold = (held?: number) => () => {
      this.heldLength = held;
    };
    const sources = [length, inputs, session.theme, variants.length, ...variants.map(({ marks }) => marks)];
    return html`<div class="timeline">
      <svg aria-hidden="true">
        <line x1="0" x2="100%" y1="16" y2="16" />
        <line class="played" x1="0" x2="${Math.min(100, (100 * tick) / length)}%" y1="16" y2="16" />
        ${guard(sources, () => this.renderMarks(inputs, length))}
      </svg>
      <input type="range" aria-label="Timeline" aria-valuetext="${session.time.toFixed(1)} seconds" min="0" max=${length}
        .value=${live(String(tick))} @pointerdown=${hold(length)} @pointerup=${hold()} @pointercancel=${hold()}
        @pointermove=${this.explainMark} @input=${(event: Event) => this.scrub((event.target as HTMLInputElement).valueAsNumber)} />
    </div>`;
  }

  /** Events are dots above the line, in their agents' colours, and the reader's own edits are ticks below. */
  private renderMarks(inputs: Input[], length: number): unknown[] {
    const { session } = this;
    const at = (tick: number) => `${Math.min(100, (100 * tick) / length)}%`;
    const events = session.player.variants.flatMap(({ marks }, variant) =>
      thinned(marks, ({ time }) => (time * ticksPerSecond) / length).map(
        ({ time, agent }) =>
          svg`<circle cx=${at(time * ticksPerSecond)} cy="6" r="3" fill=${session.colourOf(agent, variant)} />`,
      ),
    );
    const edits = thinned(inputs, ({ tick }) => tick / length).map(
      ({ tick }) => svg`<line class="input" x1=${at(tick)} x2=${at(tick)} y1="24" y2="28" />`,
    );
    return [events, edits];
  }

  private explainMark(event: PointerEvent): void {
    const slider = event.target as HTMLInputElement;
    const secondsPerPixel = this.length / ticksPerSecond / (slider.clientWidth - 14);
    const marks = this.session.player.variants.flatMap((variant) => variant.marks);
    const near = marks
      .filter(({ time }) => Math.abs(time / secondsPerPixel + 7 - event.offsetX) < 6)
      .slice(0, 4);
    slider.title = near
      .map(({ time, agent, why }) => `${time.toFixed(1)} s${agent ? `, ${agent}` : ''}: ${why}`)
      .join('\n');
  }
}

define('headoff-transport', Transport);
