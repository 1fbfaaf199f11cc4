// A mind as the scene writes it, and paths into it.
import type { Param } from '../../../wasm/engine/live-types';

export type MindKind = 'state-machine' | 'decision-tree' | 'behaviour-tree';

/** A state, a transition, a node of either tree, or the mind itself. */
export interface MindNode {
  type?: string;
  name?: string;
  do?: string;
  if?: string;
  not?: boolean;
  and?: MindNode[];
  root?: MindNode;
  states?: MindNode[];
  transitions?: MindNode[];
  yes?: MindNode;
  no?: MindNode;
  child?: MindNode;
  children?: MindNode[];
  [setting: string]: unknown;
}

export interface Mind extends MindNode {
  type: MindKind;
}

export type Path = (string | number)[];

/** What the engine lets a mind say. Params of kind `custom` hold other nodes. */
export interface Declarations {
  mind: Param[];
  action: Param[];
  condition: Param[];
  branch: Param[];
}

/** What a node answered in the latest tick. */
export interface NodeReport {
  path: string;
  status: 'unasked' | 'running' | 'success' | 'failure' | 'halted';
  /** It caused the latest change of state. */
  fired: boolean;
  active: boolean;
  note?: string;
}

export interface MindReport {
  state: string;
  since: number;
  why: string;
  health: number;
  nodes: NodeReport[];
}

export const kindTitles: Record<MindKind, string> = {
  'state-machine': 'State machine',
  'decision-tree': 'Decision tree',
  'behaviour-tree': 'Behaviour tree',
};

/** As the engine writes it, such as `root.children[1]`. */
export function pathText(path: Path): string {
  return path
    .map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step))
    .join('');
}

type Container = Record<string | number, unknown>;

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, step) => (value as Container | undefined)?.[step], root);
}

export function nodeAt(mind: Mind, path: Path): MindNode | undefined {
  return valueAt(mind, path) as MindNode | undefined;
}

export function listAt(mind: Mind, path: Path): MindNode[] {
  return (valueAt(mind, path) as MindNode[] | undefined) ?? [];
}

/** A copy with one value replaced. */
export function replaced<Root>(root: Root, [step, ...rest]: Path, value: unknown): Root {
  if (step === undefined) return value as Root;
  const inner = replaced((root as Container)[step], rest, value);
  return (Array.isArray(root) ? root.with(Number(step), inner) : { ...root, [step]: inner }) as Root;
}

/** The place of a node in its list, or undefined when it is in none. */
export function indexOf(path: Path): number | undefined {
  const last = path.at(-1);
  return typeof last === 'number' ? last : undefined;
}

export function parentOf(path: Path): Path {
  return path.slice(0, indexOf(path) === undefined ? -1 : -2);
}

export function isWithin(path: Path, ancestor: Path): boolean {
  return ancestor.every((step, index) => path[index] === step);
}

export interface Placed {
  node: MindNode;
  path: Path;
}

export function childrenOf({ node, path }: Placed): Placed[] {
  const single = (key: 'root' | 'yes' | 'no' | 'child'): Placed[] => {
    const child = node[key];
    return child ? [{ node: child, path: [...path, key] }] : [];
  };
  const listed = (key: 'states' | 'transitions' | 'children'): Placed[] =>
    (node[key] ?? []).map((child, index) => ({ node: child, path: [...path, key, index] }));
  return [
    ...(['root', 'yes', 'no', 'child'] as const).flatMap(single),
    ...(['transitions', 'states', 'children'] as const).flatMap(listed),
  ];
}

/** Every node of the mind, each before its children. */
export function nodesOf(mind: Mind): Placed[] {
  const below = (placed: Placed): Placed[] => childrenOf(placed).flatMap((child) => [child, ...below(child)]);
  return below({ node: mind, path: [] });
}

export function unusedName(wanted: string, taken: (string | undefined)[]): string {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted} ${number}`;
  return name;
}
