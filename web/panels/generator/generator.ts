import { html, type TemplateResult } from 'lit';
import { Dices } from 'lucide';
import { HeadoffError } from '../../../wasm/engine/error';
import { generateMap, generatorParams } from '../../../wasm/engine/generate';
import type { Param } from '../../../wasm/engine/live-types';
import type { MapGenerator } from '../../../wasm/engine/setting-types';
import { refusalOf } from '../../editor/refusals';
import type { Topic } from '../../editor/session';
import { mostCellsOfSmallMap } from '../../player/big-scene';
import { afterPaint } from '../../player/frame-loop';
import { PanelElement } from '../panel';
import '../param-form';
import type { ValuesChange } from '../param-form';
import { icon } from '../widgets';
import { withMapReplaced } from './replace-map';

export default class GeneratorPanel extends PanelElement {
  protected override topics: Topic[] = ['scene'];
  private params?: Param[];

  /** The recipe of the present map, or else a first one of about its size. */
  private get recipe(): MapGenerator {
    const { scene, terrain } = this.session;
    const odd = (side: number) => Math.max(side - 1 + (side % 2), 15);
    return scene.map.generator ?? { kind: 'maze', width: odd(terrain.width), height: odd(terrain.height) };
  }

  private async generate(recipe: MapGenerator): Promise<void> {
    const { session } = this;
    if (recipe.width * recipe.height > mostCellsOfSmallMap) {
      session.say('Generating a big map…');
      await afterPaint();
    }
    try {
      session.open(withMapReplaced(session.bakedScene(), generateMap(session.engine.core, recipe)));
    } catch (error) {
      if (!(error instanceof HeadoffError)) throw error;
      session.say(refusalOf(error, { scene: session.scene }), 'error');
    }
  }

  protected override render(): TemplateResult {
    const { recipe } = this;
    // A slider's range follows from its default, and the sides have none.
    this.params ??= generatorParams(this.session.engine.core).map((param) =>
      param.unit === 'cells' ? { ...param, default: 40 } : param,
    );
    const change = ({ detail }: CustomEvent<ValuesChange>) => {
      if (!detail.sliding) void this.generate(detail.values as MapGenerator);
    };
    const reroll = () => this.generate({ ...recipe, seed: ((recipe.seed ?? 1) + 1) % 2 ** 32 });
    return html`<div class="stack">
      <headoff-params .params=${this.params} .values=${recipe} @values-change=${change}></headoff-params>
      <button class="primary" @click=${reroll}>${icon(Dices)} ${this.session.scene.map.generator ? 'Another map' : 'Generate'}</button>
      <p class="small muted">Agents, crowds and their goals move to the new map. Undo brings the old one back.</p>
    </div>`;
  }
}
