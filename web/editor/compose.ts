// Decides what is in the picture: which runs, agents and shapes, and in which colours.
import type { AgentView, Role, Shape } from '../../wasm/engine/live-types';
import { isShownAt } from '../render/notes';
import type { Pane, Picture, PictureAgent, PictureShape } from '../render/picture';
import { colourFor } from '../render/roles';
import type { Editor } from './editor';

const mostNamedAgents = 8;
/** In pixels, between the paths of overlaid runs. */
const pathSpacing = 3;
/** A search's workings, which would muddy the map if everyone's were shown at full strength. */
const workings: Role[] = ['visited', 'frontier', 'detail', 'region', 'field'];
/** Parts of the world, which no choice of overlays hides. */
const solids: Role[] = ['obstacle', 'crowd'];

function paint(editor: Editor, shape: Shape, colours: string[]): PictureShape {
  return { shape, colour: colourFor(shape.role, colours[shape.agent], editor.theme), strength: 1, shift: 0 };
}

function shapesOf(editor: Editor, variant: number, overlaid: boolean): PictureShape[] {
  const { variants, focus, compare } = editor.player;
  const { agents, shapes } = variants[variant].frame;
  const colours = editor.coloursOf(variant);
  const selected = editor.selected?.id;
  const inBackground = overlaid && variant !== focus;
  const sharesFocusedPane = overlaid || variant === focus;
  const replaced = sharesFocusedPane && [...editor.shown.values()].some(({ replace }) => replace);
  const selectedHasWorkings = shapes.some(
    ({ agent, role }) => agents[agent]?.id === selected && workings.includes(role),
  );
  const pathShift = overlaid ? (variant - (variants.length - 1) / 2) * pathSpacing : 0;

  return shapes.flatMap((shape) => {
    if (solids.includes(shape.role)) return inBackground ? [] : [paint(editor, shape, colours)];
    const owner = agents[shape.agent]?.id;
    const compared = compare?.agents.includes(owner);
    if (replaced || (inBackground && !compared)) return [];

    const isUnselected = owner !== undefined && owner !== selected;
    const isRemark = shape.form === 'label' && owner !== undefined && shape.role !== 'aim';
    if (isRemark && (inBackground || (selected && isUnselected))) return [];

    const isWorking = workings.includes(shape.role);
    const isSecondary = inBackground || (selectedHasWorkings && isUnselected);
    const isFineDetail = shape.form === 'numbers' || (isWorking && shape.form === 'arrows');
    if (isSecondary && isFineDetail) return [];

    const strength = isSecondary && isWorking ? 0.5 : 1;
    const shift = compared && shape.form === 'line' ? pathShift : 0;
    return [{ ...paint(editor, shape, colours), strength, shift, optional: true }];
  });
}

function agentsOf(editor: Editor, variant: number, overlaid: boolean): PictureAgent[] {
  const { variants, focus, compare } = editor.player;
  const { agents } = variants[variant].frame;
  const colours = editor.coloursOf(variant);
  const { held, selected } = editor;
  const inBackground = overlaid && variant !== focus;
  const namesAll = agents.length <= mostNamedAgents && agents.length * variants.length > 1;
  const variantName = overlaid ? variants[variant].name : '';
  // A team shares its run's colour, so one of them carries the name.
  const leader = agents.find(({ id, present }) => present && compare?.agents.includes(id));
  const inFocusToo = ({ x, y }: AgentView, index: number) => {
    const twin = variants[focus].frame.agents[index];
    return twin?.present && Math.hypot(twin.x - x, twin.y - y) < 0.05;
  };
  return agents.flatMap((agent, index) => {
    const compared = compare?.agents.includes(agent.id) ?? false;
    const ghost = inBackground && !compared;
    if (!agent.present || (ghost && inFocusToo(agent, index))) return [];
    const isSelected = agent.id === selected?.id && variant === focus;
    const isNamed = namesAll || (isSelected && agents.length > 1);
    const ownName = isNamed && !ghost ? agent.id : '';
    const runName = agent === leader ? variantName : '';
    const name = compared ? runName : ownName;
    const placed = held?.agent === agent.id ? { ...agent, x: held.at[0], y: held.at[1] } : agent;
    return [{ agent: placed, colour: colours[index], name, selected: isSelected, ghost }];
  });
}

function shownShapes(editor: Editor): PictureShape[] {
  const colours = editor.coloursOf(editor.player.focus);
  return [...editor.shown.values()].flatMap(({ shapes }) =>
    shapes.map((shape) => paint(editor, shape, colours)),
  );
}

export function paneCount({ player }: Editor): number {
  return player.compare?.layout === 'side-by-side' ? player.variants.length : 1;
}

/** `seconds` picks the notes, for a moment after the run has ended. */
export function compose(editor: Editor, seconds = editor.time): Picture {
  const { variants, focus, compare } = editor.player;
  const paneOf = (members: number[]): Pane => ({
    terrain: variants[members[0]].run.terrain(),
    shapes: [
      ...members.flatMap((variant) => shapesOf(editor, variant, members.length > 1)),
      ...(members.includes(focus) ? shownShapes(editor) : []),
    ],
    agents: members.flatMap((variant) => agentsOf(editor, variant, members.length > 1)),
  });
  const all = [...variants.keys()];
  const titleOf = (variant: number) => ({
    text: variants[variant].name,
    colour: editor.colourOf(compare?.agents[0] ?? '', variant),
  });
  const panes =
    paneCount(editor) > 1
      ? all.map((variant) => ({ ...paneOf([variant]), title: titleOf(variant) }))
      : [paneOf([...all.filter((variant) => variant !== focus), focus])];
  const notes = editor.notes.filter((note) => isShownAt(note, seconds));
  return { panes, notes, theme: editor.theme, grips: [], underlay: editor.document.underlay };
}

/** `roles` are the overlays to show; without them, all. */
export function isAmong({ shape, optional }: PictureShape, roles: string[] | undefined): boolean {
  return !optional || !roles || roles.includes(shape.role);
}

export function keeping(picture: Picture, keep: (shape: PictureShape) => boolean): Picture {
  return { ...picture, panes: picture.panes.map((pane) => ({ ...pane, shapes: pane.shapes.filter(keep) })) };
}
