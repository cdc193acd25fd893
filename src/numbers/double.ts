import { Exact } from "./exact.ts";
import { bitLength } from "./gcd.ts";
import { twosIn } from "./powers.ts";

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

/** The double nearest to n/d, for d > 0, even when both parts are too long for a double. */
export function ratioToDouble(n: bigint, d: bigint): number {
  if (n < 0n) return -ratioToDouble(-n, d);
  if (n === 0n || (n <= SAFE && d <= SAFE)) return Number(n) / Number(d);
  const shift = 64 - (bitLength(n) - bitLength(d));
  const [top, bottom] = shift > 0 ? [n << BigInt(shift), d] : [n, d << BigInt(-shift)];
  // The sticky last bit keeps a quotient just past a tie from rounding as a tie.
  let result = Number((top / bottom) | (top % bottom === 0n ? 0n : 1n));
  for (let left = Math.abs(shift); left > 0; left -= 1000) {
    const power = Number(1n << BigInt(Math.min(left, 1000)));
    result = shift > 0 ? result / power : result * power;
  }
  return result;
}

export function toDouble(value: Exact): number {
  return ratioToDouble(value.n, value.d);
}

/** The fraction that a finite double stands for, with no rounding. */
export function fromDouble(double: number): Exact {
  let whole = double;
  let shift = 0;
  for (; !Number.isInteger(whole); shift += 32) whole *= 4294967296;
  const twos = shift > 0 ? twosIn(BigInt(whole)) : 0;
  return Exact.inLowestTerms(BigInt(whole) >> BigInt(twos), 1n << BigInt(shift - twos));
}
