/** Storage throws in a sandboxed frame, when it is full, and wherever the user has blocked it. */
export function stored<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
