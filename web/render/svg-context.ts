// Takes the calls that draw a picture on a canvas, and writes them as SVG. It needs no DOM.
import type { View } from './camera';
import {
  type Box,
  type CellColours,
  type Font,
  fullTurn,
  type TextBlock,
  type VectorContext,
} from './canvas';
import { cellsMarkup } from './svg-cells';
import { type Attributes, element, escaped, paintOf, rounded, written } from './svg-markup';

type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

/** What `save` keeps. */
class State {
  fillStyle = '#000000';
  strokeStyle = '#000000';
  globalAlpha = 1;
  imageSmoothingEnabled = true;
  lineWidth = 1;
  lineCap: CanvasLineCap = 'butt';
  lineJoin: CanvasLineJoin = 'miter';
  lineDashOffset = 0;
  protected dash: number[] = [];
  protected matrix: Matrix = [1, 0, 0, 1, 0, 0];
  protected openClips = 0;
}

const stateKeys = Object.keys(new State()) as (keyof State)[];
/** The reader's font may be this much wider than the one that was measured. */
const fontTolerance = 1.25;

export class SvgContext extends State implements VectorContext {
  readonly widthOf: (text: string, font: Font) => number;
  private readonly saved: Partial<State>[] = [];
  private readonly lines: string[] = [];
  private readonly clipIds = new Set<string>();
  /** In the file's own coordinates, as a canvas keeps it. */
  private path = '';
  /** The path has only boxes and circles, which all wind the same way. */
  private isPlain = true;
  /** Shapes in the same paint that are being gathered into one, which leaves no seams between them. */
  private run?: { paint: string; path: string };

  constructor(widthOf: (text: string, font: Font) => number) {
    super();
    this.widthOf = widthOf;
  }

  get markup(): string {
    this.endRun();
    return this.lines.join('\n');
  }

  save(): void {
    this.saved.push(Object.fromEntries(stateKeys.map((key) => [key, this[key]])));
  }

  restore(): void {
    const { openClips } = this;
    Object.assign(this, this.saved.pop());
    if (openClips > this.openClips) this.add('</g>'.repeat(openClips - this.openClips));
  }

  translate(x: number, y: number): void {
    const [a, b, c, d] = this.matrix;
    this.matrix = [a, b, c, d, ...this.place(x, y)];
  }

  scale(x: number, y: number): void {
    const [a, b, c, d, e, f] = this.matrix;
    this.matrix = [a * x, b * x, c * y, d * y, e, f];
  }

  rotate(angle: number): void {
    const [a, b, c, d, e, f] = this.matrix;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    this.matrix = [a * cos + c * sin, b * cos + d * sin, c * cos - a * sin, d * cos - b * sin, e, f];
  }

  setLineDash(dash: Iterable<number>): void {
    this.dash = [...dash];
  }

  beginPath(): void {
    this.path = '';
    this.isPlain = true;
  }

  moveTo(x: number, y: number): void {
    this.path += `M${this.point(x, y)}`;
  }

  lineTo(x: number, y: number): void {
    this.path += `L${this.point(x, y)}`;
    this.isPlain = false;
  }

  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void {
    this.path += `Q${this.point(controlX, controlY)} ${this.point(x, y)}`;
    this.isPlain = false;
  }

  closePath(): void {
    this.path += 'Z';
  }

