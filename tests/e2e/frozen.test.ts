// These samples were written by releases. Never edit one; add a folder for each new format.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { load } from '../../wasm/index';
import { root } from '../wasm/support/files';
import { sceneOf, useBrowser } from './support/browser';

const site = useBrowser();
const engine = await load();

describe.each(readdirSync(join(root, 'tests/frozen')))('samples of %s', (version) => {
  const folder = join(root, 'tests/frozen', version);
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const filesOf = (kind) => readdirSync(folder).filter((file) => file.endsWith(kind));
  const linkBeside = (file) => engine.fromLink(read(file.replace(/\.\w+$/, '.link')));

  test.each(filesOf('.json'))('%s runs, and its link opens whole', async (file) => {
    const scene = JSON.parse(read(file));
    expect(await linkBeside(file)).toEqual(scene);
    expect(engine.run(scene, { until: 1 }).agents).toMatchObject(
      Object.fromEntries((scene.agents ?? []).map(({ id }) => [id, {}])),
    );
  });

  // Each is the whole of localStorage.
  test.each(filesOf('.autosave'))('%s opens whole in the playground', async (file) => {
    const localStorage = Object.entries(JSON.parse(read(file))).map(([name, value]) => ({ name, value }));
    const storageState = { cookies: [], origins: [{ origin: site.server.origin, localStorage }] };
    const page = await site.playground('', { storageState });
    expect(await sceneOf(page)).toEqual(await linkBeside(file));
  });
});
