import { MoveUpRight, StickyNote } from 'lucide';
import type { Note } from '../../../wasm/engine/scene-types';
import { setting } from '../../player/params';
import { type NoteHandle, noteHandles, placeFor, putNotes, withNote } from '../notes';
import { apart } from '../scenery';
import type { Gesture, Pointer, Tool, ToolContext, ToolMode } from '../tool';

const fromNow = setting('fromNow', 'flag', 'It appears at this moment of the run, not at the start.', {
  default: false,
});

function handleUnder({ session }: ToolContext, { at, reach }: Pointer): NoteHandle | undefined {
  return noteHandles(session).findLast((handle) => handle.contains?.(at) ?? apart(handle.at, at) <= reach);
}

/** An `index` past the last adds the note. */
function type({ session, write }: ToolContext, note: Note, index: number): void {
  const { notes } = session;
  // The field stands in for the text.
  session.sketch(notes.toSpliced(index, 1, { ...note, text: '' }));
  write({
    at: note.at,
    text: note.text,
    finish(typed) {
      session.sketch(undefined);
      const text = typed?.trim();
      const isNewArrow = index === notes.length && note.arrowTo !== undefined;
      if (text === undefined || (text === note.text && !isNewArrow)) return;
      // Typing can outlast an Undo.
      const place = session.notes.length === notes.length ? index : session.notes.length;
      const isKept = putNotes(session, withNote(session.notes, place, { ...note, text }));
      if (!isKept) write({ ...this, text });
    },
  });
}

function adding(context: ToolContext, start: Pointer, hasText: boolean): Gesture {
  const { session, options } = context;
  const { notes, time } = session;
  const at = placeFor(session, start.at);
  // Rounded down, so that it shows at once.
  const from = options.fromNow ? Math.floor(time * 10) / 10 : 0;
  const noteTo = (pointer: Pointer): Note => {
    const tip = placeFor(session, pointer.at);
    return { text: '', at, ...(apart(tip, at) >= 1 && { arrowTo: tip }), ...(from > 0 && { from }) };
  };
  return {
    drag: (pointer) => session.sketch([...notes, noteTo(pointer)]),
    cancel: () => session.sketch(undefined),
    release(pointer) {
      const note = noteTo(pointer);
      session.sketch(undefined);
      if (hasText) type(context, note, notes.length);
      else if (note.arrowTo) putNotes(session, [...notes, note]);
    },
  };
}

function noteMode(context: ToolContext, hasText: boolean): ToolMode {
  return {
    hover(pointer) {
      if (handleUnder(context, pointer)) return 'grab';
      return hasText ? 'text' : 'crosshair';
    },
    press(pointer) {
      const handle = handleUnder(context, pointer);
      if (!handle) return pointer.onMap ? adding(context, pointer, hasText) : undefined;
      const { index } = handle;
      const note = context.session.notes[index];
      const gesture = handle.press(pointer);
      return {
        ...gesture,
        release: (end, dragged) => (dragged ? gesture.release?.(end, true) : type(context, note, index)),
      };
    },
  };
}

export default [
  {
    name: 'note',
    title: 'Note',
    hint: 'Click and type. For an arrow too, drag from the note’s place to what it is about. Click a note to change it.',
    icon: StickyNote,
    shortcut: 'x',
    group: 'notes',
    order: 0,
    options: [fromNow],
    start: (context) => noteMode(context, true),
  },
  {
    name: 'arrow',
    title: 'Arrow',
    hint: 'Drag from its tail to its head. Either end can be dragged afterwards.',
    icon: MoveUpRight,
    group: 'notes',
    order: 1,
    options: [fromNow],
    start: (context) => noteMode(context, false),
  },
] satisfies Tool[];
