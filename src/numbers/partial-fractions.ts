/** The largest bottom to split. Below it every integer here fits 32 bits, or is exact in a double. */
export const LARGEST_SPLIT = 2n ** 31n - 1n;

/** Primes below this share one denominator. Most bottoms have only one prime above it. */
const SMOOTH_BELOW = 256;

/**
 * 1/bottoms[j] = smoothTops[j] / smooth + Σ partTops[q] / powers[partPrimes[q]], over the parts q from
 * firstPart[j] up to firstPart[j + 1]. No two of `smooth` and the `powers` share a factor.
 */
export interface PartialFractions {
  readonly smooth: bigint;
  readonly smoothTops: readonly bigint[];
  readonly primes: readonly bigint[];
  /** The highest power of each prime in any bottom. */
  readonly powers: readonly bigint[];
  readonly firstPart: readonly number[];
  readonly partPrimes: readonly number[];
  readonly partTops: readonly bigint[];
}

export function partialFractions(longBottoms: readonly bigint[]): PartialFractions {
  const bottoms = Int32Array.from(longBottoms, Number);
  const divisors = oddPrimesToRootOf(bottoms.reduce((a, b) => Math.max(a, b)));
  const factored = Array.from(bottoms, (bottom) => primePowers(bottom, divisors));

  const highest = new Map<number, number>();
  for (const factors of factored) {
    for (const { prime, power } of factors) if (power > (highest.get(prime) ?? 0)) highest.set(prime, power);
  }
  let smooth = 1n;
  const indexOf = new Map<number, number>();
  const primes: bigint[] = [];
  const powers: bigint[] = [];
  highest.forEach((power, prime) => {
    if (prime < SMOOTH_BELOW) {
      smooth *= BigInt(power);
    } else {
      indexOf.set(prime, primes.length);
      primes.push(BigInt(prime));
      powers.push(BigInt(power));
    }
  });

  const firstPart = [0];
  const partPrimes: number[] = [];
  const partTops: bigint[] = [];
  const smoothTops = factored.map((factors, term) => {
    const bottom = bottoms[term];
    let rest = 1;
    let rough = 1;
    for (const { prime, power } of factors) {
      if (prime < SMOOTH_BELOW) continue;
      const top = inverse(bottom / power, power);
      partPrimes.push(indexOf.get(prime) as number);
      partTops.push(BigInt(top * ((highest.get(prime) as number) / power)));
      rest -= top * (bottom / power);
      rough *= power;
    }
    firstPart.push(partTops.length);
    // What the parts leave of 1/bottom is rest/bottom, in which every large prime cancels.
    return BigInt(rest / rough) * (smooth / BigInt(bottom / rough));
  });
  return { smooth, smoothTops, primes, powers, firstPart, partPrimes, partTops };
}

/**
 * An odd prime p divides x exactly when x · p⁻¹ mod 2³² is at most (2³² − 1)/p, and that product is
 * then the quotient (Granlund and Montgomery, "Division by invariant integers", 1994).
 */
interface Divisors {
  readonly primes: Int32Array;
  readonly inverses: Int32Array;
  readonly largestQuotients: Int32Array;
}

function oddPrimesToRootOf(limit: number): Divisors {
  const composite = new Uint8Array(Math.ceil(Math.sqrt(limit)) + 2);
  const found: number[] = [];
  for (let odd = 3; odd < composite.length; odd += 2) {
    if (composite[odd]) continue;
    found.push(odd);
    for (let multiple = odd * odd; multiple < composite.length; multiple += 2 * odd) composite[multiple] = 1;
  }
  const primes = Int32Array.from(found);
  return {
    primes,
    inverses: primes.map((prime) => inverse(prime, 2 ** 32)),
    largestQuotients: primes.map((prime) => 0xffffffff / prime),
  };
}

function primePowers(whole: number, divisors: Divisors): { prime: number; power: number }[] {
  const { primes, inverses, largestQuotients } = divisors;
  const twos = whole & -whole;
  const factors = twos > 1 ? [{ prime: 2, power: twos }] : [];
  let rest = (whole / twos) | 0;
  for (let index = 0; index < primes.length && primes[index] <= Math.sqrt(rest) + 1; ) {
    // Trying primes in runs keeps the square root out of the inner loop.
    for (const end = Math.min(index + 32, primes.length); index < end; index++) {
      let power = 1;
      for (; Math.imul(rest, inverses[index]) >>> 0 <= largestQuotients[index]; power *= primes[index]) {
        rest = Math.imul(rest, inverses[index]);
      }
      if (power > 1) factors.push({ prime: primes[index], power });
    }
  }
  if (rest > 1) factors.push({ prime: rest, power: rest });
  return factors;
}

/** The x of least size with value · x ≡ 1 (mod modulus), by the extended Euclidean algorithm. */
function inverse(value: number, modulus: number): number {
  let a = value;
  let b = modulus;
  let x = 1;
  let next = 0;
  while (b !== 0) {
    const quotient = Math.floor(a / b);
    const rest = a - quotient * b;
    const after = x - quotient * next;
    a = b;
    b = rest;
    x = next;
    next = after;
  }
  return x;
}
