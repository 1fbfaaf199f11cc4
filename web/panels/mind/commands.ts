// What can be done to the picked node of a mind.
import type { Param } from '../../../wasm/engine/live-types';
import { activeParams, choice, type Values } from '../../player/params';
import { captionOf } from './captions';
import { addTransition, changeState, moveTransition, removeState } from './machine-edits';
import {
  childrenOf,
  type Declarations,
  indexOf,
  isWithin,
  type Mind,
  type MindNode,
  nodesOf,
  type Placed,
  parentOf,
  pathText,
} from './model';
import {
  appended,
  askFirst,
  type Change,
  moveToBranch,
  put,
  rebranched,
  removeFromTree,
  without,
  wrapInBranch,
} from './tree-edits';

export interface Command {
  label: string;
  run(): Change;
}

export interface NodeEditing {
  title: string;
  /** What it is, where that changes the name of a setting. */
  record?: string;
  /** Its settings, without the keys that hold other nodes. */
  params: Param[];
  withSettings(values: Values): Change;
  commands: Command[];
  /** Undefined for what a mind cannot do without. */
  remove?(): Change;
  /** The other lists that it can move to, and the index of its own among them. */
  parents?: { label: string; choices: Command[]; current: number };
}

const holdsNodes = ({ kind }: Param) => kind === 'custom';

/** The declarations without the keys that hold other nodes. */
export function settingsOnly(params: Param[]): Param[] {
  return params
    .filter((param) => !holdsNodes(param))
    .map((param) => ({
      ...param,
      options: param.options?.map((option) => ({
        ...option,
        params: option.params.filter((each) => !holdsNodes(each)),
      })),
    }));
}

function stateEditing(mind: Mind, { node, path }: Placed, declarations: Declarations): NodeEditing {
  const index = Number(indexOf(path));
  return {
    title: index === 0 ? 'First state' : 'State',
    params: declarations.action,
    withSettings: (values) => changeState(mind, index, { ...values, transitions: node.transitions }),
    commands: [{ label: 'Add transition', run: () => addTransition(mind, index) }],
    remove: mind.states?.length === 1 ? undefined : () => removeState(mind, index),
  };
}

function transitionEditing(mind: Mind, { node, path }: Placed, declarations: Declarations): NodeEditing {
  const names = (mind.states ?? []).map(({ name }) => name ?? '');
  const from = (label: string, state?: number) => ({
    label,
    run: () => moveTransition(mind, path, node, state),
  });
  return {
    title: 'Transition',
    record: 'transition',
    params: [
      { ...choice('to', 'The state that it leads to.', names), required: true },
      ...declarations.condition,
    ],
    withSettings: (values) => put(mind, path, values),
    commands: [],
    remove: () => ({ mind: without(mind, path) }),
    parents: {
      label: 'From',
      choices: [...names.map(from), from('(any state)')],
      current: indexOf(parentOf(path)) ?? names.length,
    },
  };
}

function decisionEditing(mind: Mind, { node, path }: Placed, declarations: Declarations): NodeEditing {
  const { yes, no } = node;
  const swap = { label: 'Swap yes and no', run: () => put(mind, path, { ...node, yes: no, no: yes }) };
  const isAlone = node.do && path.length === 1;
  return {
    title: node.if ? 'Question' : 'Action',
    params: node.if ? declarations.condition : declarations.action,
    withSettings: (values) => put(mind, path, node.if ? { ...values, yes, no } : values),
    commands: [{ label: 'Add question above', run: () => askFirst(mind, path) }, ...(node.if ? [swap] : [])],
    remove: isAlone ? undefined : () => removeFromTree(mind, path),
  };
}

function possibleParents(mind: Mind, { path }: Placed, declarations: Declarations): NodeEditing['parents'] {
  const branches = nodesOf(mind).filter(
    (each) => each.node.type && !each.node.child && !isWithin(each.path, path),
  );
  if (indexOf(path) === undefined || branches.length < 2) return undefined;
  const labelOf = (branch: Placed) => {
    const below = childrenOf(branch).map(({ node }) => captionOf(node, declarations).title);
    return `${captionOf(branch.node, declarations).title} (${below.join(', ')})`;
  };
  return {
    label: 'Under',
    choices: branches.map((branch) => ({
      label: labelOf(branch),
      run: () => moveToBranch(mind, path, branch.path),
    })),
    current: branches.findIndex((branch) => pathText(branch.path) === pathText(parentOf(path))),
  };
}

function kindOf(node: MindNode, declarations: Declarations): Pick<NodeEditing, 'title' | 'params'> {
  if (node.do) return { title: 'Action', params: declarations.action };
  if (node.if) return { title: 'Condition', params: declarations.condition };
  return { title: 'Branch', params: settingsOnly(declarations.branch) };
}

function behaviourEditing(mind: Mind, placed: Placed, declarations: Declarations): NodeEditing {
  const { node, path } = placed;
  const add = (what: string, child: MindNode) => ({
    label: `Add ${what}`,
    run: () => appended(mind, [...path, 'children'], child),
  });
  const additions = [
    add('condition', { if: 'sees' }),
    add('action', { do: 'idle' }),
    add('branch', { type: 'sequence' }),
  ];
  const below = childrenOf(placed);
  const takesMany = (values: Values) =>
    activeParams(declarations.branch, values).some(({ name }) => name === 'children');
  return {
    ...kindOf(node, declarations),
    withSettings: (values) =>
      put(mind, path, node.type ? rebranched(node, values, takesMany(values)) : values),
    commands: [
      ...(node.type && !node.child ? additions : []),
      { label: 'Wrap in a branch', run: () => wrapInBranch(mind, path) },
      ...(below.length === 1 ? [{ label: 'Unwrap', run: () => put(mind, path, below[0].node) }] : []),
    ],
    remove: node.do && path.length === 1 ? undefined : () => removeFromTree(mind, path),
    parents: possibleParents(mind, placed, declarations),
  };
}

export function editingOf(mind: Mind, placed: Placed, declarations: Declarations): NodeEditing {
  if (mind.type === 'decision-tree') return decisionEditing(mind, placed, declarations);
  if (mind.type === 'behaviour-tree') return behaviourEditing(mind, placed, declarations);
  return (placed.node.if ? transitionEditing : stateEditing)(mind, placed, declarations);
}
