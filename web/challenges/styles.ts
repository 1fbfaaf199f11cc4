import { css } from 'lit';

export const workbenchStyles = css`
  :host { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr); gap: 20px; height: 100%; }
  section { display: flex; flex-direction: column; gap: 8px; min-height: 0; overflow: hidden auto; padding: 2px; }
  section > * { flex: none; }
  h1 { margin: 0; font-size: 22px; line-height: 1.2; overflow-wrap: anywhere; }
  h2 { font-size: 17px; }
  .brief { overflow-wrap: anywhere; }
  summary { color: var(--accent); padding: 0; }
  .code { display: grid; flex: 1 0 220px; grid-template: minmax(0, 1fr) / minmax(0, 1fr); min-height: 0; }
  .log { max-height: 96px; margin: 0; overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere; }
  .marks { margin: 0; padding: 0; list-style: none; }
  .marks li { display: grid; grid-template-columns: 18px minmax(0, 1fr); gap: 8px; padding: 2px 0; }
  .marks p { display: flex; flex-wrap: wrap; gap: 0 12px; align-items: baseline; justify-content: space-between; }
  .stale { opacity: 0.75; }
  .runs { gap: 3px; }
  .runs button { width: 26px; min-height: 26px; padding: 0; font-size: 13px; }
  .runs button:enabled { color: var(--tone, var(--muted)); background: color-mix(in srgb, var(--tone, transparent) 12%, var(--surface)); }
  .runs button[aria-current="true"] { border-color: var(--ink); box-shadow: 0 0 0 1px var(--ink); }
  .runs .perfect { --tone: var(--good); }
  .runs .flawed { --tone: var(--if-light, #8a5a00) var(--if-dark, #f0c060); }
  .runs .beaten { --tone: var(--bad); }
  .verdict { min-height: 52px; overflow-wrap: anywhere; }
  .verdict p { flex-basis: 200px; }
  .verdict progress { width: 80px; }
  section > headoff-scene { flex: 1 0 300px; min-height: 0; height: 0; }
  @media (max-width: 860px) {
    :host { grid-template: auto auto / minmax(0, 1fr); height: auto; }
    .code { flex: none; height: 340px; }
    section > headoff-scene { flex: none; height: auto; }
    .runs button { width: 34px; min-height: 34px; }
  }
`;
