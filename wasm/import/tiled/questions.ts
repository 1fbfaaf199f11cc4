import { counted } from '../../engine/counted';
import { HeadoffError } from '../../engine/error';
import { withRole } from '../roles';
import type { Question } from '../source';
import { named, quote, quoteAll } from '../words';
import { isEmpty } from './evidence';
import { nameOf } from './layers';
import type { LayerPlan, Plan } from './plan';

const mostSuggestedLayers = 3;

export function askForLayers({ layers }: Plan, missing: string[]): Question {
  const filled = layers.map(({ layer }) => layer).filter((layer) => !isEmpty(layer));
  const names = filled.map(nameOf);
  const empty = layers.filter(({ layer }) => layer.mark && isEmpty(layer)).map(({ layer }) => nameOf(layer));
  const since = empty.length > 0 ? `, as there is nothing on the ${named('layer', empty)}` : '';
  const orAdd = missing.length > 0 ? `, or add ${quoteAll(missing)}, which may mark some` : '';
  const [{ tiles }] = filled;
  const request =
    names.length === 1
      ? `Say whether the layer ${quote(names[0])} is walls${tiles.size > 1 ? ', or which of its tiles are' : ''}`
      : `Say which of the layers ${quoteAll(names)} are walls`;
  // A layer that fills the map would leave no floor.
  const likely = layers
    .filter(({ layer, cover }) => layer.tileCount > 0 && cover < 1)
    .sort((a, b) => b.cover - a.cover);
  const answer = ({ layer }: LayerPlan) => ({
    label: `${quote(nameOf(layer))} (${counted(layer.tileCount, 'tile')})`,
    options: withRole('wall', [nameOf(layer)]),
  });
  const message = `Nothing in the map is marked as solid${since}. ${request}${orAdd}.`;
  return {
    error: new HeadoffError('ambiguous', 'layers', message),
    answers: [
      ...likely.slice(0, mostSuggestedLayers).map(answer),
      { label: 'No walls', options: withRole('ignored', names) },
    ],
  };
}

/** Each choice is a plan, and the number of walls that it gives. */
export function askWhichPlan(choices: [Plan, number][]): Question {
  const [[{ doubts }]] = choices;
  const doubted = new Set(doubts.map(({ layer }) => layer));
  const answers = choices.map(([{ layers }, walls]) => {
    const used = layers.filter(({ role }) => role === 'named' || role === 'wall' || role === 'marked');
    const names = used
      .slice(0, 6)
      .map(({ layer, role }) => `${role === 'marked' ? 'the marked tiles of ' : ''}${quote(nameOf(layer))}`);
    const rest = used.length > names.length ? ` and ${used.length - names.length} more` : '';
    const roles = layers
      .filter(({ layer }) => doubted.has(layer))
      .map(({ layer, role }) => [nameOf(layer), role === 'named' ? 'wall' : role] as const);
    return {
      label: `${counted(walls, 'wall')} from ${names.join(' and ') || 'no layer'}${rest}`,
      options: { roles: Object.fromEntries(roles) },
    };
  });
  const reasons = doubts.slice(0, 4).map(({ why }) => why);
  const message = `${reasons.join(' ')} Say which layers are walls: there can be ${answers.map(({ label }) => label).join(', or ')}.`;
  return { error: new HeadoffError('ambiguous', 'layers', message), answers };
}

export function askAboutFences(fenced: number): Question {
  const message =
    'Some walls are lines between two tiles, and a wall needs a whole cell. Say how many cells go along a tile: ' +
    `with 2 both sides stay open, and with 1 the lines block ${counted(fenced, 'tile')}, which may close a way.`;
  return {
    error: new HeadoffError('ambiguous', 'subdivide', message),
    answers: [
      { label: 'Split each tile into 2 × 2 cells', options: { subdivide: 2 } },
      { label: `Block ${counted(fenced, 'tile')}`, options: { subdivide: 1 } },
    ],
  };
}
