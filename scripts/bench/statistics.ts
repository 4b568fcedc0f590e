const ascending = (values: readonly number[]): number[] => values.toSorted((a, b) => a - b);

export function median(values: readonly number[]): number {
  const sorted = ascending(values);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** Where the true median lies with about 95% confidence, whatever the values' distribution. */
export function medianInterval(values: readonly number[]): [low: number, high: number] {
  const sorted = ascending(values);
  const outside = Math.max(
    0,
    Math.floor((sorted.length - 1.96 * Math.sqrt(sorted.length)) / 2) - 1,
  );
  return [sorted.at(outside) ?? NaN, sorted.at(-1 - outside) ?? NaN];
}

// Times are compared round by round, so that a slow moment of the machine falls on both sides.

export const medianRatio = (times: readonly number[], base: readonly number[]): number =>
  median(times.map((time, round) => time / (base[round] ?? NaN)));

export const differences = (times: readonly number[], base: readonly number[]): number[] =>
  times.map((time, round) => time - (base[round] ?? NaN));

/** The order for one round. Each item takes every place in turn, and its neighbours swap sides. */
export function inTurn<Item>(items: readonly Item[], round: number): Item[] {
  const first = Math.floor(round / 2) % items.length;
  const rotated = [...items.slice(first), ...items.slice(0, first)];
  return round % 2 === 0 ? rotated : rotated.reverse();
}
