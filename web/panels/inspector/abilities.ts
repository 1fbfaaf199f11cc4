import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Param } from '../../../wasm/engine/live-types';
import type { Abilities } from '../../../wasm/engine/scene-types';
import { withAbility } from '../../editor/abilities';
import { settingName } from '../../player/names';

/** A switch for each of the `declared` abilities. */
export function renderAbilities(
  declared: Param[],
  abilities: Abilities | undefined,
  change: (abilities: Abilities | undefined) => void,
): TemplateResult {
  const renderSwitch = ({ name, description }: Param) => {
    const isOn = abilities?.[name as keyof Abilities] !== undefined;
    return html`<label class="row" title=${description}>
      <input type="checkbox" role="switch" .checked=${live(isOn)} @change=${() => change(withAbility(abilities, name, !isOn))} />${settingName(name)}
    </label>`;
  };
  return html`<div class="field" role="group" aria-label="Abilities">
    <span class="muted">Abilities</span><div class="switches">${declared.map(renderSwitch)}</div>
  </div>`;
}
