import { gradeOf } from '../../../wasm/challenge/grade';
import type { Challenge, Grade, Result } from '../../../wasm/challenge/types';
import type { Core } from '../../../wasm/engine/core';
import type { News } from './messages';
import { runJob } from './runner';

/** One piece of code on its way through a challenge's runs. */
export class Marking {
  /** In the order of the challenge's cases. */
  readonly results: Result[] = [];
  grade: Grade | undefined;
  failure: string | undefined;
  private readonly controller = new AbortController();

  constructor(core: Core, challenge: Challenge, code: string, changed: (marking: Marking) => void) {
    const hear = (news: News<'mark'>) => {
      if ('step' in news) {
        this.results.push(news.step);
      } else {
        this.failure = news.failure;
        if (news.failure === undefined) this.grade = gradeOf(challenge, this.results);
        this.cancel();
      }
      changed(this);
    };
    runJob(core, { kind: 'mark', task: { challenge, code } }, hear, this.controller.signal);
  }

  cancel(): void {
    this.controller.abort();
  }
}
