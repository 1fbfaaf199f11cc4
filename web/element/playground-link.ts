import type { EngineInternals } from '../../wasm/api/internal';
import type { Scene } from '../../wasm/engine/scene-types';

/** Only the site's own copy of the script sets this. Beside any other, `index.html` is the author's page. */
const neighbour = (): string | undefined => Reflect.get(globalThis, Symbol.for('headoff.playground'));

/** From the `playground` attribute. Undefined when there is none to link to. */
function playgroundAddress(attribute: string | null | undefined): URL | undefined {
  const address = attribute ?? neighbour();
  if (!address || address === 'none') return undefined;
  // A link resolves an address as `URL` does, but does not throw on a bad one.
  const { protocol, href } = Object.assign(document.createElement('a'), { href: address });
  return /^(https?|file):$/.test(protocol) ? new URL(href) : undefined;
}

/**
 * A real link to the present scene, which can be copied or opened in any way that links can. The code that
 * packs a scene is fetched only once the reader comes near the figure, or the scene changes.
 */
export class PlaygroundLink {
  private readonly changed: () => void;
  private address?: URL;
  private source?: { engine: EngineInternals; scene: Scene };
  private packed?: { scene: Scene; fragment: string };
  private packing?: Promise<void>;

  constructor(changed: () => void) {
    this.changed = changed;
  }

  get href(): string | undefined {
    return this.address && new URL(this.packed?.fragment ?? '', this.address).href;
  }

  follow(attribute: string | null | undefined, engine: EngineInternals, scene: Scene): void {
    const edited = this.source !== undefined && this.source.scene !== scene;
    this.address = playgroundAddress(attribute);
    this.source = { engine, scene };
    if (edited) void this.prepare();
  }

  /** Changes that come while a link is being made are taken together. */
  async prepare(): Promise<void> {
    while (this.address && this.source && this.source.scene !== this.packed?.scene) {
      const { engine, scene } = this.source;
      const finish = (fragment: string) => {
        this.packed = { scene, fragment };
        this.packing = undefined;
        this.changed();
      };
      this.packing ??= engine.toLink(scene).then(finish, () => finish(''));
      await this.packing;
    }
  }

  /** A click that comes before the link is ready waits for it. */
  async click(event: Event): Promise<void> {
    if (this.source?.scene === this.packed?.scene) return;
    event.preventDefault();
    await this.prepare();
    open(this.href, '_blank', 'noopener');
  }
}
