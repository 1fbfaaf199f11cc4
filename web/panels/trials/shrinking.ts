import { html, type TemplateResult } from 'lit';
import type { Core } from '../../../wasm/engine/core';
import { counted } from '../../../wasm/engine/counted';
import type { Scene } from '../../../wasm/engine/scene-types';
import { sizeOf } from '../../../wasm/shrink/reductions';
import type { ShrinkOptions, Shrunk } from '../../../wasm/shrink/types';
import type { News } from './messages';
import { runJob } from './runner';

export interface ShrinkingListener {
  changed(): void;
  /** Not called after a failure or a cancel. */
  found(smallest: Shrunk): void;
}

/** One press of Shrink, and the smallest scene so far. */
export class Shrinking {
  failure: string | undefined;
  private smallest: Shrunk | undefined;
  private runs = 0;
  private readonly listener: ShrinkingListener;
  private readonly controller = new AbortController();

  constructor(core: Core, scene: Scene, options: ShrinkOptions, listener: ShrinkingListener) {
    this.listener = listener;
    runJob(
      core,
      { kind: 'shrink', task: { scene, options } },
      (news) => this.hear(news),
      this.controller.signal,
    );
  }

  get running(): boolean {
    return !this.controller.signal.aborted;
  }

  cancel(): void {
    this.controller.abort();
    this.listener.changed();
  }

  /** How far it has come, with the ways to end it. */
  renderProgress(): TemplateResult {
    const scene = this.smallest?.scene;
    const soFar = scene && `${sizeOf(scene).join('×')} and ${counted(scene.agents?.length ?? 0, 'agent')}`;
    return html`<progress aria-label="Shrinking"></progress>
      <p class="grow small muted">${soFar ? `Down to ${soFar}, after ${counted(this.runs, 'run')}.` : 'Starting…'}</p>
      <button ?disabled=${!scene} @click=${() => this.finish()}>Open as it is</button>
      <button @click=${() => this.cancel()}>Cancel</button>`;
  }

  private finish(): void {
    if (this.smallest && !this.failure) this.listener.found(this.smallest);
    this.cancel();
  }

  private hear(news: News<'shrink'>): void {
    if ('failure' in news) {
      this.failure = news.failure;
      this.finish();
      return;
    }
    this.runs = news.step.runs;
    this.smallest = news.step.smallest ?? this.smallest;
    this.listener.changed();
  }
}
