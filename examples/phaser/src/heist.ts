// The rules of the game: take every gem, and do not get caught.
import type { GameEngine } from 'headoff/game';
import * as Phaser from 'phaser';
import { drawShapes, drawTorches } from './drawing';
import { Guards } from './guards';
import { Hound } from './hound';
import { type Fixture, faceTheWay, Level, type Sprite, tileSize } from './level';

const thiefSpeed = 150;
const armsLength = 2 * tileSize;

export class Heist extends Phaser.Scene {
  declare level: Level;
  declare thief: Sprite;
  declare guards: Guards;
  declare hound: Hound;
  declare private gems: Fixture[];
  declare private pen: Phaser.GameObjects.Graphics;
  declare private arrows: Phaser.Types.Input.Keyboard.CursorKeys | undefined;
  private headsOff = true;
  private showsPlans = false;
  private ending = '';

  constructor(private readonly engine: GameEngine) {
    super('heist');
  }

  preload(): void {
    this.load.spritesheet('art', 'art.svg', { frameWidth: tileSize });
    this.load.tilemapTiledJSON('level', 'level.tmj');
  }

  create(): void {
    this.ending = '';
    this.level = new Level(this, this.engine);
    this.gems = this.level.fixtures('gem');
    [this.thief] = this.level.walkers('thief', 10);
    this.guards = new Guards(this.engine, this.level, this.headsOff);
    this.hound = new Hound(this.engine, this.level);
    this.pen = this.add.graphics().setDepth(1);
    this.tweens.add({ targets: this.gems, scale: 1.15, duration: 700, yoyo: true, repeat: -1 });

    this.physics.add.collider([this.thief, ...this.guards.sprites], this.level.crates);
    for (const gem of this.gems) this.physics.add.overlap(this.thief, gem, () => this.take(gem));
    // It only barks.
    this.physics.add.overlap(this.thief, this.hound.sprite, () => this.guards.raiseAlarm());
    this.listen();
    this.events.once('shutdown', () => {
      for (const held of [this.guards, this.hound, this.level.grid]) held.dispose();
    });
  }

  override update(_: number, milliseconds: number): void {
    if (this.ending) return;
    const dt = milliseconds / 1000;
    const { x, y } = this.wantedDirection().normalize().scale(thiefSpeed);
    faceTheWay(this.thief.setVelocity(x, y), dt);
    this.hound.update(dt, this.thief);
    const catcher = this.guards.update(dt, this.thief);
    this.draw();

    const left = this.gems.filter(({ active }) => active).length;
    const mood = this.headsOff ? 'The guards are heading you off.' : 'The guards are merely chasing you.';
    if (catcher) this.end(this.isAhead(catcher) ? 'Headed off!' : 'Caught!');
    else if (left === 0) this.end('You have every gem!');
    else say(`Gems left: ${left}. ${this.guards.areAlarmed ? mood : 'All is quiet.'}`);
  }

  private listen(): void {
    const { keyboard } = this.input;
    this.arrows = keyboard?.createCursorKeys();
    keyboard?.on('keydown-SPACE', () => this.act(this.thief, armsLength));
    this.input.on('pointerdown', (pointer: Phaser.Input.Pointer) => this.act(pointer, tileSize));
    keyboard?.on('keydown-P', () => {
      this.showsPlans = !this.showsPlans;
    });
    keyboard?.on('keydown-H', () => {
      this.headsOff = !this.headsOff;
      this.scene.restart();
    });
  }

  /** Shuts a door near that place, or starts again once the game is over. */
  private act(place: Phaser.Types.Math.Vector2Like, range: number): void {
    if (this.ending) this.scene.restart();
    const gapTo = Phaser.Math.Distance.BetweenPoints;
    const door = this.level.doors.find(
      (door) => gapTo(door, place) < range && gapTo(door, this.thief) < 2 * armsLength,
    );
    if (door) this.level.shut(door);
  }

  private wantedDirection(): Phaser.Math.Vector2 {
    const pointer = this.input.activePointer;
    const toPointer = new Phaser.Math.Vector2(pointer).subtract(this.thief);
    if (pointer.isDown && toPointer.length() > 8) return toPointer;
    const held = (key: 'left' | 'right' | 'up' | 'down') => Number(this.arrows?.[key].isDown ?? false);
    return new Phaser.Math.Vector2(held('right') - held('left'), held('down') - held('up'));
  }

  private take(gem: Fixture): void {
    gem.disableBody(true, true);
    this.guards.raiseAlarm();
  }

  private isAhead(guard: Sprite): boolean {
    return guard.body.center.clone().subtract(this.thief.body.center).dot(this.thief.body.velocity) > 0;
  }

  private draw(): void {
    const { pen, guards } = this;
    drawTorches(pen.clear(), guards.lit, guards.areAlarmed);
    if (!this.showsPlans) return;
    drawShapes(pen, this.hound.plan().shapes, 0xc9a0ff);
    if (guards.areAlarmed)
      drawShapes(
        pen,
        guards.plans().flatMap(({ shapes }) => shapes),
        0xff9d94,
      );
  }

  private end(ending: string): void {
    this.ending = ending;
    this.physics.pause();
    this.cameras.main.shake(150, 0.004);
    say(`${ending} Press Space or tap to play again.`);
  }
}

function say(text: string): void {
  const status = document.querySelector('#status');
  if (status && status.textContent !== text) status.textContent = text;
}
