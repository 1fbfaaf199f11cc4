import { css, html, type TemplateResult } from 'lit';
import { PanelElement } from '../panel';
import { controlStyles } from '../styles';
import { front } from './front';
import { profile } from './profile';
import type { ProbeFrame, Sighting } from './sighting';

function verdict(frame: ProbeFrame | undefined): TemplateResult {
  if (!frame) {
    return html`<p class="words muted">Nothing has stopped it yet. When something does, its frame of probes shows here.</p>`;
  }
  return html`${front(frame)}
    <div class="words stack">
      <p class="muted small">Its frame of probes from the front, at ${frame.time.toFixed(1)} s</p>
      <p class="why" data-verdict=${frame.verdict}>${frame.words}</p>
      <p class="small"><span class="bad">✕ hit</span> &nbsp; <span class="good">○ miss</span></p>
    </div>`;
}

export default class SideView extends PanelElement {
  static override styles = [
    controlStyles,
    css`
      .views, .verdict { display: flex; gap: 8px 16px; align-items: center; }
      .views { flex-wrap: wrap; justify-content: center; }
      .verdict { flex: 1 1 300px; gap: 12px; max-width: 440px; }
      .words { flex: 1; min-width: 0; }
      svg { font-size: 12px; }
      .profile { flex: 1 1 280px; max-width: 400px; height: 172px; background: var(--paper); border-radius: var(--radius); }
      .front { flex: none; width: 160px; }
      .ground { fill: var(--line); stroke: var(--line); }
      .obstacle { fill: light-dark(#59606f, #8b93a5); shape-rendering: crispEdges; }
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
      .activity { fill: var(--ink); font-size: 14px; }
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
