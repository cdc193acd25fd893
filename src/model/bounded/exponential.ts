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
  if (x < 1 / 16384) return x * (1 + x * (1 / 2 + x * (1 / 6 + x * (1 / 24))));
  let y = x;
  let doublings = 0;
  for (; y > 1 / 32; y /= 2) doublings++;
  const tail = 1 / 120 + y * (1 / 720 + y * (1 / 5040 + y * (1 / 40320)));
  let result = y * (1 + y * (1 / 2 + y * (1 / 6 + y * (1 / 24 + y * tail))));
  for (; doublings > 0; doublings--) result *= 2 + result;
  return result;
}
