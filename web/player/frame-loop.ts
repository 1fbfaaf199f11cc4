// The one animation loop of a page, however many scenes it shows. It stops when none needs it.

/** Does one frame's work, and returns true to get another frame. */
export type Animator = (seconds: number, hasTime: () => boolean) => boolean;

/** Of each frame, for simulating; the rest is for drawing and for the host page. */
const workMilliseconds = 7;

const awake = new Set<Animator>();
let lastTime: number | undefined;
let requested = false;

function runFrame(time: number): void {
  const seconds = (time - (lastTime ?? time)) / 1000;
  const animators = [...awake];
  awake.clear();
  requested = false;
  for (const animate of animators) {
    const deadline = performance.now() + workMilliseconds / animators.length;
    try {
      if (animate(seconds, () => performance.now() < deadline)) wake(animate);
    } catch (error) {
      // One broken figure must not stop the others.
      reportError(error);
    }
  }
  lastTime = awake.size > 0 ? time : undefined;
}

export function wake(animator: Animator): void {
  awake.add(animator);
  if (!requested) requestAnimationFrame(runFrame);
  requested = true;
}

/** Lets the screen show what has changed, before work that will hold it up. A hidden page has no frames. */
export async function afterPaint(): Promise<void> {
  if (!document.hidden) await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
}
