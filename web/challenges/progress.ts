// A student's code and marks, kept in the browser under the address of their challenge.
import { askToPersist } from '../app/persistence';
import { stored } from '../app/storage';

const prefix = 'headoff.challenge:';

export interface Progress {
  title: string;
  code: string;
  /** The most that any version of the code has earned. */
  points: number;
  outOf: number;
}

export const addressOfName = (name: string): string => `?name=${name}`;

export function progressAt(address: string): Progress | undefined {
  const progress = stored(() => JSON.parse(localStorage.getItem(prefix + address) ?? 'null'));
  return typeof progress?.code === 'string' ? progress : undefined;
}

/** False when the browser will not keep it. */
export function keepProgress(address: string, progress: Progress): boolean {
  const keep = () => {
    localStorage.setItem(prefix + address, JSON.stringify(progress));
    return true;
  };
  askToPersist();
  return stored(keep) ?? false;
}

/** Those that came as links or files, and have been worked on. */
export function sharedAddresses(): string[] {
  const keys = stored(() => Object.keys(localStorage)) ?? [];
  return keys.flatMap((key) => (key.startsWith(`${prefix}#`) ? key.slice(prefix.length) : [])).sort();
}
