import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ArrowLeftRight, ArrowRight, X } from 'lucide';
import type { GraphEdge } from '../../../wasm/engine/graph';
import { endsIn, graphOf, putGraph, type SceneGraph, sameId, withEdge } from '../../editor/graph';
import { turnEdge } from '../../editor/graph-commands';
import { apart } from '../../editor/scenery';
import { PanelElement } from '../panel';
import '../param-form';
import type { ValuesChange } from '../param-form';
import { controlStyles } from '../styles';
import { iconButton } from '../widgets';

const mostEdgesListed = 200;

export default class GraphPanel extends PanelElement {
  static override styles = [
    controlStyles,
    css`.end { flex: 1; min-width: 0; overflow: hidden; text-overflow: ellipsis; }`,
  ];

  protected override render(): TemplateResult | typeof nothing {
    const { session } = this;
    const graph = graphOf(session);
    if (!graph) return nothing;
    const result = session.run.askKey('graph', 'result') as { why: string; warning: string } | undefined;
    const params = session.catalogue.scene.find(({ name }) => name === 'graph')?.parts ?? [];
    const change = ({ detail }: CustomEvent<ValuesChange>) => {
      if (!detail.sliding) putGraph(session, { ...graph, [detail.name]: detail.values[detail.name] });
    };
    return html`<div class="stack">
      <p class="why">${result?.why ?? 'Choose a start and a goal.'}</p>
      ${result?.warning ? html`<p class="small bad">${result.warning}</p>` : nothing}
      ${this.endField(graph, 'from', 'Start')} ${this.endField(graph, 'to', 'Goal')}
      <headoff-params .params=${params} .values=${graph} .omit=${['nodes', 'edges', 'from', 'to']} @values-change=${change}></headoff-params>
      <details>
        <summary>Edges and weights</summary>
        <div class="stack">
          <p class="small muted">On the map, drag a weight up or down. Without one, an edge costs its length.</p>
          ${this.edgeRows(graph)}
        </div>
      </details>
    </div>`;
  }

  private endField(graph: SceneGraph, end: 'from' | 'to', label: string): TemplateResult {
    const choose = (event: Event) => {
      const node = graph.nodes[(event.target as HTMLSelectElement).selectedIndex - 1];
      putGraph(this.session, { ...graph, [end]: node?.id });
    };
    return html`<label class="field"><span class="muted">${label}</span><select aria-label=${label} @change=${choose}>
      <option .selected=${live(graph[end] === undefined)}>–</option>
      ${graph.nodes.map(({ id }) => html`<option .selected=${live(sameId(id, graph[end]))}>${id}</option>`)}
    </select></label>`;
  }

  private edgeRows(graph: SceneGraph): TemplateResult[] {
    const ends = endsIn(graph);
    return graph.edges.slice(0, mostEdgesListed).map((edge, index) => {
      const put = (changed?: GraphEdge) => putGraph(this.session, withEdge(graph, index, changed));
      const weigh = (event: Event) => {
        const { value, valueAsNumber } = event.target as HTMLInputElement;
        put({ ...edge, cost: value === '' ? undefined : valueAsNumber });
        this.requestUpdate();
      };
      const name = `${edge.from} to ${edge.to}`;
      return html`<div class="row">
        <span class="end number">${edge.from}</span>
        ${iconButton(edge.twoWay ? ArrowLeftRight : ArrowRight, `Change the direction of ${name}`, () => turnEdge(this.session, graph, index))}
        <span class="end">${edge.to}</span>
        <input type="number" min="0" step="any" aria-label="Weight of ${name}" placeholder=${apart(...ends(edge)).toFixed(1)}
          .value=${live(String(edge.cost ?? ''))} @change=${weigh} />
        ${iconButton(X, `Remove the edge from ${name}`, () => put())}
      </div>`;
    });
  }
}
