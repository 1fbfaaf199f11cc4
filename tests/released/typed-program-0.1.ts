// Compiles against the types of release 0.1.0, and so must compile against all later ones.
import {
  type Edit,
  type Engine,
  load,
  type MapGenerator,
  type Point,
  type Report,
  type Scene,
  type SceneAgent,
  type Task,
} from 'headoff';
import 'headoff/element';

const engine = await load({ wasmUrl: 'headoff.wasm' });
const recipe: MapGenerator = { kind: 'maze', width: 9, height: 9, loops: 2 };
const to: Point = [7, 7];

const widened = { type: 'go', to, algorithm: 'astar', weight: 2 };
const walker: SceneAgent = { id: 'walker', at: [1, 1], task: widened };
const chase = (method: string): Task => ({ type: 'chase', target: 'walker', method });
const scene: Scene = {
  format: 1,
  map: engine.generateMap(recipe),
  agents: [walker, { id: 'guard', at: to, task: chase('sight'), body: { width: 0.5 } }],
  doors: [{ at: [1, 2] }],
};

function sweep(task: Task, setting: string, values: unknown[]): Report[] {
  return values.map((value) => {
    task[setting] = value;
    task.weight = value;
    return engine.run({ ...scene, agents: [{ ...walker, task: { ...task, [setting]: value } }] });
  });
}
sweep(chase('position'), 'lead', [1, 2]);

for (const key of Object.keys(scene)) console.log(scene[key], walker[key]);
console.log((scene.doors as { at: Point }[]).length, walker.task?.method?.length, walker.task?.to?.[0]);

interface Level extends Scene {
  boss?: string;
}
interface Patrol extends Task {
  type: 'route';
}
const play = <Kind extends Scene>(level: Kind) => engine.run(level);
const patrol: Patrol = { type: 'route', through: [[1, 1], { at: [2, 1], pause: 1 }] };
const level: Level = { ...scene, agents: [{ id: 'a', at: to, task: patrol }] };
play(level);
engine.run(level);

const fromFile: Record<string, unknown> = JSON.parse('{}');
const method: string = 'earliest';
engine.run({ ...fromFile, format: 1, map: scene.map, doors: fromFile.doors });
engine.run({ ...scene, agents: [{ id: 'a', at: to, task: { type: 'chase', target: 'b', method } }] });

const edit: Edit = { type: 'change', agent: 'guard', fields: { task: chase('team') } };
const simulation = engine.simulate(await engine.fromLink(await engine.toLink(scene)));
simulation.edit(edit);
engine.trials(engine.trialScene(engine.variants(simulation.scene)[0].scene, 1));

const runs: (scene: Scene) => Report = engine.run;
const logging: Engine = { ...engine, run: (played: Scene) => runs(played) };
const peeking: Engine = { ...engine, run: (played) => runs({ ...played, title: String(played.doors) }) };
logging.run(scene);
peeking.run(scene);

const element = document.querySelector('headoff-scene');
if (element) element.scene = scene;
element?.revise({ ...scene, shapes: [] });
