import Fraction from "fraction.js";
import { ratioToDouble } from "./double.ts";
import type { Exact } from "./exact.ts";

/**
 * The double nearest to a fraction. Use it in place of `valueOf()`, which fraction.js turns into NaN
 * once both parts pass 10^308, as they do at real tables of eight.
 */
export function toNumber(fraction: Fraction): number {
  return ratioToDouble(fraction.s * fraction.n, fraction.d);
}

function valueOfOwn(this: Fraction): number {
  return toNumber(this);
}

/**
 * Every public way to build a Fraction runs Euclid's gcd again, which takes far longer than the
 * equities did. The value also gets a `valueOf` that works, so that `a < b` is never silently false.
 */
export function toFraction(value: Exact): Fraction {
  const fraction: Fraction = Object.create(Fraction.prototype, { valueOf: { value: valueOfOwn } });
  fraction.s = value.sign < 0 ? -1n : 1n;
  fraction.n = value.abs().n;
  fraction.d = value.d;
  return fraction;
}