  arc(x: number, y: number, radius: number, from: number, to: number): void {
    const at = (angle: number) => this.point(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    if (!this.path.endsWith(at(from))) this.path += (this.path ? 'L' : 'M') + at(from);
    // In quarters: the ends of a half circle, once rounded, no longer fix its centre.
    const parts = Math.ceil((4 * (to - from)) / fullTurn);
    for (let part = 1; part <= parts; part++)
      this.path += this.arcTo(radius, at(from + ((to - from) * part) / parts));
  }

  rect(...box: Box): void {
    this.path += this.outline(...box, 0);
  }

  roundRect(x: number, y: number, width: number, height: number, radii: number | number[]): void {
    this.path += this.outline(x, y, width, height, radii);
  }

  fillRect(...box: Box): void {
    this.addShape(paintOf('fill', this.fillStyle, this.globalAlpha), this.outline(...box, 0), true);
  }

  fill(): void {
    const paint = paintOf('fill', this.fillStyle, this.globalAlpha);
    this.addShape(paint, this.path, this.isPlain && paint['fill-opacity'] === false);
  }

  stroke(): void {
    const { zoom, dash } = this;
    const paint: Attributes = {
      ...paintOf('stroke', this.strokeStyle, this.globalAlpha),
      'stroke-width': this.lineWidth * zoom,
      'stroke-linecap': this.lineCap !== 'butt' && this.lineCap,
      'stroke-linejoin': this.lineJoin !== 'miter' && this.lineJoin,
      'stroke-dasharray': dash.length > 0 && dash.map((length) => rounded(length * zoom)).join(' '),
      'stroke-dashoffset': dash.length > 0 && this.lineDashOffset * zoom,
    };
    this.addShape(paint, this.path, paint['stroke-opacity'] === false);
  }

  clip(): void {
    // Named after its shape, so that figures can be pasted into one page.
    const id = `clip-${this.path.replace(/\W/g, '_')}`;
    if (!this.clipIds.has(id)) this.add(element('clipPath', { id }, element('path', { d: this.path })));
    this.clipIds.add(id);
    this.add(`<g clip-path="url(#${id})">`);
    this.openClips++;
  }

  drawImage(image: HTMLCanvasElement, ...boxes: [...Box, ...Box]): void {
    const [x, y] = this.place(boxes[4], boxes[5]);
    const [width, height] = boxes.slice(6).map((side) => side * this.zoom);
    const frame = { x, y, width, height, viewBox: boxes.slice(0, 4).join(' '), preserveAspectRatio: 'none' };
    const picture = {
      width: image.width,
      height: image.height,
      opacity: this.globalAlpha,
      'image-rendering': !this.imageSmoothingEnabled && 'pixelated',
      href: image.toDataURL(),
    };
    this.add(element('svg', frame, element('image', picture)));
  }

  fillCells(view: View, colours: CellColours): void {
    this.add(cellsMarkup(view, colours, this.place(0, 0), this.globalAlpha));
  }

  writeText({ lines, x, y, leading, font, maxWidth = Infinity }: TextBlock): void {
    const placeOf = (line: string, row: number): Attributes => {
      const [left, top] = this.place(x, y + row * leading);
      const width = this.widthOf(line.trimEnd(), font);
      const isTight = width * fontTolerance > maxWidth;
      const fit = { textLength: Math.min(width, maxWidth) * this.zoom, lengthAdjust: 'spacingAndGlyphs' };
      return { x: left, y: top, ...(isTight && fit) };
    };
    const style = {
      ...paintOf('fill', this.fillStyle, this.globalAlpha),
      'font-size': font.size * this.zoom,
      'font-weight': font.weight,
    };
    if (lines.length === 1) {
      this.add(element('text', { ...placeOf(lines[0], 0), ...style }, escaped(lines[0])));
      return;
    }
    // The space that ends a line would push it off centre, so it stands between the spans.
    const span = (line: string, row: number) =>
      element('tspan', placeOf(line, row), escaped(line.trimEnd())) +
      escaped(line.slice(line.trimEnd().length));
    this.add(element('text', { 'aria-label': lines.join(''), ...style }, lines.map(span).join('')));
  }

  private get zoom(): number {
    const [a, b, c, d] = this.matrix;
    return Math.sqrt(a * d - b * c);
  }

  private place(x: number, y: number): [number, number] {
    const [a, b, c, d, e, f] = this.matrix;
    return [a * x + c * y + e, b * x + d * y + f];
  }

  private point(x: number, y: number): string {
    const [left, top] = this.place(x, y);
    return `${rounded(left)} ${rounded(top)}`;
  }

  /** Pictures squash only along the axes, so a circle stays an upright ellipse. */
  private arcTo(radius: number, end: string): string {
    const [a, b, c, d] = this.matrix;
    return `A${rounded(radius * Math.hypot(a, c))} ${rounded(radius * Math.hypot(b, d))} 0 0 1 ${end}`;
  }

  private outline(x: number, y: number, width: number, height: number, radii: number | number[]): string {
    const [right, bottom] = [x + width, y + height];
    // Clockwise from the top left: each corner, and the direction of the side that leaves it.
    const corners = [
      [x, y, 1, 0],
      [right, y, 0, 1],
      [right, bottom, -1, 0],
      [x, bottom, 0, -1],
    ];
    const pieces = corners.map(([cornerX, cornerY, dx, dy], index) => {
      const radius = typeof radii === 'number' ? Math.min(radii, width / 2, height / 2) : radii[index];
      const start = this.point(cornerX - dy * radius, cornerY + dx * radius);
      return radius > 0
        ? start + this.arcTo(radius, this.point(cornerX + dx * radius, cornerY + dy * radius))
        : start;
    });
    return `M${pieces.join('L')}Z`;
  }

  private addShape(attributes: Attributes, path: string, joins: boolean): void {
    const paint = written(attributes);
    if (!joins || this.run?.paint !== paint) this.endRun();
    this.run = { paint, path: (this.run?.path ?? '') + path };
    if (!joins) this.endRun();
  }

  private endRun(): void {
    if (this.run?.path) this.lines.push(`<path${this.run.paint} d="${this.run.path}"/>`);
    this.run = undefined;
  }

  private add(markup: string): void {
    this.endRun();
    this.lines.push(markup);
  }
}
