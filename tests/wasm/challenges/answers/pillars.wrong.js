// Full speed at the goal, whatever is in the way.
export function steer({ self, goal }) {
  return [100 * (goal[0] - self.at[0]), 100 * (goal[1] - self.at[1])];
}
