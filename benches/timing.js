// Whatever else a machine does only adds time, so each figure is the least of several rounds.

/**
 * The milliseconds that some work takes.
 * @param {() => unknown} work
 */
export async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * Times the entrants in turns, so that a busy moment does not fall on one alone.
 * @template {string} Name
 * @template Input
 * @param {number} rounds
 * @param {Record<Name, (input: Input) => unknown>} entrants
 * @param {() => Input} [prepare] Makes each entrant's input, off the clock.
 */
export async function race(rounds, entrants, prepare) {
  const least = /** @type {Record<Name, number>} */ ({});
  for (let round = 0; round < rounds; round++) {
    for (const name of /** @type {Name[]} */ (Object.keys(entrants))) {
      const input = /** @type {Input} */ (prepare?.());
      least[name] = Math.min(least[name] ?? Infinity, await time(() => entrants[name](input)));
    }
  }
  return least;
}
