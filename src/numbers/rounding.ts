import { Exact } from "./exact.ts";

/** Takes n/d, with d > 0, to a whole number. */
export type Rounding = (n: bigint, d: bigint) => bigint;

export const towardZero: Rounding = (n, d) => n / d;
export const down: Rounding = (n, d) => (n < 0n ? (n - d + 1n) / d : n / d);
export const up: Rounding = (n, d) => -down(-n, d);
export const awayFromZero: Rounding = (n, d) => (n < 0n ? down(n, d) : up(n, d));
export const halfAwayFromZero: Rounding = (n, d) => (2n * n + (n < 0n ? -d : d)) / (2n * d);

/** The multiple of `step` > 0 that the rule picks. */
export function roundTo(value: Exact, step: Exact, rule: Rounding): Exact {
  return Exact.of(rule(value.n * step.d, value.d * step.n) * step.n, step.d);
}

/** The power of ten of the first significant digit of a value other than 0. */
export function magnitude(value: Exact): number {
  const top = value.n < 0n ? -value.n : value.n;
  const guess = top.toString().length - value.d.toString().length;
  return value.abs().isBelow(Exact.tenTo(guess)) ? guess - 1 : guess;
}

export function roundToDigits(value: Exact, significant: number, rule: Rounding): Exact {
  return value.sign === 0 ? value : roundTo(value, Exact.tenTo(magnitude(value) + 1 - significant), rule);
}
