export type ErrorCode =
  /** A value is not one that the field accepts. */
  | 'invalid'
  /** The input is past a stated limit. */
  | 'limit'
  /** A file or link is malformed or cut short. */
  | 'syntax'
  /** The input is well formed, but of a kind or version that Headoff does not read. */
  | 'unsupported'
  /** The input can be read in several ways; an option must choose one. */
  | 'ambiguous'
  /** The object was used after `dispose()`. */
  | 'disposed'
  /** The engine itself could not be fetched or started. */
  | 'load'
  /** A fault in Headoff. */
  | 'internal';

/** Bad input. The engine stays usable afterwards. */
export class HeadoffError extends Error {
  override readonly name = 'HeadoffError';
  readonly code: ErrorCode;
  /** The path to the value at fault, such as `agents[1].task.target`. */
  readonly field: string;

  constructor(code: ErrorCode, field: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.field = field;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
