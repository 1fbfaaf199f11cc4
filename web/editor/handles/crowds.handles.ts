import { cellHandle } from '../cell-handles';
import { crowdsOf, putCrowds } from '../crowds';
import type { HandleSource } from '../tool';

export default ((session) =>
  crowdsOf(session).map((crowd, index, crowds) => ({
    ...cellHandle(session, crowd.to, (to) => putCrowds(session, crowds.with(index, { ...crowd, to }))),
    remove: () => putCrowds(session, crowds.toSpliced(index, 1)),
  }))) satisfies HandleSource;
