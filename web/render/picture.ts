// Draws one moment from plain data. It knows no method, and nothing of the page.
import type { AgentView, Shape, Terrain } from '../../wasm/engine/live-types';
import type { Note, Point } from '../../wasm/engine/scene-types';
import { bodyOf, centreOf, drawAgent } from './agents';
import {
  type Camera,
  layOutPanes,
  paneTitleHeight,
  type Rect,
  type Size,
  toPixels,
  type View,
} from './camera';
import type { Context, Pen } from './canvas';
import { fillDiscs } from './discs';
import { drawCasing, drawShape, formatNumber, hasCasing, markerRadius, smallestNumberedCell } from './forms';
import { drawLabels, type Label } from './labels';
import { drawNotes } from './notes';
import { roles } from './roles';
import { TerrainLayer } from './terrain';
import { drawTerrainNames } from './terrain-names';
import { write } from './text';
import type { Theme } from './theme';

export interface PictureShape {
  shape: Shape;
  colour: string;
  strength: number;
  /** Pixels to shift it by, so that equal paths of compared runs lie side by side. */
  shift: number;
  /** An overlay that an author may leave out, unlike the world's own things and a tool's preview. */
  optional?: boolean;
}

export interface PictureAgent {
  agent: AgentView;
  colour: string;
  /** Empty for no label. */
  name: string;
  selected: boolean;
  /** Another run's copy of an agent that is not compared. */
  ghost: boolean;
}

export interface Pane {
  title?: { text: string; colour: string };
  terrain: Terrain;
  shapes: PictureShape[];
  agents: PictureAgent[];
}

/** Draws between the terrain and the overlays. */
export type Underlay = (pen: Pen, terrain: Terrain) => void;

export interface Picture {
  panes: Pane[];
  underlay?: Underlay;
  theme: Theme;
  /** Those to show now. Of several panes, the first has them. */
  notes: Note[];
  /** Leaves out the names of the terrain. */
  wordless?: boolean;
  grips: Point[];
  hovered?: Point;
  /** The hovered cell is the keyboard's cursor. */
  cursor?: boolean;
}

export interface Placement {
  rect: Rect;
  view: View;
}

const mostDetailedAgents = 300;
/** Beyond these, the casings of paths would hide the map. */
const [mostCasedLines, smallestCasedCell] = [32, 6];

function drawShapes(pen: Pen, { shapes, terrain }: Pane): void {
  const { context, view } = pen;
  // A marker on the edge of the map may be larger than its cell.
  const slack = Math.max(0, markerRadius(view.scale) + 2 - view.scale / 2);
  context.save();
  context.beginPath();
  context.rect(
    view.left - slack,
    view.top - slack,
    terrain.width * view.scale + 2 * slack,
    terrain.height * view.scale + 2 * slack,
  );
  context.clip();
  const layerOf = ({ shape }: PictureShape) =>
    roles.indexOf(shape.role) + (shape.form === 'markers' || shape.form === 'numbers' ? roles.length : 0);
  const penFor = ({ shift }: PictureShape) =>
    shift === 0 ? pen : { ...pen, view: { ...view, left: view.left + shift, top: view.top + shift * 0.7 } };
  const ordered = shapes.toSorted((a, b) => layerOf(a) - layerOf(b));
  const lines = ordered.filter(({ shape }) => hasCasing(shape));
  const cased = lines.length <= mostCasedLines && view.scale >= smallestCasedCell ? lines : [];
  for (const item of ordered) {
    // All casings first, or that of one path would cover the path beside it.
    if (item === cased[0]) for (const each of cased) drawCasing(penFor(each), each.shape);
    drawShape(penFor(item), item.shape, item.colour, item.strength);
  }
  context.restore();
}

function drawAgents(pen: Pen, agents: PictureAgent[]): void {
  const plain = agents.length > mostDetailedAgents;
  // One who jumps or flies is drawn over those that it passes.
  const lowestFirst = plain ? agents : [...agents].sort((a, b) => a.agent.lift - b.agent.lift);
  for (const { agent, colour, selected, ghost } of lowestFirst) {
    pen.context.globalAlpha = ghost ? 0.45 : 1;
    pen.context.fillStyle = colour;
    if (plain && !selected) fillDiscs(pen, [...centreOf(agent), agent.width / 2]);
    else drawAgent(pen, agent, colour, selected);
  }
  pen.context.globalAlpha = 1;
}

/** The numbers of the hovered cell, when cells are too small to hold them. */
function hoverLabels({ view, theme }: Pen, shapes: PictureShape[], hovered?: Point): Label[] {
  if (!hovered || view.scale >= smallestNumberedCell) return [];
  const [x, y] = toPixels(view, ...hovered);
  return shapes.flatMap(({ shape: { form, numbers, legend } }) => {
    for (let at = 0; form === 'numbers' && at < numbers.length; at += 3) {
      if (Math.round(numbers[at]) !== hovered[0] || Math.round(numbers[at + 1]) !== hovered[1]) continue;
      return [
        { text: `${legend} ${formatNumber(numbers[at + 2])}`.trim(), colour: theme.ink, x, y, clearance: 10 },
      ];
    }
    return [];
  });
}

