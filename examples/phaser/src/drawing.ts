import type { DebugShape, Point } from 'headoff/game';
import type * as Phaser from 'phaser';
import { tileSize } from './level';

export function drawTorches(pen: Phaser.GameObjects.Graphics, cells: Point[], areAlarmed: boolean): void {
  pen.fillStyle(areAlarmed ? 0xff6b5e : 0xffe08a, 0.24);
  for (const [x, y] of cells)
    pen.fillRoundedRect(x * tileSize + 1, y * tileSize + 1, tileSize - 2, tileSize - 2, 5);
}

/** Headoff's shapes are in the unit that it was given, which is pixels here. */
export function drawShapes(pen: Phaser.GameObjects.Graphics, shapes: DebugShape[], colour: number): void {
  pen.lineStyle(2, colour, 0.9);
  for (const { form, points } of shapes) {
    for (const [index, point] of points.entries()) {
      if (form === 'points') pen.strokeCircle(...point, 7);
      else if (form === 'segments' ? index % 2 === 1 : index > 0)
        pen.lineBetween(...points[index - 1], ...point);
    }
  }
}
