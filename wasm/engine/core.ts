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

/** A caller's value as JSON for the core. */
export function toJson(value: unknown, field: string): string {
  try {
    // Left alone, these would become null, which the core takes for "use the default".
    const spelled = (_: string, item: unknown) =>
      typeof item === 'number' && !Number.isFinite(item) ? String(item) : item;
    return JSON.stringify(value, spelled) ?? 'null';
  } catch (cause) {
    if (cause instanceof RangeError) {
      const limit = 'is past the limit of 64 levels of nesting or 64 MB';
      throw new HeadoffError('limit', field, `The ${field} ${limit}.`, { cause });
    }
    throw new HeadoffError('invalid', field, `The ${field} must be plain JSON data: ${messageOf(cause)}`, {
      cause,
    });
  }
}
