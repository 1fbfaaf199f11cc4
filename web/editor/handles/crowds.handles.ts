import { crowdsOf, putCrowds } from '../crowds';
import type { HandleSource } from '../tool';

export default ((session) =>
  crowdsOf(session).map(({ to }, index) => ({
    at: to,
    press: () => ({
      drag({ cell }) {
        const crowds = crowdsOf(session);
        const crowd = crowds[index];
        if (crowd && String(crowd.to) !== String(cell))
          putCrowds(session, crowds.with(index, { ...crowd, to: cell }));
      },
    }),
    remove: () => putCrowds(session, crowdsOf(session).toSpliced(index, 1)),
  }))) satisfies HandleSource;
