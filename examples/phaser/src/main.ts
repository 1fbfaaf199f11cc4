import { load } from 'headoff/game';
import * as Phaser from 'phaser';
import { Heist } from './heist';

const game = new Phaser.Game({
  parent: 'game',
  width: 960,
  height: 544,
  banner: false,
  audio: { noAudio: true },
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  // Bodies then move by the same frame lengths that Headoff is told.
  physics: { default: 'arcade', arcade: { fixedStep: false } },
  scene: new Heist(await load()),
});

// For the browser's console.
Object.assign(globalThis, { game });
