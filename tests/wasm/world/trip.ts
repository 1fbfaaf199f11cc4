import { loadEngine } from '../../../wasm/api/internal';
import { crowdPositions, goTo } from '../support/runs';
import { legend } from './cast';

const engine = await loadEngine();
const ticksBetweenLooks = 6;
const lastTick = 25 * 60;

export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function sceneOf(rows, ...parts) {
  const all = (key) => parts.flatMap((part) => part[key] ?? []);
  const minds = Object.assign({}, ...parts.map((part) => part.minds));
  return { format: 1, map: { rows, legend }, agents: all('agents'), crowds: all('crowds'), minds };
}

/** Follows the agent "it", or else the crowd's one member, until it is at the goal or all has ended. */
export class Trip {
  /** `{ at, time }`, ten times a second. */
  looks = [];

  constructor(scene, goal) {
    this.run = engine.startRun(scene);
    this.goal = goal;
    goTo(this.run, 0);
  }

  get at() {
    const agent = this.run.agents().find(({ id }) => id === 'it');
    return agent ? [agent.x, agent.y] : (crowdPositions(this.run)[0] ?? this.goal);
  }

  get hasArrived() {
    return distance(this.at, this.goal) < 0.6;
  }

  edit(edit) {
    this.run.edit(edit);
    goTo(this.run, this.run.tick);
    return this;
  }

  playTo(tick) {
    while (this.run.tick < tick && !this.hasArrived && !this.run.finished) {
      goTo(this.run, this.run.tick + ticksBetweenLooks);
      this.looks.push({ at: this.at, time: this.run.tick / 60 });
    }
    return this;
  }

  finish() {
    this.playTo(lastTick);
    const { looks, hasArrived } = this;
    const it = this.run.agents().find(({ id }) => id === 'it');
    const hasEnded = it ? it.outcome !== 'running' : this.run.finished;
    this.run.dispose();
    return { looks, hasArrived, hasEnded, hasMind: it?.spec.task.type === 'mind' };
  }
}
