import { css } from 'lit';

export const headerStyles = css`
  header { display: flex; gap: 2px; align-items: center; height: 52px; padding: 0 12px; background: var(--surface); border-bottom: 1px solid var(--line); }
  h1 { display: flex; gap: 8px; align-items: center; margin: 0 12px 0 2px; font-size: 17px; letter-spacing: -0.02em; }
  h1 img { width: 26px; height: 26px; }
  .title { display: flex; flex: 1; justify-content: center; min-width: 0; font-weight: 600; }
  .title label { position: relative; display: flex; align-items: center; min-width: 0; }
  .title input { field-sizing: content; min-width: 48px; padding-right: 28px; text-overflow: ellipsis; background: none; border-color: transparent; }
  .title input:hover, .title input:focus { background: var(--sunken); }
  .title .icon { position: absolute; right: 9px; width: 13px; color: var(--muted); pointer-events: none; }
  .primary { margin-left: 6px; padding-inline: 14px; }
  .caret .icon { width: 14px; margin-right: -2px; color: var(--muted); }

  [popover] {
    inset: 50px auto auto; max-width: calc(100vw - 16px); max-height: calc(100dvh - 64px); padding: 6px; margin: 0; overflow: auto;
    color: var(--ink); background: var(--surface); border: 1px solid var(--line); border-radius: 12px; box-shadow: var(--shadow);
  }
  #scenes { width: 720px; }
  .item { display: flex; gap: 10px; justify-content: start; width: 100%; min-height: 30px; text-align: left; }
  .starts .item { width: auto; }
  .item .text { overflow: hidden; text-overflow: ellipsis; }
  [popover] h2 { padding: 10px 11px 2px; font-size: 12px; color: var(--muted); }
  .topics { columns: 200px; column-gap: 4px; }
  .topics section { break-inside: avoid; }
  .drafts ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(132px, 1fr)); gap: 2px; max-height: 204px; padding: 4px 5px; margin: 0; overflow: auto; list-style: none; }
  .drafts li { position: relative; min-width: 0; }
  .drafts .item { flex-direction: column; gap: 0; align-items: stretch; padding: 5px; border-radius: 10px; }
  .drafts .item[aria-current="true"] { background: var(--accent-soft); border-color: var(--accent); }
  .drafts .text { padding: 4px 2px 0; font-weight: 500; }
  .drafts .when { padding: 0 2px; font-size: 12px; color: var(--muted); }
  .drafts [aria-current="true"] .when { font-weight: 600; color: var(--accent); }
  .drafts .square { position: absolute; right: 3px; bottom: 2px; width: 26px; min-height: 26px; color: var(--muted); }
  .drafts .square .icon { width: 14px; }
  .keeping { padding: 2px 11px; }
  .keeping p { flex: 1 1 240px; }
  .keeping .item { width: auto; gap: 6px; }
  .thumbnail { display: block; aspect-ratio: 5 / 3; overflow: hidden; background: var(--paper); border: 1px solid var(--line); border-radius: 6px; }
  .thumbnail canvas { display: block; width: 100%; height: 100%; }

  dialog { width: 720px; }
  dialog h2 { font-size: 17px; }
  .sheet { columns: 290px; column-gap: 32px; }
  .sheet section { break-inside: avoid; padding-top: 12px; }
  dl, dd { margin: 0; }
  dl .row { min-height: 26px; }
  dt { color: var(--muted); }

  @media (min-width: 760px) { .only-narrow { display: none; } }
  @media (max-width: 1160px) { header > .roomy { display: none; } }
  @media (max-width: 1000px) { header > .quiet .label { display: none; } }
  @media (max-width: 759px) {
    header { height: 48px; padding: 0 6px; }
    header > .only-wide { display: none; }
    h1 { margin-right: 2px; }
    h1 span { position: absolute; clip-path: inset(50%); }
    .title { font-size: 13px; }
    .title input { padding-inline: 4px 20px; }
    .title .icon { right: 4px; }
    .primary { margin: 0; padding-inline: 10px; }
    .primary .icon { display: none; }
    .item { min-height: 40px; }
  }
`;
