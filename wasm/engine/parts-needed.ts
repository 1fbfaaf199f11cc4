import type { LaterPart } from './load-parts';
import { sceneJson } from './scenes';

// The tasks, keys and settings of the modules that wasm/bindings/CMakeLists.txt puts in each part.
const namesInBodies = /[".](probe|boxes|body|steering|crowds|polyanya|funnel|scripts?)"/;
const namesInRest = /[".](minds?|heist|health|sneaks|bidirectional|ida|hpa|dstar|joint)"/;

const mayWalkGraph = (json: string) => json.includes('"graph"') && json.includes('"go"');

/**
 * The parts whose names occur in a scene, or the text of one, be it in an agent, an input or a comparison.
 * A wrong answer costs a download or a pause, and never changes a result.
 */
export function partsNeeded(scene: unknown): LaterPart[] {
  const json = sceneJson(scene);
  const parts: LaterPart[] = [];
  if (namesInBodies.test(json)) parts.push('bodies');
  if (namesInRest.test(json) || mayWalkGraph(json)) parts.push('rest');
  if (/"scripts?"/.test(json)) parts.push('sandbox');
  return parts;
}
