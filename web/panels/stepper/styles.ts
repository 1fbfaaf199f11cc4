import { css } from 'lit';

export const stepperStyles = css`
  :host { container-type: inline-size; }
  .transport { gap: 2px 6px; }
  .transport input { flex: 1 1 120px; }
  .count { min-width: 4.5em; }
  .columns { display: grid; gap: 8px 16px; align-items: start; grid-template-columns: minmax(0, 1fr); }
  .why { min-height: 5.4em; }
  h3 { font-size: 12px; font-weight: 500; color: var(--muted); padding: 1px 0; }

  ol { margin: 0; padding: 0; list-style: none; font: var(--mono); line-height: 1.42; }
  li { padding: 0 8px 0 6px; white-space: pre; color: var(--muted); border-left: 3px solid transparent; }
  li.ran { color: var(--ink); border-color: var(--accent-soft); }
  li[aria-current="step"] { color: var(--ink); background: var(--accent-soft); border-color: var(--accent); }

  table { font: var(--mono); line-height: 1.42; table-layout: fixed; }
  th, td { padding: 0 4px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
  thead th { font: 500 12px/19px system-ui, sans-serif; }
  thead th:first-child { width: 38%; }
  .next { background: var(--accent-soft); }
  .fresh { color: var(--good); font-weight: 600; }

  @container (min-width: 540px) {
    .columns { grid-template-columns: max-content minmax(0, 1fr); }
    .story, .notes { grid-column: 1 / -1; }
    .why { min-height: 0; }
  }
  @container (min-width: 800px) {
    .columns { grid-template-columns: max-content 240px minmax(0, 1fr); grid-template-rows: auto 1fr; }
    .columns > * { grid-row: 1 / 3; }
    .columns > .story { grid-column: 3; grid-row: 1; }
    .columns > .notes { grid-column: 3; grid-row: 2; }
    .why { min-height: 5.4em; }
  }
`;
