import { doorHandle, doorsOf } from '../doors';
import type { HandleSource } from '../tool';

export default ((session) =>
  doorsOf(session).map((door) => doorHandle(session, door))) satisfies HandleSource;
