import type { Role } from '../../wasm/engine/live-types';

// Every colour is #rrggbb, so that rasters can read it.
export interface Colours {
  paper: string;
  floor: string;
  grid: string;
  wall: string;
  wallShade: string;
  ink: string;
  muted: string;
  accent: string;
  good: string;
  bad: string;
  rough: string;
  road: string;
  stone: string;
  wood: string;
  pit: string;
  frontier: string;
  fog: string;
}

export interface Theme extends Colours {
  /** In the order in which agents get them. */
  agents: Record<string, string>;
  /** An author's colours for overlays, in place of their agents'. */
  roles: Partial<Record<Role, string>>;
  /** A CSS font family. */
  font: string;
}

const font = '-apple-system, "Segoe UI", Inter, Roboto, system-ui, sans-serif';

export const lightTheme: Theme = {
  paper: '#f6f5f1',
  floor: '#fffefb',
  grid: '#eceae2',
  wall: '#6a7187',
  wallShade: '#4e546a',
  ink: '#23262f',
  muted: '#666c7a',
  accent: '#4f46c8',
  good: '#157d41',
  bad: '#cc2929',
  rough: '#8fae6b',
  road: '#f1d9a4',
  stone: '#a6acbb',
  wood: '#b98a4e',
  pit: '#1d2029',
  frontier: '#f2a516',
  fog: '#c3c7d2',
  roles: {},
  font,
  agents: {
    blue: '#1767d2',
    red: '#cd2a35',
    green: '#0f7b45',
    purple: '#853fd2',
    orange: '#b55000',
    teal: '#077583',
    pink: '#c32683',
    yellow: '#866700',
    brown: '#8a5a3b',
    grey: '#636b7a',
  },
};

export const darkTheme: Theme = {
  paper: '#15171c',
  floor: '#22262f',
  grid: '#2b303b',
  wall: '#68718a',
  wallShade: '#4a5268',
  ink: '#e9eaee',
  muted: '#9aa1b1',
  accent: '#aaa5ff',
  good: '#62d493',
  bad: '#ff7a70',
  rough: '#4f7045',
  road: '#5a4c30',
  stone: '#8890a4',
  wood: '#b08650',
  pit: '#050608',
  frontier: '#f0b13c',
  fog: '#07080c',
  roles: {},
  font,
  agents: {
    blue: '#5fa8ff',
    red: '#ff7079',
    green: '#46cc88',
    purple: '#bd8fff',
    orange: '#ffa04d',
    teal: '#3cc8d8',
    pink: '#ff80c8',
    yellow: '#e6c84a',
    brown: '#cfa07e',
    grey: '#aab1c0',
  },
};

export function channelsOf(colour: string): [red: number, green: number, blue: number] {
  const value = Number.parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** An ImageData pixel, for a Uint32Array. */
export function pixelOf(colour: string, alpha = 255): number {
  const [red, green, blue] = channelsOf(colour);
  return (alpha << 24) | (blue << 16) | (green << 8) | red;
}

export const hexOf = (channels: number[]) =>
  `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;

export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  return hexOf(channelsOf(from).map((value, index) => Math.round(value + (target[index] - value) * share)));
}

export function isDark(colour: string): boolean {
  const [red, green, blue] = channelsOf(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue < 128;
}

/** For text on that ground. */
export function inkOn(ground: string, { ink, floor }: Theme): string {
  return isDark(ground) === isDark(ink) ? floor : ink;
}

/** `#39f` gives `#3399ff`. */
export const inSixDigits = (colour: string) => (colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour);

/** Gives each wish (a colour's name, #rrggbb or nothing) a colour. Those without one get the unused colours. */
export function assignColours(wishes: (string | undefined)[], theme: Theme): string[] {
  const names = Object.keys(theme.agents);
  const unused = names.filter((name) => !wishes.includes(name));
  const spare = unused.length > 0 ? unused : names;
  let next = 0;
  return wishes.map((wish = '') => {
    if (wish.startsWith('#')) return inSixDigits(wish);
    // It would not show on a dark floor.
    if (wish === 'black') return theme.ink;
    return theme.agents[names.includes(wish) ? wish : spare[next++ % spare.length]];
  });
}
