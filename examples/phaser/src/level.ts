// The Tiled level, as Phaser's bodies and as Headoff's grid.
import type { GameEngine, Grid, Point } from 'headoff/game';
import * as Phaser from 'phaser';

export type Sprite = Phaser.Types.Physics.Arcade.SpriteWithDynamicBody;
export type Fixture = Phaser.Types.Physics.Arcade.SpriteWithStaticBody;

export const tileSize = 32;
const shutSeconds = 4;

export const cellOf = ({ x, y }: { x: number; y: number }): Point => [
  Math.floor(x / tileSize),
  Math.floor(y / tileSize),
];
export const placeOf = ({ body }: Sprite): Point => [body.center.x, body.center.y];

export function faceTheWay(sprite: Sprite, dt: number): void {
  const { velocity } = sprite.body;
  if (velocity.length() > 10)
    sprite.rotation = Phaser.Math.Angle.RotateTo(
      sprite.rotation,
      Phaser.Math.Angle.Wrap(velocity.angle()),
      12 * dt,
    );
}

export class Level {
  readonly grid: Grid;
  readonly walls: Phaser.Tilemaps.TilemapLayer;
  readonly crates: Fixture[];
  readonly doors: Fixture[];
  private readonly map: Phaser.Tilemaps.Tilemap;

  constructor(
    private readonly scene: Phaser.Scene,
    engine: GameEngine,
  ) {
    this.map = scene.make.tilemap({ key: 'level' });
    const art = this.map.addTilesetImage('art') as Phaser.Tilemaps.Tileset;
    this.map.createLayer('floor', art);
    this.walls = this.map.createLayer('walls', art) as Phaser.Tilemaps.TilemapLayer;
    this.walls.setCollisionByExclusion([-1]);

    const { width, height, data } = this.walls.layer;
    this.grid = engine.grid({
      width,
      height,
      walls: Uint8Array.from(data.flat(), (tile) => Number(tile.collides)),
    });
    this.crates = this.fixtures('crate');
    for (const crate of this.crates) this.grid.set(cellOf(crate), '#');
    this.doors = this.fixtures('door');
    for (const door of this.doors) this.setDoor(door, false);
  }

  /** The level's objects of that type, as things that never move. */
  fixtures(type: string): Fixture[] {
    return this.objects(type).map(([x, y, frame]) => this.scene.physics.add.staticSprite(x, y, 'art', frame));
  }

  /** The same, as round bodies that walls and doors stop. */
  walkers(type: string, radius: number): Sprite[] {
    const margin = tileSize / 2 - radius;
    const sprites = this.objects(type).map(([x, y, frame]) =>
      this.scene.physics.add.sprite(x, y, 'art', frame),
    );
    for (const sprite of sprites) sprite.setDepth(2).setCircle(radius, margin, margin);
    this.scene.physics.add.collider(sprites, this.walls);
    this.scene.physics.add.collider(sprites, this.doors);
    return sprites;
  }

  /** It opens again by itself, and does not shut on anybody. */
  shut(door: Fixture): void {
    const { x, y, width, height } = door.body;
    if (door.body.enable || this.scene.physics.overlapRect(x, y, width, height).length > 0) return;
    this.setDoor(door, true);
    this.scene.time.delayedCall(shutSeconds * 1000, () => this.setDoor(door, false));
  }

  private setDoor(door: Fixture, isShut: boolean): void {
    door.body.enable = isShut;
    door.setAlpha(isShut ? 1 : 0.22);
    // This is all that the guards need to be told.
    this.grid.set(cellOf(door), isShut ? '#' : '.');
  }

  /** Tiled places a tile object by its bottom left corner. */
  private objects(type: string): [x: number, y: number, frame: number][] {
    const found = this.map.filterObjects('things', (thing) => thing.type === type) ?? [];
    return found.map(({ x = 0, y = 0, gid = 1 }) => [x + tileSize / 2, y - tileSize / 2, gid - 1]);
  }
}
