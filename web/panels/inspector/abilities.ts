import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Param } from '../../../wasm/engine/live-types';
import type { Abilities } from '../../../wasm/engine/scene-types';
import { type LevelsKey, withMode } from '../../editor/abilities';
import { settingName } from '../../player/names';

const titles = { abilities: 'Abilities', difficulty: 'Others pass it by' };

/** A switch for each of the `declared` ways of passing. */
export function renderModes(
  key: LevelsKey,
  declared: Param[],
  levels: Abilities | undefined,
  change: (levels: Abilities | undefined) => void,
): TemplateResult {
  const renderSwitch = ({ name, description }: Param) => {
    const isOn = levels?.[name as keyof Abilities] !== undefined;
    const hint =
      key === 'abilities' ? description : `Walkers that can ${name} may share its cell, at a cost.`;
    return html`<label class="row" title=${hint}>
      <input type="checkbox" role="switch" .checked=${live(isOn)} @change=${() => change(withMode(key, levels, name, !isOn))} />${settingName(name)}
    </label>`;
  };
  return html`<div class="field" role="group" aria-label=${titles[key]}>
    <span class="muted">${titles[key]}</span><div class="switches">${declared.map(renderSwitch)}</div>
  </div>`;
}
