import { html, type TemplateResult } from 'lit';
import { tools } from '../editor/toolbox';

type Row = [keys: string[], effect: string];

const sheet: Record<string, Row[]> = {
  Playing: [
    [['Space'], 'Play or pause'],
    [[',', '.'], 'One tick back or on'],
    [['Home'], 'Restart'],
    [['Arrows'], 'Steer the player, or take over the target'],
    [['+', '−', '0'], 'Zoom in, out, or to the whole map'],
  ],
  'Editing without a pointer': [
    [['Enter'], 'Show the cursor, then click with it'],
    [['Arrows'], 'Move the cursor; with Ctrl, ten cells'],
    [['Shift + Arrows'], 'Drag or paint'],
    [['[', ']'], 'Jump to the previous or next thing'],
    [['Delete'], 'Remove it, or the selected agent'],
    [['Esc'], 'Cancel a drag, or hide the cursor'],
    [['Ctrl + Z', 'Ctrl + Y'], 'Undo, redo'],
  ],
  Tools: tools.flatMap(({ shortcut, title }): Row[] => (shortcut ? [[[shortcut.toUpperCase()], title]] : [])),
};

export function renderShortcuts(): TemplateResult[] {
  const renderRow = ([keys, effect]: Row) =>
    html`<div class="row"><dt class="grow">${effect}</dt><dd>${keys.map((key) => html`<kbd>${key}</kbd> `)}</dd></div>`;
  return Object.entries(sheet).map(
    ([heading, rows]) => html`<section><h3>${heading}</h3><dl>${rows.map(renderRow)}</dl></section>`,
  );
}
