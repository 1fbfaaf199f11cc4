import { css } from 'lit';

export const dialogStyles = css`
  dialog[open] { display: flex; flex-direction: column; gap: 12px; width: 900px; max-width: calc(100vw - 24px); }
  /* Of one height, so that the buttons stay under the pointer when the notes change. */
  dialog { height: 680px; max-height: calc(100dvh - 24px); }
  h2 { font-size: 17px; overflow-wrap: anywhere; }
  h2:focus-visible { outline: none; }
  .body { display: grid; flex: 1; grid-template: minmax(150px, 1fr) auto / minmax(0, 1fr) 320px; gap: 12px 18px; min-height: 0; }
  .frame { display: grid; place-items: center; padding: 10px; container-type: size; background: var(--sunken); border-radius: var(--radius); }
  .map { position: relative; width: min(100cqw, 100cqh * var(--shape)); aspect-ratio: var(--shape); background: var(--surface); outline: 1px solid var(--line); }
  .map > * { position: absolute; inset: 0; width: 100%; height: 100%; }
  .cells { color: var(--if-light, #3a4050) var(--if-dark, #b4bac8); }
  .cells.coarse { image-rendering: pixelated; }
  .picture { opacity: 0.6; }
  .picture + .cells { opacity: 0.65; }
  line { stroke: var(--accent); stroke-width: 1.5px; stroke-linecap: round; vector-effect: non-scaling-stroke; opacity: 0.55; }
  line.start { stroke-width: 9px; opacity: 1; }
  polygon { fill: var(--if-light, #3a4050) var(--if-dark, #b4bac8); }
  rect { fill: #d9822b; }
  .controls { grid-area: 1 / 2 / 3; gap: 14px; align-content: start; padding: 3px; margin: -3px; overflow: auto; }
  fieldset { min-width: 0; padding: 0; margin: 0; border: 0; }
  .tick, .part { gap: 8px; min-height: 34px; }
  .tick { cursor: pointer; }
  .part { padding: 2px 0; line-height: 1.2; }
  .part select { flex: none; width: 104px; }
  .part select.cost { width: 68px; }
  .part select.ignored { color: var(--muted); }
  .part select.wall, .part select.marked { font-weight: 600; }
  .detail { margin-left: 4px; white-space: nowrap; }
  .tile { flex: none; width: 28px; height: 28px; background: var(--sunken); }
  details { padding-left: 10px; }
  summary { padding: 0 0 4px; }
  input[type="checkbox"] { flex: none; }
  legend, .label { padding: 0 0 2px; font-weight: 600; }
  .undo { justify-self: start; margin-left: -3px; color: var(--accent); }
  .name { overflow-wrap: anywhere; }
  .messages { max-height: 230px; padding: 3px; margin: -3px; overflow: auto; overflow-wrap: anywhere; }
  .ask { padding: 8px 10px; background: var(--accent-soft); border-radius: var(--radius); }
  .ask p { flex-basis: 100%; }
  .messages button { max-width: 100%; text-align: left; white-space: normal; }
  ul { padding-left: 18px; margin: 0; }
  footer { justify-content: end; }
  footer .grow { display: flex; }
  @media (max-width: 700px), (max-height: 480px) {
    dialog { padding: 14px; }
    .body { display: flex; flex-direction: column; padding: 0 3px; margin: 0 -3px; overflow: auto; }
    .frame { flex: none; height: 170px; }
    .controls, .messages { flex: none; max-height: none; overflow: visible; }
    .messages:not(.urgent) { order: 1; }
    .tick, .part select, .messages button, footer button { min-height: 40px; }
    summary { padding: 8px 0; }
  }
  /* The preview stays in sight while the roles scroll by. */
  @media (max-width: 700px) and (min-height: 481px) {
    .frame { position: sticky; top: 0; z-index: 1; }
  }
`;
