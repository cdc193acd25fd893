/** How many roundings of its argument can stand for all the error of `expm1`. */
export const EXPM1_ROUNDINGS = 40;

/**
 * e^x − 1 for 0 ≤ x ≤ 64, from + × ÷ alone: ECMAScript leaves the last bits of Math.expm1 to each
 * engine, and bounds must be the same bytes everywhere.
 *
 * The result is exact for an argument within EXPM1_ROUNDINGS roundings of x. A relative error in
 * e^x − 1 is no larger a relative error in x; the series costs at most 5 roundings, its cut tail
 * less than 1, and each of at most 11 doublings 2.
 */
export function expm1(x: number): number {
  const result = new Float64Array(1);
  setExpm1(result, Float64Array.of(x), 1, 1);
  return result[0];
}

/**
 * The same for `rates[i]` · `time`, for each i below `count`. Rates must not fall, and then neither do the results:
 * within one method's run of them, every operation keeps order. Where two runs meet, rounding could put neighbours out
 * of order, and the larger result is as true of either.
 */
export function setExpm1(results: Float64Array, rates: Float64Array, time: number, count: number): void {
  let from = byShortSeries(results, rates, time, count);
  for (let halvings = 0, part = 1; from < count; halvings++, part /= 2) {
    const to = byLongSeries(results, rates, time, part, from, count);
    for (let doubling = 0; doubling < halvings; doubling++) double(results, from, to);
    for (let index = from; from > 0 && index < to && results[index] < results[from - 1]; index++)
      results[index] = results[from - 1];
    from = to;
  }
}

/** Returns the first that is too large for it. */
function byShortSeries(results: Float64Array, rates: Float64Array, time: number, count: number): number {
  for (let index = 0; index < count; index++) {
    const x = rates[index] * time;
    if (x >= 1 / 16384) return index;
    results[index] = x * (1 + x * (1 / 2 + x * (1 / 6 + x * (1 / 24))));
  }
  return count;
}

/** For a `part` of each argument, which is a power of two. Returns the first that is still too large. */
function byLongSeries(
  results: Float64Array,
  rates: Float64Array,
  time: number,
  part: number,
  from: number,
  count: number,
): number {
  const shortened = time * part;
  for (let index = from; index < count; index++) {
    const y = rates[index] * shortened;
    if (y > 1 / 32) return index;
    const tail = 1 / 120 + y * (1 / 720 + y * (1 / 5040 + y * (1 / 40320)));
    results[index] = y * (1 + y * (1 / 2 + y * (1 / 6 + y * (1 / 24 + y * tail))));
  }
  return count;
}

function double(results: Float64Array, from: number, to: number): void {
  for (let index = from; index < to; index++) results[index] *= 2 + results[index];
}
