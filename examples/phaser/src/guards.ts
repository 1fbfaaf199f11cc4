// Guards keep watch until the alarm is raised, and then head the thief off as a pack.
import type { Explanation, GameEngine, Pack, Point } from 'headoff/game';
import { cellOf, faceTheWay, type Level, placeOf, type Sprite, tileSize } from './level';

const radius = 11;
const speed = 118;
const alarmSeconds = 5;
const turnsPerSecond = 0.11;

export class Guards {
  readonly sprites: Sprite[];
  private readonly pack: Pack;
  private readonly positions: Float32Array;
  private readonly velocities: Float32Array;
  private alarmLeft = 0;
  /** The cells that their torches light. */
  lit: Point[] = [];

  constructor(
    engine: GameEngine,
    private readonly level: Level,
    headsOff: boolean,
  ) {
    this.sprites = level.walkers('guard', radius);
    for (const [index, guard] of this.sprites.entries()) guard.setAngle(index * 70);
    this.positions = new Float32Array(2 * this.sprites.length);
    this.velocities = new Float32Array(2 * this.sprites.length);
    this.pack = engine.pack({
      map: level.grid,
      cellSize: tileSize,
      radius,
      maxSpeed: speed,
      reach: 2 * radius,
      leadSeconds: headsOff ? 5 : 0,
    });
  }

  get areAlarmed(): boolean {
    return this.alarmLeft > 0;
  }

  raiseAlarm(): void {
    this.alarmLeft = alarmSeconds;
  }

  /** Gives the guard who has caught the thief, if any has. */
  update(dt: number, thief: Sprite): Sprite | undefined {
    this.alarmLeft -= dt;
    this.lit = this.sprites.flatMap((guard) => this.viewOf(guard));
    const [x, y] = cellOf(thief);
    if (this.lit.some((cell) => cell[0] === x && cell[1] === y)) this.raiseAlarm();
    if (this.areAlarmed) return this.chase(dt, thief);
    for (const guard of this.sprites) guard.setVelocity(0).rotation += 2 * Math.PI * turnsPerSecond * dt;
    return undefined;
  }

  /** Call it only after a step of the chase. */
  plans(): Explanation[] {
    return this.sprites.map((_, index) => this.pack.explain(index));
  }

  dispose(): void {
    this.pack.dispose();
  }

  private viewOf(guard: Sprite): Point[] {
    const facing: Point = [Math.cos(guard.rotation), Math.sin(guard.rotation)];
    return this.level.grid.visibleFrom(cellOf(guard), { range: 5, facing, degrees: 70 });
  }

  private chase(dt: number, thief: Sprite): Sprite | undefined {
    const { positions, velocities } = this;
    for (const [index, guard] of this.sprites.entries()) {
      positions.set(placeOf(guard), 2 * index);
      velocities.set([guard.body.velocity.x, guard.body.velocity.y], 2 * index);
    }
    const velocity: Point = [thief.body.velocity.x, thief.body.velocity.y];
    const { caught } = this.pack.step(
      dt,
      positions,
      velocities,
      { at: placeOf(thief), velocity },
      velocities,
    );
    for (const [index, guard] of this.sprites.entries()) {
      guard.setVelocity(velocities[2 * index], velocities[2 * index + 1]);
      faceTheWay(guard, dt);
    }
    return this.sprites[caught[0]];
  }
}
