import {
  add,
  div,
  exponentOf,
  fixed,
  floor,
  greatest,
  least,
  lowest,
  lowestProduct,
  lowestSum,
  mul,
  negated,
  ONE,
  type Q,
  sign,
  tenTo,
  whole,
  ZERO,
} from "./rational.ts";

/** A value of results.json: exact when its two ends are one object, in lowest terms, and otherwise bounded. */
export interface Range {
  readonly low: Q;
  readonly high: Q;
}

/** Where a value lies, as far as the verifier knows. */
export interface Enclosure {
  readonly least: Q;
  readonly most: Q;
  /** Present when the enclosure is proven. Without it, it is an estimate with its margin of error. */
  readonly exactly?: () => Q;
}

const just = (value: Q): Range => ({ low: value, high: value });
export const exact = (value: Q): Range => just(lowest(value));
export const isExact = (range: Range): boolean => range.low === range.high;
export const middle = (range: Range): Q => (isExact(range) ? range.low : div(add(range.low, range.high), whole(2)));

/** NaN when the bounds hold 0, so that every test of the sign fails. */
export function signOf(range: Range): number {
  const [low, high] = [sign(range.low), sign(range.high)];
  return isExact(range) || low * high > 0 ? low : Number.NaN;
}

export function plus(a: Range, b: Range): Range {
  if (isExact(a) && isExact(b)) return just(lowestSum(a.low, b.low));
  return { low: add(a.low, b.low), high: add(a.high, b.high) };
}

export function less(a: Range, b: Range): Range {
  return plus(a, isExact(b) ? just(negated(b.low)) : { low: negated(b.high), high: negated(b.low) });
}

/** The factor must not be below 0. */
export function scaled(range: Range, factor: Q): Range {
  if (sign(factor) === 0) return just(ZERO);
  if (isExact(range)) return just(lowestProduct(range.low, lowest(factor)));
  return { low: mul(range.low, factor), high: mul(range.high, factor) };
}

/** For b > 0. */
export function ratio(a: Range, b: Range): Range {
  if (signOf(a) === 0) return a;
  if (isExact(a) && isExact(b)) return just(lowestProduct(a.low, div(ONE, b.low)));
  const [lows, highs] = [a.low, a.high].map((end) => [div(end, b.low), div(end, b.high)]);
  return { low: lows.reduce(least), high: highs.reduce(greatest) };
}

/** Bounds are published to 16 significant digits, the low one rounded down and the high one up. */
export function outward(range: Range): Range {
  const down = (value: Q): Q => {
    const step = sign(value) === 0 ? whole(1) : tenTo(exponentOf(value) - 15);
    return mul(whole(floor(div(value, step))), step);
  };
  return isExact(range) ? range : { low: down(range.low), high: negated(down(negated(range.high))) };
}

export type Show = (value: Q) => string;

export const asShare: Show = (value) => `${fixed(mul(value, whole(100)), 2)}%`;
export const asFactor: Show = (value) => fixed(value, 2);

export function displayOf(range: Range, show: Show): string {
  const low = show(range.low);
  return isExact(range) || low === show(range.high) ? low : `~${show(middle(range))}`;
}
