import { css } from 'lit';

// `light-dark()` needs Safari 17.5. Of `var(--if-light, a) var(--if-dark, b)`, one is empty and the other,
// being unset, gives its fallback.
const light = css`color-scheme: light; --if-light: initial; --if-dark: ;`;
const dark = css`color-scheme: dark; --if-light: ; --if-dark: initial;`;

/** Declared on the outermost element, and inherited by everything inside. They follow its `theme`, but print light. */
export const tokens = css`
  :host, .on-light { ${light} }
  @media screen { :host([theme="dark"]), .on-dark { ${dark} } }
  @media screen and (prefers-color-scheme: dark) { :host(:not([theme="light"])) { ${dark} } }
  :host, .on-light, .on-dark {
    --paper: var(--headoff-paper, var(--if-light, #f6f5f1) var(--if-dark, #15171c));
    --surface: var(--headoff-surface, var(--if-light, #ffffff) var(--if-dark, #1e2128));
    --sunken: var(--headoff-sunken, var(--if-light, #f0efea) var(--if-dark, #2a2e37));
    --line: var(--headoff-line, var(--if-light, #dedcd4) var(--if-dark, #383d49));
    --ink: var(--headoff-ink, var(--if-light, #23262f) var(--if-dark, #e9eaee));
    --muted: var(--headoff-muted, var(--if-light, #5f6470) var(--if-dark, #a4aab8));
    --accent: var(--headoff-accent, var(--if-light, #4f46c8) var(--if-dark, #aaa5ff));
    --on-accent: var(--headoff-on-accent, var(--if-light, #ffffff) var(--if-dark, #17153a));
    --good: var(--headoff-good, var(--if-light, #17753f) var(--if-dark, #62d493));
    --bad: var(--headoff-bad, var(--if-light, #c22a2a) var(--if-dark, #ff8d85));
    --accent-soft: color-mix(in srgb, var(--accent) var(--if-light, 13%) var(--if-dark, 18%), var(--surface));
    --radius: var(--headoff-radius, 8px);
    --shadow: 0 1px 2px #0000001a, 0 8px 28px #00000024;
    --font: 14px/1.4 var(--headoff-font, -apple-system, "Segoe UI", Inter, Roboto, system-ui, sans-serif);
    --mono: 12.5px/1.5 ui-monospace, "SF Mono", Menlo, Consolas, monospace;
  }
`;

export const controlStyles = css`
  :host { display: block; font: var(--font); color: var(--ink); }
  *, *::before, *::after { box-sizing: border-box; }
  [hidden], :host([hidden]) { display: none !important; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
  p, h2, h3 { margin: 0; }
  h2, h3 { font-size: 1em; font-weight: 600; }
  a { color: var(--accent); }
  pre, code, kbd { font: var(--mono); }
  kbd { padding: 1px 6px; border: 1px solid var(--line); border-radius: 5px; background: var(--sunken); }

  button, .button, select, textarea, input[type="text"], input[type="number"] {
    min-height: 32px; padding: 4px 10px; font: inherit; color: inherit;
    background: var(--surface); border: 1px solid var(--line); border-radius: var(--radius);
  }
  select, textarea, input { min-width: 0; max-width: 100%; accent-color: var(--accent); }
  select { padding-inline: 6px; text-overflow: ellipsis; }
  textarea { width: 100%; font: var(--mono); resize: vertical; }
  input[type="number"] { width: 64px; padding-inline: 6px 2px; font-variant-numeric: tabular-nums; }
  input[type="range"] { flex: 1; width: 100%; height: 24px; margin: 0; }
  input[type="checkbox"] { width: 18px; height: 18px; margin: 3px 0; }
  button, .button {
    display: inline-flex; gap: 6px; align-items: center; justify-content: center;
    white-space: nowrap; text-decoration: none; cursor: pointer;
  }
  .quiet { background: none; border-color: transparent; }
  .square { flex: none; width: 32px; padding: 0; }
  @media (hover: hover) {
    button:enabled:hover, .button:hover { background: var(--sunken); }
  }
  button[aria-pressed="true"]:enabled, button[aria-selected="true"]:enabled {
    color: var(--accent); background: var(--accent-soft); border-color: transparent;
  }
  button.primary:enabled { color: var(--on-accent); background: var(--accent); border-color: transparent; font-weight: 600; }
  button.primary:enabled:hover { filter: brightness(1.1); }
  button:disabled { opacity: 0.4; cursor: default; }
  progress { width: 100%; accent-color: var(--accent); }
  summary { padding: 4px 0; color: var(--muted); cursor: pointer; }

  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
  th, td { padding: 4px 6px; text-align: left; }
  thead th { font-size: 12px; font-weight: 500; color: var(--muted); }
  dialog {
    max-width: min(720px, 100vw - 24px); padding: 20px; color: var(--ink); background: var(--surface);
    border: 1px solid var(--line); border-radius: 14px; box-shadow: var(--shadow);
  }
  dialog::backdrop { background: #0006; }

  .icon { flex: none; width: 18px; height: 18px; }
  .swatch { display: inline-block; flex: none; width: 10px; height: 10px; border-radius: 50%; }
  .row { display: flex; gap: 6px; align-items: center; }
  .wrap { flex-wrap: wrap; }
  .stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; }
  .grow { flex: 1; min-width: 0; }
  .field { display: grid; grid-template-columns: 84px minmax(0, 1fr); gap: 8px; align-items: center; }
  .muted { color: var(--muted); }
  .small { font-size: 12.5px; }
  .good { color: var(--good); }
  .bad { color: var(--bad); }
  .number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
  .why { padding: 8px 10px; background: var(--sunken); border-radius: var(--radius); }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
`;
