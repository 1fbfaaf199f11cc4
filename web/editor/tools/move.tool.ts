import { Hand, MousePointer2 } from 'lucide';
import { moveMode } from '../move';
import type { Tool } from '../tool';

export default [
  {
    name: 'move',
    title: 'Move',
    hint: 'Drag agents and goals. Drag on the floor to draw walls, or on a wall to erase.',
    icon: MousePointer2,
    shortcut: 'v',
    group: 'move',
    order: 0,
    start: (context) => moveMode(context, true),
  },
  {
    name: 'pan',
    title: 'Pan',
    hint: 'Drag the map. With any tool, the right button or two fingers pan, and the wheel zooms.',
    icon: Hand,
    shortcut: 'h',
    group: 'move',
    order: 1,
    // A press that no tool takes moves the camera.
    start: () => ({ hover: () => 'grab', press: () => undefined }),
  },
] satisfies Tool[];
