export function goTo(run, tick, budget = Number.POSITIVE_INFINITY) {
  run.seekTick(tick);
  while (!run.work(budget));
}

export function crowdPositions(run) {
  const crowds = run.frame().shapes.filter(({ role, form }) => role === 'crowd' && form === 'discs');
  return crowds.flatMap(({ numbers }) =>
    Array.from({ length: numbers.length / 3 }, (_, member) => [...numbers.slice(3 * member, 3 * member + 2)]),
  );
}
