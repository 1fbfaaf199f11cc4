// Both guards lead him, and so both stay behind him.
export function aim({ target }) {
  return [target.at[0] + target.velocity[0], target.at[1] + target.velocity[1]];
}
