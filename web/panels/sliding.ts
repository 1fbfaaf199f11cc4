import type { Session } from '../editor/session';

/** Makes all the changes of one slide of a slider a single undo step. */
export class Sliding {
  private end?: () => void;

  apply(session: Session, sliding: boolean, change: () => void): void {
    if (sliding && !this.end) {
      this.end = session.beginGesture();
      // A slider that is let go where it started sends no last change.
      addEventListener('pointerup', () => setTimeout(() => this.stop()), { once: true });
    }
    change();
    if (!sliding) this.stop();
  }

  private stop(): void {
    this.end?.();
    this.end = undefined;
  }
}
