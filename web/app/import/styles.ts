import { css } from 'lit';

export const dialogStyles = css`
  dialog[open] { display: flex; flex-direction: column; gap: 14px; width: 720px; }
  /* Held at the top, so that the controls stay under the pointer when the notes change. */
  dialog { --top: max(12px, 50dvh - 320px); max-height: calc(100dvh - var(--top) - 12px); margin-top: var(--top); }
  h2 { font-size: 17px; overflow-wrap: anywhere; }
  .body { display: grid; grid-template-columns: minmax(0, 1fr) 240px; gap: 12px 18px; padding: 3px; margin: -3px; overflow: auto; }
  .frame { display: grid; place-items: center; height: 340px; padding: 10px; container-type: size; background: var(--sunken); border-radius: var(--radius); }
  .map { position: relative; width: min(100cqw, 100cqh * var(--shape)); aspect-ratio: var(--shape); background: var(--surface); outline: 1px solid var(--line); }
  canvas, svg { position: absolute; inset: 0; width: 100%; height: 100%; }
  canvas { color: light-dark(#3a4050, #b4bac8); }
  canvas.coarse { image-rendering: pixelated; }
  line { stroke: var(--accent); stroke-width: 1.5px; stroke-linecap: round; vector-effect: non-scaling-stroke; opacity: 0.55; }
  line.start { stroke-width: 7px; opacity: 1; }
  .controls { gap: 14px; align-content: start; }
  .tight { gap: 4px; }
  fieldset { min-width: 0; max-height: 300px; padding: 0 3px; margin: 0 -3px; overflow: auto; border: 0; }
  fieldset label { gap: 8px; min-height: 30px; cursor: pointer; }
  input[type="checkbox"] { flex: none; }
  legend, .label { padding: 0 0 2px; font-weight: 600; }
  .name { overflow-wrap: anywhere; }
  .undo { justify-self: start; margin-left: -10px; color: var(--accent); }
  .messages { grid-column: 1 / -1; overflow-wrap: anywhere; }
  .ask { padding: 8px 10px; background: var(--accent-soft); border-radius: var(--radius); }
  .ask p { flex: 1 1 240px; }
  ul { padding-left: 18px; margin: 0; }
  footer { justify-content: end; }
  footer .grow { display: flex; }
  @media (max-width: 600px) {
    dialog { padding: 14px; }
    .body { grid-template-columns: minmax(0, 1fr); }
    .frame { height: 210px; }
    fieldset label, footer button { min-height: 40px; }
  }
`;
