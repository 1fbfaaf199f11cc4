// The hound has no map. It runs at the thief's scent, and feels its way among Phaser's tiles and bodies.
import type { Explanation, GameEngine, Point, Prober, ProberAction } from 'headoff/game';
import * as Phaser from 'phaser';
import { faceTheWay, type Level, placeOf, type Sprite, tileSize } from './level';

const width = 20;
const crateHeight = 22;

export class Hound {
  readonly sprite: Sprite;
  private readonly prober: Prober;
  private feet = 0;
  action: ProberAction = 'walk';

  constructor(
    engine: GameEngine,
    private readonly level: Level,
  ) {
    [this.sprite] = level.walkers('hound', width / 2);
    const isOnTheGround = () => this.feet < crateHeight - 1;
    this.sprite.scene.physics.add.collider(this.sprite, level.crates, undefined, isOnTheGround);
    this.prober = engine.prober({
      speed: 70,
      body: { width },
      abilities: { jump: 1 },
      cast: (from, to, height) => this.cast(from, to, height),
    });
  }

  update(dt: number, thief: Sprite): void {
    const { velocity, action, feet } = this.prober.update(dt, placeOf(this.sprite), placeOf(thief));
    this.sprite.setVelocity(...velocity).setTint(feet > 0 ? 0xffe9a3 : 0xffffff);
    this.feet = feet;
    this.action = action;
    faceTheWay(this.sprite, dt);
  }

  plan(): Explanation {
    return this.prober.explain();
  }

  dispose(): void {
    this.prober.dispose();
  }

  private cast(from: Point, to: Point, height: number): number | null {
    const ray = new Phaser.Geom.Line(...from, ...to);
    const share = Math.min(...this.solidsNear(ray, height).map((solid) => shareBefore(solid, ray)));
    return share <= 1 ? share : null;
  }

  private solidsNear(
    { left, top, right, bottom }: Phaser.Geom.Line,
    height: number,
  ): Phaser.Geom.Rectangle[] {
    const { walls, doors, crates } = this.level;
    const tiles = walls.getTilesWithinWorldXY(left - 1, top - 1, right - left + 2, bottom - top + 2, {
      isColliding: true,
    });
    const bodies = [...doors, ...(height < crateHeight ? crates : [])].map(({ body }) => body);
    return [
      ...tiles.map(({ pixelX, pixelY }) => new Phaser.Geom.Rectangle(pixelX, pixelY, tileSize, tileSize)),
      ...bodies
        .filter(({ enable }) => enable)
        .map(({ x, y, width, height }) => new Phaser.Geom.Rectangle(x, y, width, height)),
    ];
  }
}

function shareBefore(solid: Phaser.Geom.Rectangle, ray: Phaser.Geom.Line): number {
  if (solid.contains(ray.x1, ray.y1)) return 0;
  const crossings: Phaser.Math.Vector2[] = Phaser.Geom.Intersects.GetLineToRectangle(ray, solid);
  return (
    Math.min(...crossings.map(({ x, y }) => Math.hypot(x - ray.x1, y - ray.y1))) /
    Phaser.Geom.Line.Length(ray)
  );
}
