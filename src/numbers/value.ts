import { Exact, greatest, HALF, least, type Sign, ZERO } from "./exact.ts";
import { down, roundToDigits, up } from "./rounding.ts";

/** An interval that holds a value which is not known exactly. */
export interface Bounds {
  readonly low: Exact;
  readonly high: Exact;
}

/** What every figure is written over. A result is exact whenever its operands are. */
export type Value = Exact | Bounds;

/** Part of the bundle format: a published bound has this many significant digits. */
const BOUND_DIGITS = 16;

export function isExact(value: Value): value is Exact {
  return value instanceof Exact;
}

export function lowOf(value: Value): Exact {
  return isExact(value) ? value : value.low;
}

export function highOf(value: Value): Exact {
  return isExact(value) ? value : value.high;
}

export function midpoint(value: Value): Exact {
  return isExact(value) ? value : value.low.plus(value.high).times(HALF);
}

/** Null when bounds hold 0, and so leave the sign open. */
export function signOf(value: Value): Sign | null {
  if (isExact(value)) return value.sign;
  return value.low.sign > 0 ? 1 : value.high.sign < 0 ? -1 : null;
}

export function plus(a: Value, b: Value): Value {
  if (isExact(a) && isExact(b)) return a.plus(b);
  return { low: lowOf(a).plus(lowOf(b)), high: highOf(a).plus(highOf(b)) };
}

export function minus(a: Value, b: Value): Value {
  if (isExact(a) && isExact(b)) return a.minus(b);
  return { low: lowOf(a).minus(highOf(b)), high: highOf(a).minus(lowOf(b)) };
}

export function times(value: Value, factor: Exact): Value {
  if (isExact(value)) return value.times(factor);
  if (factor.sign === 0) return ZERO;
  const ends = [value.low.times(factor), value.high.times(factor)];
  return factor.sign > 0 ? { low: ends[0], high: ends[1] } : { low: ends[1], high: ends[0] };
}

/** The divisor must be surely above 0. */
export function over(a: Value, b: Value): Value {
  if (signOf(b) !== 1) throw new RangeError("the divisor is not surely above 0");
  if (isExact(a) && isExact(b)) return a.over(b);
  if (signOf(a) === 0) return ZERO;
  const low = lowOf(a);
  const high = highOf(a);
  return {
    low: low.over(low.sign < 0 ? lowOf(b) : highOf(b)),
    high: high.over(high.sign < 0 ? highOf(b) : lowOf(b)),
  };
}

export function abs(value: Value): Value {
  if (isExact(value)) return value.abs();
  const ends = [value.low.abs(), value.high.abs()] as const;
  return { low: signOf(value) === null ? ZERO : least(...ends), high: greatest(...ends) };
}

export function max(a: Value, b: Value): Value {
  if (isExact(a) && isExact(b)) return greatest(a, b);
  return { low: greatest(lowOf(a), lowOf(b)), high: greatest(highOf(a), highOf(b)) };
}

/** Widens bounds to the decimals that get published. An exact value passes through. */
export function roundedOutward(value: Value): Value {
  if (isExact(value)) return value;
  return { low: roundToDigits(value.low, BOUND_DIGITS, down), high: roundToDigits(value.high, BOUND_DIGITS, up) };
}
