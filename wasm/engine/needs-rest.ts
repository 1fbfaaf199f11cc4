import { sceneJson } from './scenes';

/** The tasks, keys and settings of the modules that wasm/bindings/CMakeLists.txt lists as the REST. */
const namesInRest = /[".](probe|boxes|body|steering|crowds|minds?|heist|health|sneaks|polyanya|funnel)"/;

const mayWalkGraph = (json: string) => json.includes('"graph"') && json.includes('"go"');

/**
 * Whether a scene, or the text of one, names any of those, be it in an agent, an input or a comparison.
 * A wrong answer costs a download or a pause, and never changes a result.
 */
export function needsRest(scene: unknown): boolean {
  const json = sceneJson(scene);
  return namesInRest.test(json) || mayWalkGraph(json);
}
