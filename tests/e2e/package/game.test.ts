// examples/phaser, built from the packed package in a folder outside the checkout, and played.
import { spawnSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serveFolder } from '../../../wasm/cli/serve';
import { root } from '../../wasm/support/files';
import { useBrowser } from '../support/browser';
import { installPacked, scratchFolder } from './support';

const project = scratchFolder({ 'package.json': '{"type": "module"}' });
const site = useBrowser();
let served: Awaited<ReturnType<typeof serveFolder>>;

beforeAll(async () => {
  installPacked(project);
  symlinkSync(join(root, 'node_modules/phaser'), join(project, 'node_modules/phaser'));
  for (const part of ['index.html', 'tsconfig.json', 'public', 'src']) {
    cpSync(join(root, 'examples/phaser', part), join(project, part), { recursive: true });
  }
  await build({
    root: project,
    configFile: false,
    logLevel: 'error',
    build: { minify: false, reportCompressedSize: false },
  });
  served = await serveFolder(join(project, 'dist'), 0);
});
afterAll(() => served?.server.close());

/** The test turns the game's clock, so that a slow machine plays the same. */
async function openGame() {
  const page = await site.newPage();
  await page.goto(served.url);
  await page.getByText('Gems left').waitFor();
  await page.evaluate(() => {
    const { game } = globalThis;
    game.loop.sleep();
    const heist = game.scene.getScene('heist');
    heist.scene.restart();
    let [frame, now] = [0, game.loop.time];
    function play(seconds, watch = () => {}) {
      for (const end = now + 1000 * seconds; now < end; frame++) {
        watch();
        const delta = [16, 17, 33, 8][frame % 4];
        now += delta;
        game.headlessStep(now, delta);
      }
    }
    Object.assign(globalThis, { heist, play });
    play(0.1);
  });
  return page;
}

async function runRight(page) {
  await page.keyboard.down('ArrowRight');
  return page.evaluate(() => {
    let nearest = Infinity;
    play(5, () => {
      const guards = heist.guards.sprites;
      const gaps = guards.flatMap((a, index) =>
        guards.slice(index + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
      );
      nearest = Math.min(nearest, ...gaps);
    });
    const { thief, guards } = heist;
    return { nearest, speed: thief.body.velocity.x, ahead: guards.sprites[0].x - thief.x };
  });
}

test('its types check', () => {
  const { stdout, status } = spawnSync(join(root, 'node_modules/.bin/tsc'), ['-p', project]);
  expect({ status, complaints: String(stdout) }).toEqual({ status: 0, complaints: '' });
});

test('a slower guard catches the running thief from in front, which plain chasing does not', async () => {
  const page = await openGame();
  const { nearest, speed, ahead } = await runRight(page);
  expect(await page.getByRole('status').textContent()).toContain('Headed off!');
  expect([speed, ahead > 0 && ahead < 24, nearest > 21]).toEqual([150, true, true]);

  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('h');
  await page.evaluate(() => play(0.1));
  expect((await runRight(page)).ahead).toBeLessThan(-64);
});

test('guards go round a door that the thief shuts, and the hound feels its way', async () => {
  const page = await openGame();
  const pathOfGuard = () =>
    page.evaluate(() => {
      heist.guards.raiseAlarm();
      play(0.2);
      return heist.guards
        .plans()[0]
        .shapes[0].points.map((point) => point.map((part) => Math.floor(part / 32)));
    });
  await page.evaluate(() => heist.thief.body.reset(25.8 * 32, 6.5 * 32));
  const usesWestDoor = (cells) => cells.every(([, y]) => y >= 5 && y <= 7);
  expect(usesWestDoor(await pathOfGuard())).toBe(true);
  await page.keyboard.press('Space');
  expect(usesWestDoor(await pathOfGuard())).toBe(false);

  const { actions, gap } = await page.evaluate(() => {
    heist.scene.restart();
    play(0.1);
    heist.guards.update = () => undefined;
    heist.thief.body.reset(27.5 * 32, 13.5 * 32);
    heist.hound.sprite.body.reset(9.5 * 32, 14.5 * 32);
    const seen = new Set();
    play(16, () => seen.add(heist.hound.action));
    return {
      actions: [...seen],
      gap: Math.hypot(heist.hound.sprite.x - heist.thief.x, heist.hound.sprite.y - heist.thief.y),
    };
  });
  expect(actions).toEqual(expect.arrayContaining(['jump', 'go-around', 'arrived']));
  expect(gap).toBeLessThan(4);
});
