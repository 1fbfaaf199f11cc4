import { refuse } from './arguments';
import { type Core, checked, type Handle } from './core';
import { HeadoffError } from './error';

/** An Embind object, and the rules of its life: it is not used once disposed of, nor from inside its own call. */
export class Owned<Raw extends Handle> {
  readonly core: Core;
  readonly #name: string;
  #raw: Raw | undefined;
  #isCallingBack = false;

  /** `name` is that of the engine's method that makes one. */
  constructor(core: Core, name: string, raw: Raw) {
    this.core = core;
    this.#name = name;
    this.#raw = raw;
  }

  /** For calls that only look. */
  get live(): Raw {
    return this.checkLive();
  }

  checkLive(): Raw {
    if (this.#raw) return this.#raw;
    const name = this.#name;
    throw new HeadoffError(
      'disposed',
      name,
      `This ${name} was disposed. Make another with engine.${name}().`,
    );
  }

  /** For calls that search or change anything. */
  get idle(): Raw {
    this.#checkIdle();
    return this.live;
  }

  whileCallingBack<Result>(call: (raw: Raw) => Result): Result {
    const raw = this.idle;
    this.#isCallingBack = true;
    try {
      return call(raw);
    } finally {
      this.#isCallingBack = false;
    }
  }

  dispose(): void {
    this.#checkIdle();
    this.#raw?.delete();
    this.#raw = undefined;
  }

  #checkIdle(): void {
    if (this.#isCallingBack)
      refuse(this.#name, 'cannot be searched, changed or disposed of from its own callback.');
  }
}

/** A new object of that Embind class, which is freed again if `build` fails. */
export function construct<Raw extends Handle>(core: Core, className: string, build: (raw: Raw) => void): Raw {
  const raw = new (core as Core & Record<string, new () => Raw>)[className]();
  try {
    checked(core, build(raw));
    return raw;
  } catch (error) {
    raw.delete();
    throw error;
  }
}
