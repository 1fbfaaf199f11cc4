import { css } from 'lit';
import { tallestMap } from './proportions';

// No row's height follows the run, so that the map never moves under the pointer.
export const layoutStyles = css`
  .frame {
    --side: min(var(--side-width, clamp(316px, 27vw, 360px)), 60vw);
    --map-most: var(--headoff-map-height, min(70vh, ${tallestMap}px));
    --map-least: 0px;
    position: relative; display: grid; height: 100%; max-width: var(--widest); margin-inline: auto; overflow: hidden; direction: ltr;
    grid-template:
      "tools strip side" auto "tools map side" minmax(var(--map-least), 1fr) "tools notes side" auto
      "bar bar bar" auto "below below below" minmax(0, auto) / auto minmax(0, 1fr) auto;
    font: var(--font); color: var(--ink); text-align: left; text-indent: 0; letter-spacing: normal; text-transform: none; white-space: normal;
    background: var(--paper); border: 1px solid var(--line); border-radius: calc(1.5 * var(--radius));
  }
  .frame.narrow {
    grid-template: "strip" auto "map" minmax(var(--map-least), 1fr) "notes" auto "bar" auto "below" minmax(0, auto) "tools" auto / minmax(0, 1fr);
  }
  /* Given too little height, as in an iframe, a figure serves its map first, and its panels scroll. */
  .frame:not(.page):has(.below) {
    --kept: 250px;
    --map-least: min(var(--map-natural), var(--map-most), max(30%, 100% - var(--kept)));
  }
  .frame:not(.page):has(.below):has(.tools) { --kept: 390px; }
  .frame:not(.page) .below { overflow: hidden auto; scrollbar-width: thin; }
  .frame.page { border: 0; border-radius: 0; }
  /* The map is served first, and a panel gets what is left, unless the reader has set its height. */
  .frame.page:not(.narrow) {
    --map-width: calc(100vw - 76px - var(--side));
    --map-least: min(42vh, var(--map-width) / var(--shape));
    grid-template:
      "tools strip side" auto "tools map side" minmax(var(--map-least), 1fr) "tools notes side" auto
      "tools below side" minmax(0, auto) "bar bar bar" auto / auto minmax(0, 1fr) auto;
  }
  .frame.page.narrow {
    --map-least: clamp(28vh, 100vw / var(--shape), 42vh);
    grid-template-rows: auto minmax(0, var(--map-height, var(--map-least))) auto auto minmax(40px, 1fr) auto;
  }
  .frame.page.narrow.raised { --map-least: 24vh; }
  .raised :is(.strip, .legend-box) { display: none; }
  .frame.page[style*="--below-height"]:not(.narrow) { --map-least: 96px; }

  .map { position: relative; grid-area: map; min-height: 0; }
  /* A figure takes its height from this. Given less, it sticks out over the controls. */
  .frame:not(.page) .map::before { display: block; max-height: var(--map-most); min-height: 96px; width: 100%; aspect-ratio: var(--shape); pointer-events: none; content: ""; }
  .map > canvas {
    position: absolute; inset: 0; width: 100%; height: 100%; outline-offset: -2px;
    user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent;
  }
  .map > canvas.pointed { outline: none; }
  .page .map > canvas { touch-action: none; }
  .draft { position: absolute; z-index: 1; font: inherit; font-size: 13px; text-align: center; resize: none; box-shadow: var(--shadow); }
  /* Safari zooms the page for smaller text. */
  @media (pointer: coarse) { .draft { font-size: 16px; } }
  .fallback { position: absolute; inset: 0; padding: 16px; overflow: auto; }
  /* A script may be about to give it one. */
  .vacant { animation: unseen 0s 0.6s backwards; }
  @keyframes unseen { from { visibility: hidden; } }
  .toast {
    position: absolute; z-index: 2; top: 8px; left: 50%; width: max-content; max-width: min(560px, 100% - 16px);
    padding: 4px 4px 4px 14px; overflow-wrap: anywhere; translate: -50%;
    color: var(--surface); background: var(--ink); border-radius: 10px; box-shadow: var(--shadow);
  }
  .toast.note { pointer-events: none; }
  .toast button { pointer-events: auto; }
  .toast.error { background: var(--bad); }
  .toast button:enabled:hover { background: #8884; }

  .notes { grid-area: notes; padding: 0 12px 4px; }
  .caption { display: grid; align-items: center; height: 40px; font-size: 13px; }
  .caption p { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
  .page .caption { font-size: 14px; text-align: center; text-wrap: balance; }
  .narrow .caption, .page.narrow .caption { height: 48px; font-size: 12.5px; line-height: 16px; }
  .narrow .caption p { -webkit-line-clamp: 3; }
  .legend-box { position: relative; display: flex; align-items: end; height: 26px; }
  .page:not(.narrow) .legend-box { height: 52px; }
  .legend { flex: 1; min-width: 0; height: 100%; overflow: hidden auto; scrollbar-width: none; }
  .legend:has(+ [aria-expanded="true"]) { z-index: 1; height: auto; max-height: 130px; background: var(--surface); border-radius: var(--radius); box-shadow: 0 0 0 1px var(--line), var(--shadow); }
  .entries { display: flex; flex-wrap: wrap; gap: 0 2px; }
  .page:not(.narrow) .entries { justify-content: center; }
  .unfold { flex: none; width: 26px; height: 26px; min-height: 0; padding: 0; color: var(--accent); }
  .unfold[aria-expanded="true"] .icon { rotate: 180deg; }
  .narrow .legend-box { margin-inline: -6px; }
  .narrow .entry { gap: 2px; padding: 0 4px 0 1px; }
  .entry {
    display: inline-flex; flex: none; gap: 4px; align-items: center; height: 26px; min-height: 0; padding: 0 6px 0 2px;
    font-size: 12px; color: var(--muted); white-space: nowrap; outline-offset: -2px;
  }
  @media (max-width: 480px) { .entry { font-size: 11px; } }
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
  .bar.two-rows { flex-wrap: wrap; align-content: center; height: 78px; }
  .two-rows headoff-transport { flex-basis: 100%; }
  .page:not(.narrow) .bar { height: 52px; padding: 0 14px; }
  .page.narrow .bar { flex-wrap: wrap; align-content: center; gap: 0 2px; height: 72px; }

  .mode { display: flex; flex: none; gap: 2px; align-items: center; font-size: 12.5px; }
  .mode button { min-height: 26px; padding: 0 8px; font-weight: 600; color: var(--accent); }
  .mode .icon { width: 14px; height: 14px; }
  .badge {
    display: flex; gap: 6px; align-items: center; justify-content: center; width: 188px; height: 26px;
    color: var(--muted); white-space: nowrap; background: var(--sunken); border-radius: 13px; cursor: help;
  }
  .badge.recording { color: var(--bad); background: color-mix(in srgb, var(--bad) 9%, var(--surface)); }
  .badge.recording .icon { padding: 2px; fill: currentColor; }
  .page:not(.narrow) .mode { margin-right: 8px; }
  .page.narrow .mode { order: 1; flex-basis: 100%; margin-top: 3px; font-size: 12px; }
  .page.narrow .badge { justify-content: start; width: auto; padding: 0 10px 0 8px; margin-right: auto; }
  .page.narrow .mode button { padding: 0 5px; }
  .frame.narrow:not(.page) .badge { width: 26px; }
  .frame.narrow:not(.page) .badge span { position: absolute; clip-path: inset(50%); }
  @media (max-width: 900px) {
    .page:not(.narrow) .badge { width: 26px; }
    .page:not(.narrow) .badge span { position: absolute; clip-path: inset(50%); }
  }

  .tools {
    display: flex; flex-direction: column; grid-area: tools; gap: 2px; width: 76px; padding: 8px 6px; overflow: auto;
    background: var(--surface); border-right: 1px solid var(--line); scrollbar-width: none;
  }
  .tools button { flex: none; flex-direction: column; gap: 2px; height: 52px; padding: 0; font-size: 11px; }
  .tools .icon { width: 20px; height: 20px; }
  .narrow .tools { flex-direction: row; gap: 0; width: auto; height: 56px; padding: 4px; border: 0; border-top: 1px solid var(--line); }
  /* Where the row scrolls, a shade marks each end that has more. At a true end, a patch that scrolls along covers it. */
  .narrow .tools {
    background:
      linear-gradient(to right, var(--surface) 50%, transparent) left / 40px 100% no-repeat local,
      linear-gradient(to left, var(--surface) 50%, transparent) right / 40px 100% no-repeat local,
      linear-gradient(to right, #8888, transparent) left / 14px 100% no-repeat,
      linear-gradient(to left, #8888, transparent) right / 14px 100% no-repeat var(--surface);
  }
  .narrow .tools button { flex: 1 0 45px; height: 47px; padding: 0 3px; font-size: 10px; }
  .strip { display: flex; grid-area: strip; align-items: start; min-height: 48px; padding: 8px; }
  .choices { display: flex; flex: 1; flex-wrap: wrap; gap: 4px 2px; align-items: center; min-width: 0; font-size: 13px; }
  .choices > * { flex: none; }
  .siblings { display: flex; flex-wrap: wrap; gap: 4px 2px; max-width: 100%; }
  .narrow .siblings { flex-wrap: nowrap; gap: 0; }
  .narrow .siblings button { flex: 0 1 auto; min-width: 24px; }
  .narrow .siblings [aria-pressed="false"] { width: 36px; padding: 0; flex-shrink: 100; }
  /* In a long row the name comes before the icon, which the bar of tools shows too. */
  .narrow .siblings:has(> :nth-child(7)) [aria-pressed="true"] { flex: none; padding: 0 2px; font-size: 11.5px; }
  .narrow .siblings:has(> :nth-child(7)) [aria-pressed="true"] .icon { display: none; }
  @media (max-width: 1440px) { .frame:not(.narrow) .siblings:has(> :nth-child(7)) .icon { display: none; } }
  .siblings .name { overflow: hidden; text-overflow: ellipsis; }
  .choices button { padding: 0 8px; outline-offset: -2px; }
  .choices headoff-params { max-width: 100%; padding-left: 8px; }
  /* On a row of their own, the options also take the room under Undo and Redo. */
  .narrow .siblings:has(> :nth-child(3)) + headoff-params { flex: 1 0 100%; max-width: none; padding-left: 4px; margin-right: -64px; }
  .choices .hint { flex: 1 0 180px; max-height: 36px; margin: -6px 10px; overflow: hidden; }
  .narrow .choices [aria-pressed="false"] .name, .narrow .choices:has(.hint) .name { display: none; }
  .narrow .choices .hint { flex-basis: 120px; margin-right: 0; font-size: 11.5px; line-height: 1.25; max-height: 44px; }

  .side { grid-area: side; width: var(--side); overflow: hidden auto; contain: size; background: var(--surface); border-left: 1px solid var(--line); scrollbar-width: thin; }
  .below { grid-area: below; background: var(--surface); }
  .page:not(.narrow) .below { display: flex; flex-direction: column; min-height: 0; }
  .page:not(.narrow) .below[open] { height: var(--below-height, auto); max-height: 100%; }
  .page:not(.narrow):has(.below[open]) .legend-box { height: 26px; }
  /* The border keeps what scrolls from under the grip. */
  .page.narrow .below { position: relative; overflow: hidden auto; border-top: 8px solid var(--surface); box-shadow: 0 -1px var(--line); }

  .splitter { position: relative; z-index: 1; outline: none; touch-action: none; }
  .splitter::after { position: absolute; inset: 0; margin: auto; background: color-mix(in srgb, var(--muted) 45%, var(--surface)); border-radius: 2px; content: ""; }
  .splitter:is(:hover, :focus-visible)::after { background: var(--accent); }
  .splitter[aria-orientation="vertical"] { grid-area: side; justify-self: start; width: 9px; margin-left: -4px; cursor: col-resize; }
  .splitter[aria-orientation="vertical"]::after { width: 4px; height: 36px; }
  .splitter[aria-orientation="horizontal"] { grid-area: below; align-self: start; height: 9px; margin-top: -4px; cursor: row-resize; }
  .splitter[aria-orientation="horizontal"]::after { width: 36px; height: 4px; }
  .narrow .splitter[aria-orientation="horizontal"] { justify-self: center; width: 120px; height: 18px; margin-top: -3px; }
  .frame:not(.narrow):not(:has(.below[open])) .splitter[aria-orientation="horizontal"] { display: none; }

  @media (max-height: 480px) {
    .page:not(.narrow) :is(.legend-box, .hint), .page:not(.narrow):has(.below[open]) .notes { display: none; }
    .frame.page:not(.narrow) { --map-least: 72px; }
    .frame.page { --side: min(var(--side-width, 260px), 60vw); }
  }

  :host([frameless]) { color: inherit; }
  :host([frameless]) :is(.frame, .bar, .tools, .side, .below) { background: none; border-color: transparent; border-radius: 0; }
  :host([frameless]) .badge { display: none; }

  @media print {
    .frame { break-inside: avoid; }
    .frame :is(.bar, .tools, .strip, .pad, .toast, .splitter, .unfold, .entry[aria-checked="false"]) { display: none; }
    .frame .map > canvas { object-fit: contain; outline: none; }
    .frame .notes :is(.legend-box, .legend) { height: auto; }
  }
`;