export function labelsOf({ view }: Pen, { agents, shapes }: Pane): Label[] {
  const names = agents
    .filter(({ name }) => name !== '')
    .map(({ agent, name, colour }) => {
      const { x, y, radius } = bodyOf(agent, view);
      return { text: name, colour, x, y, clearance: radius + 4 };
    });
  const remarks = shapes
    .filter(({ shape }) => shape.form === 'label')
    .map(({ shape, colour }) => {
      const [x, y] = toPixels(view, shape.numbers[0], shape.numbers[1]);
      return { text: shape.text, colour, x, y, clearance: markerRadius(view.scale) + 3 };
    });
  // A second label in an agent's own colour, such as its state, joins its name, and leaves room round its body.
  const others = remarks.filter((remark) => {
    const isOwner = ({ x, y, colour }: Label) =>
      colour === remark.colour && Math.hypot(x - remark.x, y - remark.y) < 1;
    const name = names.find(isOwner);
    if (name) name.text += `: ${remark.text}`;
    return !name;
  });
  return [...names, ...others];
}

function bodiesOf({ view }: Pen, { agents }: Pane): Rect[] {
  return (agents.length > mostDetailedAgents ? [] : agents).map(({ agent }) => {
    const { x, y, radius } = bodyOf(agent, view);
    return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  });
}

function drawPointerAids({ context, view, theme }: Pen, { grips, hovered, cursor }: Picture): void {
  const square = (at: Point, side: number) => {
    const [x, y] = toPixels(view, ...at);
    context.beginPath();
    context.roundRect(x - side / 2, y - side / 2, side, side, 3);
  };
  context.fillStyle = theme.floor;
  context.strokeStyle = theme.accent;
  context.lineWidth = 1.5;
  for (const grip of grips) {
    square(grip, view.scale < 16 ? 6 : 9);
    context.fill();
    context.stroke();
  }
  if (!hovered) return;
  square(hovered, Math.max(view.scale, cursor ? 10 : 0));
  context.strokeStyle = cursor ? theme.accent : `${theme.accent}70`;
  context.lineWidth = cursor ? 3 : 1.5;
  context.stroke();
}

function drawTitle(pen: Pen, { text, colour }: { text: string; colour: string }): void {
  const { width } = pen.view;
  write(pen, text, width / 2, 4 - paneTitleHeight / 2, { size: 13, colour, maxWidth: width - 8 });
}

const showsNumbers = ({ view }: Pen, { shapes }: Pane) =>
  view.scale >= smallestNumberedCell && shapes.some(({ shape }) => shape.form === 'numbers');

export function placePanes(
  count: number,
  map: Size,
  area: Size,
  camera: Camera,
  pixelRatio: number,
): Placement[] {
  return layOutPanes(count, map, area).map((rect) => ({ rect, view: camera.view(map, rect, pixelRatio) }));
}

/** Keeps images from one picture to the next, so use one for each canvas. */
export class Painter {
  /** Where the text of each note was last drawn, in the first pane's pixels. */
  noteBoxes = new Map<Note, Rect>();
  private readonly terrainLayers: TerrainLayer[] = [];

  paint(context: Context, picture: Picture, placements: Placement[]): void {
    this.terrainLayers.length = picture.panes.length;
    picture.panes.forEach((pane, index) => {
      const { rect, view } = placements[index];
      const pen = { context, view, theme: picture.theme };
      context.save();
      context.scale(view.pixelRatio, view.pixelRatio);
      context.translate(rect.x, rect.y);
      if (pane.title) drawTitle(pen, pane.title);
      context.beginPath();
      context.rect(0, 0, rect.width, rect.height);
      context.clip();
      this.terrainLayers[index] ??= new TerrainLayer();
      this.terrainLayers[index].draw(pen, pane.terrain);
      picture.underlay?.(pen, pane.terrain);
      drawShapes(pen, pane);
      const names = picture.wordless || showsNumbers(pen, pane) ? [] : drawTerrainNames(pen, pane.terrain);
      drawPointerAids(pen, picture);
      drawAgents(pen, pane.agents);
      const notes = drawNotes(pen, index === 0 ? picture.notes : [], pane.terrain);
      if (index === 0) this.noteBoxes = notes;
      drawLabels(
        pen,
        [...hoverLabels(pen, pane.shapes, picture.hovered), ...labelsOf(pen, pane)],
        [...bodiesOf(pen, pane), ...notes.values(), ...names],
      );
      context.restore();
    });
  }
}
