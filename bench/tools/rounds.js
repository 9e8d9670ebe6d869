/**
 * Measures each subject in turn, round after round, so that a drift of the machine touches all
 * alike. Gives each one's median. A first round warms up, and is not counted.
 */
export async function interleaved(rounds, subjects, { warmUp = true } = {}) {
  const values = Object.fromEntries(Object.keys(subjects).map((name) => [name, []]));
  for (let round = warmUp ? -1 : 0; round < rounds; round++) {
    for (const [name, measure] of Object.entries(subjects)) {
      const value = await measure(round);
      if (round >= 0) values[name].push(value);
    }
  }
  return Object.fromEntries(Object.entries(values).map(([name, list]) => [name, median(list)]));
}

/** Of numbers, or of each field of objects. */
function median(values) {
  if (typeof values[0] === 'number') return percentile(values, 0.5);
  const fields = Object.keys(values[0]);
  return Object.fromEntries(fields.map((name) => [name, median(values.map((it) => it[name]))]));
}

export function percentile(values, share) {
  return Float64Array.from(values).sort()[Math.floor(values.length * share)];
}

/** In milliseconds. */
export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
