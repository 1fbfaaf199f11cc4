import type { EngineInternals } from '../../wasm/engine/internal';
import type { Scene } from '../../wasm/engine/scene-types';

/** The site keeps the script in `embed/`. From any other folder, only the author knows where a playground is. */
const neighbour = /^https?:.*\/embed\/[^/]*$/.test(import.meta.url)
  ? import.meta.url.replace(/embed\/[^/]*$/, 'index.html')
  : undefined;

/** From the `playground` attribute. Undefined when there is none to link to. */
export function playgroundAddress(attribute: string | null | undefined): URL | undefined {
  const address = attribute ?? neighbour;
  if (!address || address === 'none' || !URL.canParse(address, document.baseURI)) return undefined;
  const url = new URL(address, document.baseURI);
  return /^(https?|file):$/.test(url.protocol) ? url : undefined;
}

/** Keeps a real link to the present scene, so that it can be copied or opened in any way that links can. */
export class PlaygroundLink {
  private readonly changed: () => void;
  private fragment?: string;
  private waiting?: Scene;
  private busy = false;

  constructor(changed: () => void) {
    this.changed = changed;
  }

  to(playground: string | null | undefined): string | undefined {
    const url = this.fragment ? playgroundAddress(playground) : undefined;
    return url && new URL(this.fragment ?? '', url).href;
  }

  /** Changes that come while a link is being made are taken together. */
  follow(engine: EngineInternals, scene: Scene): void {
    if (this.busy) {
      this.waiting = scene;
      return;
    }
    this.busy = true;
    const finish = (fragment?: string) => {
      const { waiting } = this;
      this.fragment = fragment;
      this.busy = false;
      this.waiting = undefined;
      if (waiting) this.follow(engine, waiting);
      else this.changed();
    };
    engine.toLink(scene).then(finish, () => finish());
  }
}
