import type { Comparison } from '../../../wasm/engine/scene-types';
import type { Session } from '../../editor/session';
import { keepsTask, variesTask } from '../../player/comparison';

/** Starts, changes or ends the scene's comparison. */
export function setComparison(session: Session, compare: Comparison | undefined): void {
  const { scene } = session;
  const switcher = variesTask(compare) && compare?.agents.find((id) => !keepsTask(scene, id));
  if (switcher) session.say(`The recording gives ${switcher} another task. Restart first, and then compare.`);
  else session.revise({ ...scene, compare });
}
