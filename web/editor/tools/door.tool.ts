import { DoorOpen } from 'lucide';
import type { Point } from '../../../wasm/engine/scene-types';
import { setting } from '../../player/params';
import { shapeOf } from '../../render/shape';
import { tileAt } from '../cells';
import { type Door, doorAt, doorsOf, putDoors } from '../doors';
import { doorHandle } from '../handles/door.handles';
import { floor, paint } from '../painting';
import type { Tool, ToolContext } from '../tool';

const seconds = { default: 2, least: 0.5, most: 20, unit: 's' };

function addDoor({ session, options }: ToolContext, at: Point): void {
  const door: Door = { at };
  if (options.opens === 'timetable') {
    door.timetable = {
      closed: Number(options.closedFor ?? seconds.default),
      open: Number(options.openFor ?? seconds.default),
    };
  }
  if (putDoors(session, [...doorsOf(session), door]) && tileAt(session.terrain, at).wall)
    paint(session, floor, [at]);
}

export default {
  name: 'door',
  title: 'Door',
  hint: 'Click a wall or a gap to put a door there. Click a door to open or close it.',
  icon: DoorOpen,
  shortcut: 'n',
  group: 'obstacles',
  order: 55,
  options: [
    setting('opens', 'choice', 'What makes the door open.', {
      default: 'click',
      options: [
        { name: 'click', description: 'It stays as it is until you click it.', params: [] },
        {
          name: 'timetable',
          description: 'Planners know the timetable, and wait for it.',
          params: [
            setting('closedFor', 'number', 'How long it stays closed.', seconds),
            setting('openFor', 'number', 'How long it stays open.', seconds),
          ],
        },
      ],
    }),
  ],
  start: (context) => ({
    hover({ cell, onMap }) {
      const taken = doorAt(context.session, cell) !== undefined;
      context.preview(onMap && !taken ? [shapeOf('outline', 'region', cell)] : []);
      return taken ? 'pointer' : undefined;
    },
    press(pointer) {
      if (!pointer.onMap) return undefined;
      const door = doorAt(context.session, pointer.cell);
      if (door) return doorHandle(context.session, door).press(pointer);
      return { release: () => addDoor(context, pointer.cell) };
    },
  }),
} satisfies Tool;
