// The few words that stand for a node in the diagram.
import type { Param } from '../../../wasm/engine/live-types';
import { optionName } from '../../player/names';
import { chosenOption } from '../../player/params';
import type { Declarations, MindNode } from './model';

export interface Caption {
  title: string;
  detail: string;
}

const detailsShown = ['to', 'method', 'seconds', 'times', 'laps', 'shots', 'needs'];

function settingsOf(params: Param[], node: MindNode): Param[] {
  return params.flatMap((param) => chosenOption(param, node)?.params ?? []);
}

function valueText({ name, kind, unit, default: usual }: Param, node: MindNode): string {
  const value = node[name] ?? usual;
  if (value === undefined || value === null) return '';
  if (Array.isArray(value)) return `(${value.join(', ')})`;
  if (kind === 'choice') return optionName(name, String(value));
  if (name === 'probability') return `${Number((Number(value) * 100).toFixed(2))}%`;
  if (name === 'below') return `< ${value}`;
  return unit || typeof value === 'string' ? `${value}\u00a0${unit ?? ''}`.trim() : `${value}×`;
}

export function conditionText(node: MindNode, declarations: Declarations): string {
  const [first] = settingsOf(declarations.condition, node);
  const isWorthShowing = first && (first.name !== 'range' || node.range !== undefined);
  const words = [node.not && 'not', node.if?.replace('-', ' '), isWorthShowing && valueText(first, node)];
  const further = (node.and ?? []).map((each) => conditionText(each, declarations));
  return [words.filter(Boolean).join(' '), ...further].join(' and ');
}

export function captionOf(node: MindNode, declarations: Declarations): Caption {
  if (node.if) return { title: conditionText(node, declarations), detail: '' };
  const what = node.do ?? node.type ?? '';
  const settings = settingsOf(node.do ? declarations.action : declarations.branch, node)
    .filter(({ name }) => detailsShown.includes(name))
    .map((param) => valueText(param, node));
  const title = node.name || what;
  return { title, detail: [title !== what && what, ...settings].filter(Boolean).join(' ') };
}
