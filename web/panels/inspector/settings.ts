// An agent's controls. The task's settings and the agent's own are shown as one list, with one fold for the rest.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Trash2 } from 'lucide';
import type { Param } from '../../../wasm/engine/live-types';
import type { SceneAgent, Task } from '../../../wasm/engine/scene-types';
import { removeAgent, suggestionsFor } from '../../editor/agents';
import { renameAgent } from '../../editor/rename-agent';
import { reviseAgent } from '../../editor/revise-agent';
import type { Session } from '../../editor/session';
import { activeParams, choice, chosenOption, type Values } from '../../player/params';
import { lightTheme } from '../../render/theme';
import '../param-form';
import type { ValuesChange } from '../param-form';
import type { Sliding } from '../sliding';
import { icon } from '../widgets';
import { renderStops } from './stops';

export interface Subject {
  session: Session;
  spec: SceneAgent;
  /** The path of the setting that a comparison varies, which gets no control. */
  compared: string | undefined;
  sliding: Sliding;
}

/** The task's settings, or the agent's own. */
interface Part {
  prefix: string;
  params: Param[];
  values: Values;
  agentWith(values: Values): SceneAgent;
}

/** The engine takes any name, but only the page's own have a colour. */
function colourChoice(present: string | undefined): Param {
  const names = new Set([...Object.keys(lightTheme.agents), ...(present ? [present] : [])]);
  return { ...choice('colour', 'On the map and the scoreboard.', [...names]), default: undefined };
}

function partsOf({ session, spec }: Subject): [task: Part, own: Part] {
  const { agent } = session.catalogue;
  return [
    {
      prefix: 'task.',
      params: agent.find(({ name }) => name === 'task')?.parts ?? [],
      values: spec.task ?? { type: 'idle' },
      agentWith: (task) => ({ ...spec, task: task as Task }),
    },
    {
      prefix: '',
      params: agent
        .filter(({ name }) => !['id', 'at', 'task'].includes(name))
        .map((param) => (param.name === 'colour' ? colourChoice(spec.colour) : param)),
      values: spec,
      agentWith: (values) => ({ id: spec.id, at: spec.at, task: spec.task, ...values }),
    },
  ];
}

/** A goal is dragged on the map, so its numbers are folded away too. */
function isFolded({ advanced, kind, name }: Param): boolean {
  return advanced || ['record', 'list', 'custom'].includes(kind) || ['to', 'colour'].includes(name);
}

function renderForm(
  { session, spec, compared, sliding }: Subject,
  part: Part,
  folded: boolean,
): TemplateResult {
  const { params, values, prefix } = part;
  const omit = activeParams(params, values).filter(
    (param) => isFolded(param) !== folded || prefix + param.name === compared,
  );
  const apply = ({ detail }: CustomEvent<ValuesChange>) =>
    sliding.apply(session, detail.sliding, () => reviseAgent(session, spec, part.agentWith(detail.values)));
  return html`<headoff-params flat .params=${params} .values=${values} .omit=${omit.map(({ name }) => name)}
    .suggestions=${suggestionsFor(session, spec)} @values-change=${apply}></headoff-params>`;
}

function renderMethodNote({ compared }: Subject, { params, values }: Part): unknown {
  const active = activeParams(params, values);
  const method =
    active.find(({ name }) => name === 'method') ?? active.find(({ name }) => name === 'algorithm');
  if (!method || `task.${method.name}` === compared) return nothing;
  return html`<p class="muted small">${chosenOption(method, values)?.description}</p>`;
}

function renderRoute({ session, spec }: Subject): unknown {
  const { task } = spec;
  if (task?.type !== 'route') return nothing;
  return renderStops(task.through ?? [], (through) =>
    reviseAgent(session, spec, { ...spec, task: { ...task, through } }),
  );
}

function renderName({ session, spec }: Subject): TemplateResult {
  const rename = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    if (!renameAgent(session, spec.id, input.value.trim())) input.value = spec.id;
  };
  return html`<label class="field"><span class="muted">Name</span><input type="text" .value=${live(spec.id)} @change=${rename} /></label>`;
}

export function renderSettings(subject: Subject): TemplateResult {
  const { session, spec } = subject;
  const parts = partsOf(subject);
  return html`${parts.map((part) => renderForm(subject, part, false))}
    ${renderMethodNote(subject, parts[0])} ${renderRoute(subject)}
    <details>
      <summary>More settings</summary>
      <div class="stack">
        ${renderName(subject)} ${parts.map((part) => renderForm(subject, part, true))}
        <button class="quiet bad remove" @click=${() => removeAgent(session, spec.id)}>${icon(Trash2)}Remove ${spec.id}</button>
      </div>
    </details>`;
}
