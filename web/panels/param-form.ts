import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import type { Param } from '../../wasm/engine/live-types';
import { settingName } from '../player/names';
import { activeParams, conform, type Suggestions, type Values } from '../player/params';
import { type Field, renderField } from './param-fields';
import { controlStyles } from './styles';
import { define } from './widgets';

export interface ValuesChange {
  /** All values, after the change. */
  values: Values;
  /** The top-level key that the user changed. */
  name: string;
  /** A slider is still held, and a last change will follow. */
  sliding: boolean;
}

/**
 * Controls for declared settings. It keeps no values of its own:
 * `<headoff-params .params=${…} .values=${…} @values-change=${(event: CustomEvent<ValuesChange>) => …}>`.
 */
export class ParamForm extends LitElement {
  static override properties = {
    params: {},
    values: {},
    suggestions: {},
    omit: {},
    record: {},
    flat: { type: Boolean },
  };
  static override styles = [
    controlStyles,
    css`
      .field > :first-child { color: var(--muted); overflow-wrap: break-word; }
      .stack { gap: 5px; }
      @media (pointer: fine) { select, input[type="number"], input[type="text"] { min-height: 28px; padding-block: 2px; } }
      .nested { padding-left: 10px; border-left: 2px solid var(--line); }
      details > .stack { padding-top: 4px; }
      :host([inline]) > .stack { display: flex; flex-wrap: wrap; gap: 4px 12px; font-size: 13px; white-space: nowrap; }
      :host([inline]) .field { display: flex; }
      :host([inline]) input[type="range"] { width: 64px; }
      @media (max-width: 400px) { :host([inline]) input[type="range"] { width: 48px; } }
      :host([inline]) input[type="text"] { width: 90px; }
      :host([inline]) input[type="number"] { width: 52px; }
    `,
  ];

  params: Param[] = [];
  values: Values = {};
  suggestions: Suggestions = { agents: [], cell: [0, 0] };
  /** Names to give no control. Their values are kept. */
  omit: string[] = [];
  /** The key of the record that holds these settings, by which some of them are named. */
  record = '';
  /** Shows advanced settings among the others. */
  flat = false;

  protected override render(): TemplateResult {
    const shown = activeParams(this.params, this.values).filter(({ name }) => !this.omit.includes(name));
    const folded = shown.filter((param) => param.advanced && !this.flat);
    const fields = (params: Param[]) => params.map((param) => renderField(this.fieldFor(param)));
    return html`<div class="stack">
      ${fields(shown.filter((param) => !folded.includes(param)))}
      ${
        folded.length > 0
          ? html`<details><summary>More settings</summary><div class="stack">${fields(folded)}</div></details>`
          : nothing
      }
    </div>`;
  }

  private fieldFor(param: Param): Field {
    const { name } = param;
    const set = (value: unknown, sliding = false): void => {
      const values = conform(this.params, { ...this.values, [name]: value }, this.suggestions);
      this.dispatchEvent(
        new CustomEvent<ValuesChange>('values-change', { detail: { values, name, sliding } }),
      );
      // A refused value must not stay on show.
      this.requestUpdate();
    };
    const label = settingName(`${this.record}.${name}`);
    return { param, label, value: this.values[name], suggestions: this.suggestions, set };
  }
}

define('headoff-params', ParamForm);
