import type { Scene } from '../../wasm/engine/scene-types';

export interface Outline {
  /** The map's width over its height. */
  shape: number;
  panes: number;
}

/** In pixels. */
const shortestPane = 150;
export const tallestMap = 560;

/** The scene need not be valid. */
export function outlineOf(scene: Partial<Scene> | undefined): Outline | undefined {
  const rows = scene?.map?.rows;
  if (!rows?.[0]?.length) return undefined;
  const panes = (scene?.compare?.layout === 'side-by-side' && scene.compare.values?.length) || 1;
  return { shape: (rows[0].length + 0.5) / (rows.length + 0.5), panes };
}

/** The width over the height of an area that suits all the panes. */
export function areaShape({ shape, panes }: Outline, width: number): number {
  if (panes === 1) return shape;
  const widest = width / shortestPane;
  const columns = Math.min(panes === 4 ? 2 : panes, Math.max(1, Math.floor(widest / shape)));
  const roomForTitles = 1.12;
  return (shape * columns) / (Math.ceil(panes / columns) * roomForTitles);
}
