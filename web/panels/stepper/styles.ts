import { css } from 'lit';

export const stepperStyles = css`
  :host { container-type: inline-size; }
  .transport { gap: 0 4px; }
  .transport input { flex: 1 1 60px; }
  .count { min-width: 4em; margin-left: auto; }
  .columns { display: grid; gap: 8px 16px; align-items: start; grid-template-columns: minmax(0, 1fr); }
  /* Room for the longest sentence, so that the code below it does not jump about. */
  .why { min-height: calc(5.6em + 16px); }
  h3 { font-size: 12px; font-weight: 500; color: var(--muted); padding: 1px 0; }

  ol { margin: 0; padding: 0; list-style: none; font: var(--mono); font-size: 12px; line-height: 1.45; }
  li { padding: 0 4px; white-space: pre; color: var(--muted); border-left: 3px solid transparent; }
  li.ran { color: var(--ink); border-color: var(--accent-soft); }
  li[aria-current="step"] { color: var(--ink); background: var(--accent-soft); border-color: var(--accent); }

  table { font: var(--mono); font-size: 12px; line-height: 1.45; table-layout: fixed; }
  th, td { padding: 0 4px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
  thead th { font: 500 12px/19px system-ui, sans-serif; }
  thead th:first-child { width: 38%; }
  /* Safe intervals and cones have long names, whose ends must not be cut off. */
  .long-names { table-layout: auto; }
  .long-names thead th:first-child { width: 55%; }
  .long-names td:first-child { white-space: normal; }
  tfoot td { padding: 0; overflow: visible; }
  tfoot button { min-height: 26px; padding: 0 4px; font: 12.5px system-ui, sans-serif; color: var(--accent); }
  .next { background: var(--accent-soft); }
  .fresh { color: var(--good); font-weight: 600; }

  @container (max-width: 320px) {
    .transport input { order: 1; flex-basis: 100%; }
  }
  @container (min-width: 540px) {
    .columns { grid-template-columns: max-content minmax(0, 1fr); }
    .story, .notes { grid-column: 1 / -1; }
    .why { min-height: calc(2.8em + 16px); }
  }
  @container (min-width: 800px) {
    .columns { grid-template-columns: max-content 240px minmax(0, 1fr); grid-template-rows: auto 1fr; }
    .columns > * { grid-row: 1 / 3; }
    .columns > .story { grid-column: 3; grid-row: 1; }
    .columns > .notes { grid-column: 3; grid-row: 2; }
    .why { min-height: calc(5.6em + 16px); }
  }
`;
