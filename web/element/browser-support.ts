// Browsers far older than the rest of Headoff run this file, so it keeps to old APIs.
import { HeadoffError } from '../../wasm/engine/error';
import { chrome, firefox, safari } from './oldest-browsers.json';

/** Why Headoff cannot run in this browser, if it cannot. */
export function browserFault(): string | undefined {
  // Each came with the oldest supported Safari, Chrome and Firefox, in that order.
  const isRecent =
    'CompressionStream' in window &&
    window.CSS?.supports('display', 'inline flex') &&
    window.CSS.supports('selector(:has(a))');
  const needed = `Safari or iOS ${safari}, Chrome or Edge ${chrome}, or Firefox ${firefox}`;
  if (!isRecent) return `This browser is too old for Headoff, which needs at least ${needed}.`;
  if (!window.WebAssembly) return 'Headoff needs WebAssembly, which is switched off in this browser.';
  return undefined;
}

export function noticeOf(message: string): HTMLElement {
  const notice = document.createElement('p');
  notice.textContent = message;
  notice.setAttribute('role', 'alert');
  notice.style.cssText = 'margin: 16px; padding: 12px 16px; border: 1px solid; border-radius: 8px';
  return notice;
}

/** Takes the element's name for a stand-in, which shows the message and then the fallback content. */
export function refuseFigures(message: string): void {
  const error = new HeadoffError('load', 'browser', message);
  class Refusal extends HTMLElement {
    readonly ready = Promise.reject(error);

    connectedCallback(): void {
      this.ready.catch(() => {});
      if (this.shadowRoot) return;
      this.attachShadow({ mode: 'open' }).append(noticeOf(message), document.createElement('slot'));
      this.dispatchEvent(new CustomEvent('headoff-error', { detail: error, bubbles: true, composed: true }));
    }
  }
  if (!customElements.get('headoff-scene')) customElements.define('headoff-scene', Refusal);
}
