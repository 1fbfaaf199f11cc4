/** The CPU time that the work takes, in milliseconds. Other programs disturb this less than the clock. */
export function cpuTime(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Milliseconds for one pass: the least of three batches of at least 0.1 s, or fewer when passes are slow. */
export function timePass(pass) {
  let best = Infinity;
  for (let batch = 0, total = 0; batch < 3 && total < 3000; batch++) {
    let spent = 0;
    let passes = 0;
    for (; spent < 100; passes++) spent += cpuTime(pass);
    best = Math.min(best, spent / passes);
    total += spent;
  }
  return best;
}

export const geometricMean = (numbers) =>
  Math.exp(numbers.reduce((sum, number) => sum + Math.log(number), 0) / numbers.length);

export const rounded = (number) => Number(number.toPrecision(3));

/** Prints a figure beside its target, and makes the process fail when it falls short. */
export function report(what, value, unit, { least = -Infinity, most = Infinity }) {
  const holds = value >= least && value <= most;
  const target = least > -Infinity ? `at least ${rounded(least)}` : `at most ${rounded(most)}`;
  console.log(`${holds ? 'ok  ' : 'MISS'} ${what}: ${rounded(value)}${unit} (${target}${unit})`);
  if (!holds) process.exitCode = 1;
}
