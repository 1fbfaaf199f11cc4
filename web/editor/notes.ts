// The scene's `notes`, for their tools, their handles and their panel.
import type { Note, Point, Scene } from '../../wasm/engine/scene-types';
import { isShownAt } from '../render/notes';
import type { Move } from './places';
import { keptOnMap, minus, plus, snapped } from './scenery';
import type { Session } from './session';
import type { Gesture, Handle, Pointer } from './tool';

export interface NoteHandle extends Handle {
  /** Of its note. */
  index: number;
}

export function putNotes(session: Session, notes: Note[]): boolean {
  session.sketch(undefined);
  return session.relabel({ notes: notes.length > 0 ? notes : undefined });
}

/** With neither text nor an arrow there is nothing to see, so the note goes. */
export function withNote(notes: Note[], index: number, note: Note): Note[] {
  return notes.toSpliced(index, 1, ...(note.text.trim() || note.arrowTo ? [note] : []));
}

export const placeFor = (session: Session, at: Point): Point => keptOnMap(session, snapped(at));

export function withNotesMoved(scene: Scene, move: Move): Scene {
  const moved = (note: Note) => ({ ...note, at: move(note.at), arrowTo: note.arrowTo && move(note.arrowTo) });
  return scene.notes ? { ...scene, notes: scene.notes.map(moved) } : scene;
}

/** The scene changes only at the release, since a big one is slow to hand to the engine. */
function dragging(session: Session, index: number, key: 'at' | 'arrowTo', start: Pointer): Gesture {
  const { notes } = session;
  const note = notes[index];
  const movedTo = ({ at }: Pointer) =>
    notes.with(index, { ...note, [key]: placeFor(session, plus(note[key] ?? at, minus(at, start.at))) });
  return {
    drag: (pointer) => session.sketch(movedTo(pointer)),
    release: (pointer, dragged) => dragged && putNotes(session, movedTo(pointer)),
    cancel: () => session.sketch(undefined),
  };
}

/** For each note on show, its text and the tip of its arrow. */
export function noteHandles(session: Session): NoteHandle[] {
  const { notes, noteAreas, time } = session;
  return notes.flatMap((note, index) => {
    if (!session.editsNotes || !isShownAt(note, time)) return [];
    const area = noteAreas.get(note);
    const text: NoteHandle = {
      index,
      at: note.at,
      contains: area && (([x, y]) => x >= area[0] && y >= area[1] && x <= area[2] && y <= area[3]),
      press: (pointer) => dragging(session, index, 'at', pointer),
      remove: () => putNotes(session, notes.toSpliced(index, 1)),
    };
    if (!note.arrowTo) return [text];
    const tip: NoteHandle = {
      index,
      at: note.arrowTo,
      press: (pointer) => dragging(session, index, 'arrowTo', pointer),
      remove: () => putNotes(session, withNote(notes, index, { ...note, arrowTo: undefined })),
    };
    return [text, tip];
  });
}
