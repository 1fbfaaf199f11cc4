import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { limits } from '../../../wasm/engine/limits';
import type { Param } from '../../../wasm/engine/live-types';
import { suggestionsFor } from '../../editor/agents';
import { resized, sceneryCount } from '../../editor/resize';
import type { Topic } from '../../editor/session';
import { choice, type Values } from '../../player/params';
import { PanelElement } from '../panel';
import '../param-form';
import type { ValuesChange } from '../param-form';
import { Sliding } from '../sliding';

type Side = 'width' | 'height';

const basics = ['title', 'description', 'seed'];
const moves: Param = {
  ...choice('moves', 'Straight moves only, or diagonals too.', ['4', '8']),
  default: '8',
};

/** The map's size and rules, and the scene's other keys. */
export default class ScenePanel extends PanelElement {
  protected override topics: Topic[] = ['scene'];
  private readonly sliding = new Sliding();

  protected override render(): TemplateResult {
    const { session } = this;
    const { scene, catalogue } = session;
    const rules = catalogue.map.map((param) => (param.name === 'moves' ? moves : param));
    const changeRules = ({ detail: { values } }: CustomEvent<ValuesChange>) =>
      session.revise({
        ...scene,
        map: { ...scene.map, ...values, moves: values.moves === '4' ? 4 : undefined },
      });
    const present = this.presentKeys();
    // The doors, crowds and the like that the user has drawn have their settings only here.
    const isOnShow = ({ name, kind }: Param) => basics.includes(name) || (kind === 'list' && present[name]);
    const keys = catalogue.scene
      .filter(({ name }) => name !== 'compare' && name !== 'notes')
      .map((param) => ({ ...param, advanced: !isOnShow(param) }));
    const changeKey = ({ detail: { values, name, sliding } }: CustomEvent<ValuesChange>) =>
      this.sliding.apply(session, sliding, () => this.setKey(name, values));
    return html`<div class="stack">
      <div class="field"><span class="muted">Size</span><div class="row">${this.renderSide('width')} × ${this.renderSide('height')}</div></div>
      <headoff-params .params=${rules} .values=${{ corners: scene.map.corners, moves: String(scene.map.moves ?? 8) }} @values-change=${changeRules}></headoff-params>
      <headoff-params .params=${keys} .values=${present} .suggestions=${suggestionsFor(session)} @values-change=${changeKey}></headoff-params>
    </div>`;
  }

  /** The scene's keys, with what was put there during the run. */
  private presentKeys(): Values {
    const { scene } = this.session;
    const puts = (scene.inputs ?? []).flatMap((input) =>
      input.type === 'put' ? [[input.key, input.value]] : [],
    );
    return { ...scene, ...Object.fromEntries(puts) };
  }

  private setKey(key: string, values: Values): void {
    const { scene } = this.session;
    const inputs = scene.inputs?.filter((input) => input.type !== 'put' || input.key !== key);
    this.session.revise({ ...scene, [key]: values[key], inputs });
  }

  private resize(side: Side, length: number): void {
    const { session } = this;
    if (!Number.isInteger(length) || length < 1 || length > limits.sceneSide) {
      session.say(`The ${side} must be a whole number from 1 to ${limits.sceneSide}.`, 'error');
      return;
    }
    const { width, height, tiles } = session.terrain;
    const before = session.bakedScene();
    const after = resized(before, side === 'width' ? [length, height] : [width, length], tiles);
    if (session.revise(after) && sceneryCount(after) < sceneryCount(before))
      session.say('The doors, boxes and shapes beyond the new edge are gone. Undo brings them back.');
  }

  private renderSide(side: Side): TemplateResult {
    const change = (event: Event) => {
      this.resize(side, (event.target as HTMLInputElement).valueAsNumber);
      this.requestUpdate();
    };
    return html`<input type="number" class="grow" aria-label="Map ${side}" .value=${live(String(this.session.terrain[side]))} @change=${change} />`;
  }
}
