import { css } from 'lit';

// No row's height follows the run, so that the map never moves under the pointer.
export const layoutStyles = css`
  :host { color-scheme: light dark; }
  :host([theme="light"]) { color-scheme: light; }
  :host([theme="dark"]) { color-scheme: dark; }
  .frame {
    position: relative; display: grid; height: 100%; overflow: hidden; direction: ltr;
    grid-template:
      "tools strip side" auto "tools map side" minmax(0, 1fr) "tools notes side" auto
      "bar bar bar" auto "below below below" auto / auto minmax(0, 1fr) auto;
    font: var(--font); color: var(--ink); text-align: left; text-indent: 0; letter-spacing: normal; text-transform: none; white-space: normal;
    background: var(--paper); border: 1px solid var(--line); border-radius: 12px;
  }
  .frame.narrow {
    grid-template: "strip" auto "map" minmax(0, 1fr) "notes" auto "bar" auto "below" auto "tools" auto / minmax(0, 1fr);
  }
  .frame.page { border: 0; border-radius: 0; }
  .frame.page:not(.narrow) {
    grid-template:
      "tools strip side" auto "tools map side" minmax(0, 1fr) "tools notes side" auto
      "tools below side" auto "bar bar bar" auto / auto minmax(0, 1fr) auto;
  }
  .frame.page.narrow { grid-template-rows: auto auto auto auto minmax(0, 1fr) auto; }

  .map { position: relative; grid-area: map; min-height: 0; }
  .map::before { display: block; max-height: min(70vh, 560px); min-height: 96px; width: 100%; aspect-ratio: var(--shape); content: ""; }
  .page.narrow .map::before { min-height: 28vh; max-height: 42vh; }
  .map > canvas {
    position: absolute; inset: 0; width: 100%; height: 100%; outline-offset: -2px;
    user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent;
  }
  .map > canvas.pointed { outline: none; }
  .page .map > canvas { touch-action: none; }
  .fallback { position: absolute; inset: 0; padding: 16px; overflow: auto; }
  .toast {
    position: absolute; z-index: 2; top: 8px; left: 50%; width: max-content; max-width: min(560px, 100% - 16px);
    padding: 4px 4px 4px 14px; overflow-wrap: anywhere; translate: -50%;
    color: var(--surface); background: var(--ink); border-radius: 10px; box-shadow: var(--shadow);
  }
  .toast.error { background: var(--bad); }
  .toast button:enabled:hover { background: #8884; }

  .notes { grid-area: notes; padding: 0 12px 4px; }
  .caption { display: grid; align-items: center; height: 40px; font-size: 13px; }
  .caption p { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
  .page .caption { font-size: 14px; text-align: center; text-wrap: balance; }
  .narrow .caption, .page.narrow .caption { height: 48px; font-size: 12.5px; line-height: 16px; }
  .narrow .caption p { -webkit-line-clamp: 3; }
  .legend { display: flex; gap: 0 2px; height: 26px; overflow: auto hidden; scrollbar-width: none; }
  .page:not(.narrow) .legend { flex-wrap: wrap; place-content: start center; height: 52px; overflow: hidden auto; }
  .entry {
    display: inline-flex; flex: none; gap: 4px; align-items: center; height: 26px; min-height: 0; padding: 0 6px 0 2px;
    font-size: 12px; color: var(--muted); white-space: nowrap; outline-offset: -2px;
  }
  .entry canvas { width: 20px; height: 20px; }
  .entry[aria-checked="false"] canvas { padding: 3px; margin: 3px; width: 14px; height: 14px; object-position: 99px; border: 1.5px solid var(--muted); border-radius: 4px; opacity: 0.6; }
  .pad { display: none; gap: 6px; padding: 4px 0; }
  .pad button { flex: 1; height: 44px; touch-action: none; }
  @media (pointer: coarse) { .pad { display: flex; } }

  .bar {
    display: flex; grid-area: bar; gap: 2px; align-items: center; justify-content: end; height: 44px; padding: 0 8px;
    background: var(--surface); border-top: 1px solid var(--line);
  }
  headoff-transport { flex: 1; }
  .page:not(.narrow) .bar { height: 52px; padding: 0 14px; }

  .tools {
    display: flex; flex-direction: column; grid-area: tools; gap: 2px; width: 76px; padding: 8px 6px; overflow: auto;
    background: var(--surface); border-right: 1px solid var(--line); scrollbar-width: none;
  }
  .tools button { flex: none; flex-direction: column; gap: 2px; height: 52px; padding: 0; font-size: 11px; }
  .tools .icon { width: 20px; height: 20px; }
  .narrow .tools { flex-direction: row; gap: 0; width: auto; height: 56px; padding: 4px; border: 0; border-top: 1px solid var(--line); }
  .narrow .tools button { flex: 1 0 auto; height: 47px; padding: 0 3px; font-size: 10px; }
  .strip { display: flex; grid-area: strip; align-items: start; min-height: 48px; padding: 8px; }
  .choices { display: flex; flex: 1; flex-wrap: wrap; gap: 4px 2px; align-items: center; min-width: 0; font-size: 13px; }
  .choices > * { flex: none; }
  .choices button { padding: 0 8px; outline-offset: -2px; }
  .choices headoff-params { max-width: 100%; padding-left: 8px; }
  .choices .hint { flex: 1 0 180px; max-height: 36px; margin: -6px 10px; overflow: hidden; }
  .narrow .choices [aria-pressed="false"] .name, .narrow .choices:has(.hint) .name { display: none; }
  .narrow .choices .hint { flex-basis: 120px; margin-right: 0; font-size: 11.5px; line-height: 1.25; max-height: 44px; }

  .side { grid-area: side; width: clamp(316px, 27vw, 360px); overflow: hidden auto; contain: size; background: var(--surface); border-left: 1px solid var(--line); scrollbar-width: thin; }
  .below { grid-area: below; background: var(--surface); }
  .page.narrow .below { position: relative; overflow: hidden auto; }
  @media (max-height: 480px) {
    .page:not(.narrow) .legend, .page:not(.narrow) .below { display: none; }
    .page .side { width: 260px; }
  }
`;
