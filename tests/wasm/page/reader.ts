// Somebody at a scene, with the page's own tools. Cells are written "4,1 11,1".
import '../../../web/editor/all-handles';
import { scoresOf } from '../../../web/editor/scores';
import { edit, seek, use } from './support';

const cellsOf = (text) => text.split(' ').map((cell) => cell.split(',').map(Number));

export class Reader {
  constructor(scene) {
    this.editor = edit(scene);
  }

  use(tool, cells, options = {}) {
    use(this.editor, tool, cellsOf(cells), options);
    return this;
  }

  /** With Move, which also draws walls from the floor and erases from a wall. */
  drag(cells) {
    return this.use('move', cells);
  }

  click(cells, tool = 'move') {
    for (const cell of cells.split(' ')) this.use(tool, cell);
    return this;
  }

  /** Changes an agent's settings for the whole run, as the inspector does. */
  set(id, { task, ...fields }) {
    const { scene } = this.editor;
    const changed = (agent) => ({ ...agent, ...fields, task: { ...agent.task, ...task } });
    this.editor.applyRevision({
      ...scene,
      agents: scene.agents.map((agent) => (agent.id === id ? changed(agent) : agent)),
    });
    this.editor.settle();
    return this;
  }

  /** Replaces some text in the scene's only script. */
  retype(before, after) {
    const { scene } = this.editor;
    const [[name, code]] = Object.entries(scene.scripts);
    this.editor.applyRevision({ ...scene, scripts: { [name]: code.replace(before, after) } });
    this.editor.settle();
    return this;
  }

  play(seconds) {
    seek(this.editor, this.editor.time + seconds);
    return this;
  }

  /** Plays to the end, or for a minute. */
  finish() {
    return this.play(60);
  }

  /** Of one run of a comparison, or of the only one. */
  report(variant = 0) {
    return this.editor.player.variants[variant].run.report();
  }

  agent(id, variant = 0) {
    return this.report(variant).agents[id];
  }

  events(agent, type, variant = 0) {
    return this.report(variant).events.filter((event) => event.agent === agent && event.type === type);
  }

  /** The cells that it has been through, as "4,1". */
  trail(id, variant = 0) {
    const { track } = this.agent(id, variant);
    const cells = track.flatMap(([x, y], index) => {
      const [nextX, nextY] = track[index + 1] ?? [x, y];
      const steps = Math.ceil(Math.max(Math.abs(nextX - x), Math.abs(nextY - y), 1));
      const along = (from, to, step) => Math.round(from + ((to - from) * step) / steps);
      return Array.from({ length: steps }, (_, step) => `${along(x, nextX, step)},${along(y, nextY, step)}`);
    });
    return [...new Set(cells)];
  }

  /** One figure from each row of the scores. */
  scores(key) {
    return scoresOf(this.editor).map((score) => score[key]);
  }

  restart() {
    this.editor.restart();
    this.editor.settle();
    return this;
  }
}
