import { loadEngine } from '../../../wasm/api/internal';
import { Editor } from '../../../web/editor/editor';
import { ToolDriver } from '../../../web/editor/tool-driver';
import { tools } from '../../../web/editor/toolbox';
import { withDefaults } from '../../../web/player/params';

export const engine = await loadEngine({ scripts: true });

export const room = (width, height, more = {}) => ({
  format: 1,
  map: { rows: Array(height).fill('.'.repeat(width)) },
  ...more,
});

export const walker = (to, more = {}) => ({
  id: 'walker',
  at: [0, 0],
  speed: 2,
  task: { type: 'go', to, ...more },
});

export function edit(scene) {
  const editor = new Editor(engine, scene);
  editor.settle();
  return editor;
}

export function seek(editor, seconds) {
  editor.seek(seconds);
  editor.settle();
}

export const pointerOn = (cell) => ({ at: cell, cell, onMap: true, reach: 0.4, shift: false });

export function driverOf(editor, name, options = {}) {
  const tool = tools.find((candidate) => candidate.name === name);
  const driver = new ToolDriver(editor);
  driver.options = withDefaults(tool.options ?? [], options);
  driver.use(tool.start);
  return driver;
}

/** One gesture through these cells. One cell is a click. */
export function gesture(driver, first, ...others) {
  driver.press(pointerOn(first));
  for (const cell of others) {
    driver.move(pointerOn(cell), true);
    driver.frame();
  }
  driver.release(pointerOn(others.at(-1) ?? first));
}

export function use(editor, name, cells, options = {}) {
  gesture(driverOf(editor, name, options), ...cells);
  editor.settle();
}

/** Returns a reader of the message that is on show. */
export function messageIn(editor) {
  let shown = '';
  editor.on('message', (text) => {
    shown = text;
  });
  return () => shown;
}
