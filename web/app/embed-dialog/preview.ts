// The figure at the width that was chosen, shrunk if the dialog is narrower. An iframe takes its height from it.
import type { Scene } from '../../../wasm/engine/scene-types';
import { panelsOf } from '../../element/figure';
import { areaShape, outlineOf, tallestMap } from '../../element/proportions';
import type { SceneElement } from '../../element/scene-element';
import type { Attributes } from './snippets';

// In pixels.
const widthOfPage = 900;
const widthOnPhone = 344;
/** What a figure keeps for its controls and the top of a panel, and what a second row or the tools add. */
const room = { belowMap: 252, secondRow: 44, tools: 140 };

export class Preview {
  readonly holder = document.createElement('div');
  readonly figure = document.createElement('headoff-scene') as SceneElement;
  /** In pixels. It only grows until the next choice, since a panel's contents come and go as the run plays. */
  iframeHeight = 0;
  private readonly scene: Scene;
  private readonly measured: () => void;
  private attributes: Attributes = {};

  constructor(scene: Scene, measured: () => void) {
    this.scene = scene;
    this.measured = measured;
    const { holder, figure } = this;
    figure.scene = scene;
    figure.style.transformOrigin = '0 0';
    figure.style.setProperty('--headoff-map-height', `${tallestMap}px`);
    holder.style.overflow = 'clip';
    holder.append(figure);
    // Measuring changes the holder's height, which an observer may not do in its own callback.
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => this.measure()));
    for (const target of [holder, figure]) sizes.observe(target);
  }

  get width(): number {
    return Number(this.attributes['max-width'] ?? widthOfPage);
  }

  show(attributes: Attributes): void {
    const { figure } = this;
    for (const name of Object.keys(this.attributes)) if (!(name in attributes)) figure.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) figure.setAttribute(name, value);
    this.attributes = attributes;
    figure.style.width = `${this.width}px`;
    // The figure takes two frames to follow a new width.
    requestAnimationFrame(() => requestAnimationFrame(() => this.measure(0)));
  }

  private measure(least = this.iframeHeight): void {
    const { holder, figure } = this;
    const height = Math.ceil(Number.parseFloat(getComputedStyle(figure).height));
    if (!height) return;
    const scale = Math.min(1, holder.clientWidth / this.width);
    figure.style.scale = String(scale);
    holder.style.height = `${Math.ceil(height * scale)}px`;
    this.iframeHeight = Math.max(least, height, this.heightForMap(height));
    this.measured();
  }

  /** An iframe cannot grow, but a panel may, and on a phone the panes of a comparison stack up. */
  private heightForMap(height: number): number {
    const outline = outlineOf(this.scene);
    const map = this.figure.stage?.view.size;
    if (!outline || !map) return 0;
    const onPhone = Math.min(widthOnPhone / areaShape(outline, widthOnPhone), tallestMap);
    const tools = this.attributes.controls.includes('tools') ? room.tools : 0;
    const hasPanels = (this.attributes.panels ?? panelsOf(this.scene)).length > 0;
    if (hasPanels) return Math.ceil(Math.max(onPhone, map.height) + room.belowMap + tools);
    return Math.ceil(onPhone + height - map.height + room.secondRow + tools);
  }
}
