// The raw WebAssembly module, and the rules for calling it.
import { type ErrorCode, HeadoffError, messageOf } from './error';

/** The part of the module that every facade needs. Each facade declares the bindings that it adds. */
export interface Core {
  hasFailed(): boolean;
  takeFailure(): string;
  bytesInUse(): number;
}

/** An Embind object, whose memory is freed by hand. */
export interface Handle {
  delete(): void;
}

/** Passes on the result of a guarded binding, or throws the failure that it left behind. */
export function checked<Result>(core: Core, result: Result): Result {
  if (!core.hasFailed()) return result;
  const failure: { code: ErrorCode; field: string; message: string } = JSON.parse(core.takeFailure());
  throw new HeadoffError(failure.code, failure.field, failure.message);
}

/** The same, for a binding that answers in JSON. */
export function parsed<Result>(core: Core, json: string): Result {
  return JSON.parse(checked(core, json));
}

/** What JSON would drop without a word. Unlike instanceof, the tag also holds for values from another frame. */
function unwritableKind(item: unknown): string | undefined {
  if (typeof item === 'function' || typeof item === 'symbol') return typeof item;
  const tag = (item as { [Symbol.toStringTag]?: string } | null | undefined)?.[Symbol.toStringTag];
  return tag && /^((Weak)?(Map|Set)|Promise|Generator|.* Iterator)$/.test(tag) ? tag : undefined;
}

/** The keys that lead from `holder` to `item`, such as `.agents[0].task`. */
function pathTo(item: unknown, holder: unknown): string | undefined {
  if (holder === item) return '';
  for (const [key, part] of typeof holder === 'object' ? Object.entries(holder ?? {}) : []) {
    const rest = pathTo(item, part);
    if (rest !== undefined) return (Array.isArray(holder) ? `[${key}]` : `.${key}`) + rest;
  }
  return undefined;
}

/** A caller's value as JSON for the core. A typed array serves as a list. */
export function toJson(value: unknown, field: string): string {
  function spelled(_: string, item: unknown): unknown {
    // Left alone, these would become null, which the core takes for "use the default".
    if (typeof item === 'number') return Number.isFinite(item) ? item : String(item);
    if (typeof item === 'string' || Array.isArray(item)) return item;
    if (ArrayBuffer.isView(item)) return Array.from(item as Float64Array);
    const kind = unwritableKind(item);
    if (!kind) return item;
    const place = `${field}${pathTo(item, value) ?? ''}`.replace(/^scene\./, '');
    throw new HeadoffError('invalid', place, `${place} must be plain data, not a ${kind}.`);
  }
  try {
    return JSON.stringify(value, spelled) ?? 'null';
  } catch (cause) {
    if (cause instanceof HeadoffError) throw cause;
    if (cause instanceof RangeError) {
      const limit = 'is past the limit of 64 levels of nesting or 64 MB';
      throw new HeadoffError('limit', field, `The ${field} ${limit}.`, { cause });
    }
    throw new HeadoffError('invalid', field, `The ${field} must be plain JSON data: ${messageOf(cause)}`, {
      cause,
    });
  }
}
