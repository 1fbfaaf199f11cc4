import { css, html, type TemplateResult } from 'lit';
import { PanelElement } from '../panel';
import { controlStyles } from '../styles';
import { front } from './front';
import { profile } from './profile';
import type { ProbeFrame, Sighting } from './sighting';

function verdict(frame: ProbeFrame | undefined): TemplateResult {
  if (!frame) {
    return html`<p class="muted small">Nothing has stopped it yet. When something does, its frame of probes shows here.</p>`;
  }
  return html`${front(frame)}
    <div class="grow small">
      <p class="muted">From the front, at ${frame.time.toFixed(1)}&nbsp;s:
        <span class="bad">✕&nbsp;hit</span> <span class="good">○&nbsp;miss</span></p>
      <p data-verdict=${frame.verdict}><strong>${frame.words}</strong></p>
    </div>`;
}

export default class SideView extends PanelElement {
  static override styles = [
    controlStyles,
    css`
      .views, .verdict { display: flex; gap: 8px 10px; align-items: center; }
      .views { flex-wrap: wrap; }
      /* A fixed height keeps the controls below from jumping as the verdict changes. */
      .verdict { flex: 1 1 250px; height: 112px; }
      svg { font-size: 11px; }
      .profile { flex: 1 1 250px; min-width: 0; max-width: 374px; height: 136px; background: var(--paper); border-radius: var(--radius); }
      .front { flex: none; width: 132px; }
      .ground { fill: var(--line); shape-rendering: crispEdges; }
      .obstacle { fill: var(--if-light, #59606f) var(--if-dark, #8b93a5); shape-rendering: crispEdges; }
      .hole { fill: var(--paper); stroke: var(--paper); }
      .agent { opacity: 0.55; }
      .eye { fill: var(--surface); }
      .outline { fill: var(--sunken); }
      .hit { fill: var(--bad); stroke: var(--bad); stroke-width: 2; stroke-linecap: round; }
      .miss { fill: none; stroke: var(--good); stroke-width: 2; }
      .front .hit { stroke-width: 3; }
      text { fill: var(--muted); }
      .row-name, .activity { text-anchor: end; }
      .activity, .warning { font-weight: 600; paint-order: stroke; stroke: var(--paper); stroke-width: 4; }
      .activity { fill: var(--ink); font-size: 13px; }
      .warning { fill: var(--bad); }
    `,
  ];

  protected override render(): TemplateResult {
    const { session } = this;
    const id = session.selected?.id;
    const view =
      id === undefined ? undefined : (session.run.askAgent(id, 'side-view') as Sighting | undefined);
    if (id === undefined || !view) {
      return html`<p class="muted">Select a probing agent to see it from the side.</p>`;
    }
    const colourOf = (agent: number) => session.colourOf(session.frame.agents[agent]?.id ?? id);
    return html`<div class="views">
      ${profile(view, session.colourOf(id), colourOf)}
      <div class="verdict">${verdict(view.frame)}</div>
    </div>`;
  }
}
