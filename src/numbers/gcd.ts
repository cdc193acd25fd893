/**
 * Lehmer's greatest common divisor (Knuth, TAOCP vol. 2, 4.5.2), on two levels.
 *
 * Euclid's algorithm is rehearsed on the leading bits, and the steps are applied to the long
 * numbers in one go. Doubles only choose the steps: any integer matrix of determinant ±1 keeps the
 * gcd, so a poor choice costs time and never exactness.
 */

type Steps = readonly [bigint, bigint, bigint, bigint];

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);
/** Numbers of this many bits still convert to finite doubles. */
const WINDOW_BITS = 1000;
const WINDOW = 1n << BigInt(WINDOW_BITS);
/** A window says nothing more about the long numbers once about half of it is used up. */
const WINDOW_SPENT = 1n << BigInt(WINDOW_BITS / 2 + 16);

export function gcd(x: bigint, y: bigint): bigint {
  let a = x < 0n ? -x : x;
  let b = y < 0n ? -y : y;
  if (a === 1n || b === 1n) return 1n;
  let bits = Number.POSITIVE_INFINITY;
  for (;;) {
    if (a < b) [a, b] = [b, a];
    if (b === 0n) return a;
    if (a <= SAFE) return BigInt(smallGcd(Number(a), Number(b)));
    let steps: Steps | null = null;
    if (a < WINDOW) {
      steps = stepsOnDoubles(a, b);
    } else if (b >= WINDOW_SPENT) {
      bits = bitLength(a, bits);
      const shift = BigInt(bits - WINDOW_BITS);
      steps = stepsOnWindow(a >> shift, b >> shift);
    }
    if (steps === null) {
      a %= b;
    } else {
      const first = steps[0] * a + steps[1] * b;
      const second = steps[2] * a + steps[3] * b;
      a = first < 0n ? -first : first;
      b = second < 0n ? -second : second;
    }
  }
}

export function lcm(a: bigint, b: bigint): bigint {
  return a % b === 0n ? a : (a / gcd(a, b)) * b;
}

/** The number of bits in `a` > 0. A close `atMost` spares writing out the whole number. */
export function bitLength(a: bigint, atMost = Number.POSITIVE_INFINITY): number {
  const skipped = atMost === Number.POSITIVE_INFINITY ? 0 : Math.max(0, atMost - WINDOW_BITS);
  const top = a >> BigInt(skipped);
  if (top === 0n && skipped > 0) return bitLength(a);
  const hex = top.toString(16);
  return skipped + 4 * hex.length - (Math.clz32(Number.parseInt(hex[0], 16)) - 28);
}

function smallGcd(x: number, y: number): number {
  let a = x;
  let b = y;
  while (b !== 0) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

/** Steps that take about 26 bits off a ≥ b; null when b is so much shorter that division is better. */
function stepsOnDoubles(a: bigint, b: bigint): Steps | null {
  let x = Number(a);
  let y = Number(b);
  const noise = x / 67108864;
  if (y <= noise) return null;
  let p = 1;
  let q = 0;
  let r = 0;
  let s = 1;
  while (y > noise) {
    const quotient = Math.floor(x / y);
    const rest = x - quotient * y;
    const nextR = p - quotient * r;
    const nextS = q - quotient * s;
    x = y;
    y = rest;
    p = r;
    q = s;
    r = nextR;
    s = nextS;
  }
  return [BigInt(p), BigInt(q), BigInt(r), BigInt(s)];
}

/** The product of as many short steps as the leading bits a ≥ b can vouch for. */
function stepsOnWindow(topA: bigint, topB: bigint): Steps | null {
  let a = topA;
  let b = topB;
  let all: Steps | null = null;
  while (b > WINDOW_SPENT && a >= b) {
    const steps = stepsOnDoubles(a, b);
    if (steps === null) break;
    let p = steps[0];
    let q = steps[1];
    let r = steps[2];
    let s = steps[3];
    let first = p * a + q * b;
    let second = r * a + s * b;
    if (first < 0n) [first, p, q] = [-first, -p, -q];
    if (second < 0n) [second, r, s] = [-second, -r, -s];
    if (first < second) [first, p, q, second, r, s] = [second, r, s, first, p, q];
    a = first;
    b = second;
    all =
      all === null
        ? [p, q, r, s]
        : [p * all[0] + q * all[2], p * all[1] + q * all[3], r * all[0] + s * all[2], r * all[1] + s * all[3]];
  }
  return all;
}
