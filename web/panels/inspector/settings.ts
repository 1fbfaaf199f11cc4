// An agent's controls. The task's settings and the agent's own are shown as one list, with one fold for the rest.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Trash2 } from 'lucide';
import type { Param } from '../../../wasm/engine/live-types';
import type { SceneAgent, Task } from '../../../wasm/engine/scene-types';
import { isLevelsKey, type LevelsKey, proberAbilities } from '../../editor/abilities';
import { removeAgent, suggestionsFor } from '../../editor/agents';
import { renameAgent } from '../../editor/rename-agent';
import { reviseAgent } from '../../editor/revise-agent';
import { scriptsOf } from '../../editor/scripts';
import type { Session } from '../../editor/session';
import {
  activeParams,
  choice,
  chosenOption,
  isMeshSearch,
  type Values,
  withScriptChoices,
} from '../../player/params';
import { lightTheme } from '../../render/theme';
import '../param-form';
import type { ValuesChange } from '../param-form';
import type { Sliding } from '../sliding';
import { icon } from '../widgets';
import { renderModes } from './abilities';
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
  /** The key of the record that holds them; empty for the agent's own. */
  record: string;
  params: Param[];
  values: Values;
  agentWith(values: Values): SceneAgent;
}

/** The engine takes any name, but only the page's own have a colour. */
function colourChoice(present: string | undefined): Param {
  const names = new Set([...Object.keys(lightTheme.agents), ...(present ? [present] : [])]);
  return { ...choice('colour', 'On the map and the scoreboard.', [...names]), default: undefined };
}

/** Abilities and difficulties have switches, so only the levels of those that are on are left to set. */
function adaptedFor(agent: SceneAgent, param: Param): Param[] {
  if (param.name === 'colour') return [colourChoice(agent.colour)];
  if (!isLevelsKey(param.name)) return [param];
  const levels = agent[param.name] ?? {};
  const parts = (param.parts ?? []).filter(({ name }) => name in levels);
  return parts.length > 0 ? [{ ...param, parts }] : [];
}

function withTask(agent: SceneAgent, task: Task): SceneAgent {
  const startsProbing = task.type === 'probe' && agent.task?.type !== 'probe';
  return { ...agent, task, abilities: agent.abilities ?? (startsProbing ? proberAbilities : undefined) };
}

function partsOf({ session, spec }: Subject): [task: Part, own: Part] {
  const { agent } = session.catalogue;
  return [
    {
      record: 'task',
      params: withScriptChoices(
        agent.find(({ name }) => name === 'task')?.parts ?? [],
        Object.keys(scriptsOf(session.scene)),
      ),
      values: spec.task ?? { type: 'idle' },
      agentWith: (task) => withTask(spec, task as Task),
    },
    {
      record: '',
      params: agent
        .filter(({ name }) => !['id', 'at', 'task'].includes(name))
        .flatMap((param) => adaptedFor(spec, param)),
      values: spec,
      agentWith: (values) => ({ id: spec.id, at: spec.at, task: spec.task, ...values }),
    },
  ];
}

/** D* Lite and a fleet are searches of their own. */
const ruleSearches = ({ traffic, steering }: Values) =>
  (traffic === 'dstar' || traffic === 'joint') && !steering;

/** A goal is dragged on the map, so its numbers are folded away too. */
function isFolded({ advanced, kind, name }: Param, values: Values): boolean {
  if (ruleSearches(values)) {
    if (['algorithm', 'heuristic', 'weight', 'clusterSize'].includes(name)) return true;
    if (name === 'traffic') return false;
  }
  // On a mesh, these matter only if Theta* stands in.
  if (isMeshSearch(values.algorithm) && ['heuristic', 'weight', 'traffic'].includes(name)) return true;
  return advanced || ['record', 'list', 'custom'].includes(kind) || ['to', 'colour'].includes(name);
}

function renderForm(
  { session, spec, compared, sliding }: Subject,
  part: Part,
  folded: boolean,
): TemplateResult {
  const { params, values, record } = part;
  const pathOf = ({ name }: Param) => (record ? `${record}.${name}` : name);
  const active = activeParams(params, values);
  // A free body follows no traffic rule.
  const unused = activeParams(
    active.filter(({ name }) => name === 'traffic' && values.steering),
    values,
  );
  const omit = active.filter(
    (param) => isFolded(param, values) !== folded || pathOf(param) === compared || unused.includes(param),
  );
  const apply = ({ detail }: CustomEvent<ValuesChange>) =>
    sliding.apply(session, detail.sliding, () => reviseAgent(session, spec, part.agentWith(detail.values)));
  return html`<headoff-params flat .record=${record} .params=${params} .values=${values} .omit=${omit.map(({ name }) => name)}
    .suggestions=${suggestionsFor(session, spec)} @values-change=${apply}></headoff-params>`;
}

function renderMethodNote({ compared }: Subject, { params, values }: Part): unknown {
  const active = activeParams(params, values);
  const search = ruleSearches(values) ? 'traffic' : 'algorithm';
  const method = active.find(({ name }) => name === 'method') ?? active.find(({ name }) => name === search);
  if (!method || `task.${method.name}` === compared) return nothing;
  return html`<p class="muted small">${chosenOption(method, values)?.description}</p>`;
}

function renderSwitches({ session, spec }: Subject, key: LevelsKey): TemplateResult {
  const declared = session.catalogue.agent.find(({ name }) => name === key)?.parts ?? [];
  return renderModes(key, declared, spec[key], (levels) =>
    reviseAgent(session, spec, { ...spec, [key]: levels }),
  );
}

/** What a newcomer would not expect of the task. */
function renderTaskNote({ spec: { task } }: Subject): unknown {
  const note = (text: string) => html`<p class="muted small">${text}</p>`;
  if (task?.type === 'route')
    return note('It keeps its timetable: round painted walls, and through all else.');
  return task?.type === 'mind' && !task.mind ? note('Open the Mind panel to build one.') : nothing;
}

/** One who stands still or keeps a timetable needs no abilities, and is most likely to be in the way. */
const isScripted = ({ task }: SceneAgent) => ['idle', 'route'].includes(task?.type ?? 'idle');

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
    ${isScripted(spec) ? nothing : renderSwitches(subject, 'abilities')}
    ${renderMethodNote(subject, parts[0])} ${renderTaskNote(subject)} ${renderRoute(subject)}
    ${isScripted(spec) ? renderSwitches(subject, 'difficulty') : nothing}
    <details>
      <summary>More settings</summary>
      <div class="stack">
        ${renderName(subject)} ${isScripted(spec) ? nothing : renderSwitches(subject, 'difficulty')}
        ${parts.map((part) => renderForm(subject, part, true))}
        <button class="quiet bad remove" @click=${() => removeAgent(session, spec.id)}>${icon(Trash2)}Remove ${spec.id}</button>
      </div>
    </details>`;
}
