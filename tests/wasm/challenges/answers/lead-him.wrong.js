// The same lead however far away he is.
export function aim({ target }) {
  return [target.at[0] + target.velocity[0], target.at[1] + target.velocity[1]];
}
