// The map's colours as the host page's CSS sets them. A canvas cannot use `var()`, so they are read from a probe.
import { createContext } from '../render/canvas';
import { roles } from '../render/roles';
import { type Colours, hexOf, isDark, lightTheme, mix, type Theme } from '../render/theme';

const colourNames = 'floor paper grid wall ink muted accent good bad rough road stone wood pit'.split(
  ' ',
) as (keyof Colours)[];
const agentNames = Object.keys(lightTheme.agents);
const names = [...new Set([...colourNames, ...agentNames, ...roles])];

/** Any CSS colour, laid over a ground. */
function flattened(colour: string, ground: string): string {
  const context = createContext(1, 1);
  for (const coat of [ground, colour]) {
    context.fillStyle = coat;
    context.fillRect(0, 0, 1, 1);
  }
  return hexOf([...context.getImageData(0, 0, 1, 1).data.slice(0, 3)]);
}

export class PageStyle {
  /** It belongs in the shadow root, outside the frame. */
  readonly probe = document.createElement('i');
  private known?: { base: Theme; values: string; theme: Theme };
  private text?: { colour: string; isLight: boolean };

  /** No event tells of a changed property, but the end of a transition that depends on all of them does. */
  constructor(changed: () => void) {
    const { style } = this.probe;
    style.position = 'absolute';
    style.textShadow = names.map((name) => `0 0 var(--headoff-${name}, #01020304)`).join();
    style.transition = 'text-shadow 1ms, color 1ms';
    this.probe.addEventListener('transitionend', changed);
  }

  /** Judged by the colour of the text round the element, since its background may be anything. */
  get isDark(): boolean {
    const colour = getComputedStyle(this.probe).color;
    if (colour !== this.text?.colour) this.text = { colour, isLight: !isDark(flattened(colour, '#000000')) };
    return this.text.isLight;
  }

  /** The same object until a property changes. */
  themeOver(base: Theme): Theme {
    const style = getComputedStyle(this.probe);
    const propertyOf = (name: string) => style.getPropertyValue(`--headoff-${name}`).trim();
    const values = [...names, 'font'].map(propertyOf).join();
    if (this.known?.base !== base || this.known.values !== values)
      this.known = { base, values, theme: /[^,]/.test(values) ? this.restyled(base, propertyOf) : base };
    return this.known.theme;
  }

  private restyled(base: Theme, propertyOf: (name: string) => string): Theme {
    const read = (name: string, ground: string) => {
      if (!CSS.supports('color', propertyOf(name))) return undefined;
      this.probe.style.outlineColor = propertyOf(name);
      return flattened(getComputedStyle(this.probe).outlineColor, ground);
    };
    const floor = read('floor', base.floor) ?? base.floor;
    const given = (keys: string[]): Record<string, string> =>
      Object.fromEntries(keys.map((key) => [key, read(key, floor)]).filter(([, colour]) => colour));
    const colours = given(colourNames);
    return {
      ...base,
      ...(colours.floor && { grid: mix(floor, isDark(floor) ? '#ffffff' : '#000000', 0.07) }),
      ...(colours.wall && { wallShade: mix(colours.wall, '#000000', 0.25) }),
      ...colours,
      floor,
      agents: { ...base.agents, ...given(agentNames) },
      roles: given(roles),
      font: propertyOf('font') || base.font,
    };
  }
}
