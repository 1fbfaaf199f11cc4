import { css } from 'lit';

export const headerStyles = css`
  header { display: flex; gap: 2px; align-items: center; height: 52px; padding: 0 12px; background: var(--surface); border-bottom: 1px solid var(--line); }
  h1 { display: flex; gap: 8px; align-items: center; margin: 0 12px 0 2px; font-size: 17px; letter-spacing: -0.02em; }
  h1 img { width: 26px; height: 26px; }
  .title { flex: 1; overflow: hidden; font-weight: 600; text-align: center; text-overflow: ellipsis; white-space: nowrap; }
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
  .drafts > div { max-height: 132px; overflow: auto; }

  dialog { width: 720px; }
  dialog h2 { font-size: 17px; }
  .sheet { columns: 290px; column-gap: 32px; }
  .sheet section { break-inside: avoid; padding-top: 12px; }
  dl, dd { margin: 0; }
  dl .row { min-height: 26px; }
  dt { color: var(--muted); }

  @media (min-width: 760px) { .only-narrow { display: none; } }
  @media (max-width: 1000px) { header > .quiet .label { display: none; } }
  @media (max-width: 759px) {
    header { height: 48px; padding: 0 6px; }
    header > .only-wide { display: none; }
    h1 { margin-right: 2px; }
    h1 span { position: absolute; clip-path: inset(50%); }
    .title { font-size: 13px; }
    .primary { margin: 0; padding-inline: 10px; }
    .primary .icon { display: none; }
    .item { min-height: 40px; }
  }
`;
