// SVG without a browser. tests/e2e/every-figure.test.ts holds it against the canvas.
import fc from 'fast-check';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { compose } from '../../../web/editor/compose';
import { Camera } from '../../../web/render/camera';
import { cropped, shotOf, svgOf } from '../../../web/render/shot';
import { mixedScenes } from '../mixed/scenes';
import { readExample } from '../support/files';
import { edit, room, seek } from './support';

const size = { width: 400, height: 300 };
const drawn = (editor) => svgOf(shotOf(compose(editor), size), editor.scene);

test('a mixed scene is well-formed SVG, with every number finite', () => {
  for (const scene of fc.sample(mixedScenes, { numRuns: 25, seed: 1 })) {
    const editor = edit(scene);
    seek(editor, 0.5);
    const svg = drawn(editor);
    editor.dispose();
    expect(XMLValidator.validate(svg)).toBe(true);
    expect(svg).not.toMatch(/NaN|Infinity|undefined/);
    expect(svg).toContain('>The first</text>');
  }
});

test('any title stays text, and what XML cannot hold becomes a space', () => {
  const svg = drawn(edit(room(2, 2, { title: ']]></title><a href="x">&lt;\u0007é😀' })));
  expect(new XMLParser().parse(svg).svg.title).toBe(']]></title><a href="x">&lt; é😀');
});

test('cropping keeps the size of cells, a margin, and all that was in view', () => {
  const editor = edit(room(10, 2));
  const camera = new Camera();
  const framing = () => {
    const { width, height, placements } = cropped(shotOf(compose(editor), size, 1, camera));
    const { scale, left, top } = placements[0].view;
    return { width, height, scale, left, top };
  };
  expect(framing()).toEqual({ width: 396, height: 92, scale: 38, left: 8, top: 8 });
  camera.zoomBy(editor.terrain, camera.view(editor.terrain, size, 1), 2, [200, 150]);
  expect(framing()).toEqual({ width: 400, height: 168, scale: 76, left: -180, top: 8 });
});

test('the panes of a comparison keep their titles when cropped', () => {
  const shot = cropped(shotOf(compose(edit(readExample('heuristics'))), { width: 900, height: 900 }));
  const corners = shot.placements.map(({ rect }) => [rect.x + rect.width, rect.y + rect.height]);
  expect([corners[3], shot.placements[0].rect.y]).toEqual([[shot.width, shot.height], 22]);
  expect(svgOf(shot, {})).toMatch(/>Chebyshev<.*>Manhattan</s);
});
