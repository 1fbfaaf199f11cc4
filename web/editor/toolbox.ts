import './all-handles';
import type { Tool } from './tool';

const groupOrder: Tool['group'][] = [
  'move',
  'walls',
  'erase',
  'ground',
  'obstacles',
  'shapes',
  'agents',
  'route',
  'graph',
  'notes',
];

export const tools = Object.values(
  import.meta.glob<Tool | Tool[]>('./tools/*.tool.ts', { eager: true, import: 'default' }),
)
  .flat()
  .sort((a, b) => groupOrder.indexOf(a.group) - groupOrder.indexOf(b.group) || a.order - b.order);
