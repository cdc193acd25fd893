/** The largest bottom to split. Below it every integer here fits 32 bits, or is exact in a double. */
export const LARGEST_SPLIT = 2n ** 31n - 1n;

/**
 * 1/bottoms[j] = wholes[j] + Σ partTops[q] / powers[partPrimes[q]], over the parts q from firstPart[j]
 * up to firstPart[j + 1]. No part's top is larger in size than its power.
 */
export interface PartialFractions {
  readonly wholes: Int32Array;
  readonly primes: readonly number[];
  /** The highest power of each prime in any bottom. */
  readonly powers: readonly number[];
  readonly firstPart: Int32Array;
  readonly partPrimes: Int32Array;
  readonly partTops: Int32Array;
}

export function partialFractions(bottoms: readonly number[]): PartialFractions {
  const divisors = divisorsFor(bottoms.reduce((a, b) => Math.max(a, b)));
  const factors: Factors = { primes: [], powers: [] };
  const firstPart = new Int32Array(bottoms.length + 1);
  bottoms.forEach((bottom, term) => {
    addFactors(factors, bottom, divisors);
    firstPart[term + 1] = factors.primes.length;
  });

  const indexOf = new Map<number, number>();
  const primes: number[] = [];
  const powers: number[] = [];
  const partPrimes = new Int32Array(factors.primes.length);
  factors.primes.forEach((prime, part) => {
    const index = indexOf.get(prime) ?? primes.length;
    if (index === primes.length) {
      indexOf.set(prime, index);
      primes.push(prime);
      powers.push(prime);
    }
    powers[index] = Math.max(powers[index], factors.powers[part]);
    partPrimes[part] = index;
  });

  const partTops = new Int32Array(partPrimes.length);
  const wholes = new Int32Array(bottoms.length);
  bottoms.forEach((bottom, term) => {
    let rest = 1;
    for (let part = firstPart[term]; part < firstPart[term + 1]; part++) {
      const power = factors.powers[part];
      const top = inverse(bottom / power, power);
      partTops[part] = top * (powers[partPrimes[part]] / power);
      rest -= top * (bottom / power);
    }
    // What the parts leave of 1/bottom is rest/bottom, in which every prime cancels.
    wholes[term] = rest / bottom;
  });
  return { wholes, primes, powers, firstPart, partPrimes, partTops };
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

let known: Divisors | undefined;

/** The odd primes, to at least five past the root of `limit`, since they are tried in fours. */
function divisorsFor(limit: number): Divisors {
  if (known && known.primes[known.primes.length - 5] ** 2 > limit) return known;
  const composite = new Uint8Array(Math.ceil(Math.sqrt(limit)) + 400);
  const found: number[] = [];
  for (let odd = 3; odd < composite.length; odd += 2) {
    if (composite[odd]) continue;
    found.push(odd);
    for (let multiple = odd * odd; multiple < composite.length; multiple += 2 * odd) composite[multiple] = 1;
  }
  const primes = Int32Array.from(found);
  known = {
    primes,
    inverses: primes.map((prime) => inverse(prime, 2 ** 32)),
    largestQuotients: primes.map((prime) => 0xffffffff / prime),
  };
  return known;
}

interface Factors {
  readonly primes: number[];
  readonly powers: number[];
}

function addFactors(factors: Factors, whole: number, { primes, inverses, largestQuotients }: Divisors): void {
  const twos = whole & -whole;
  if (twos > 1) {
    factors.primes.push(2);
    factors.powers.push(twos);
  }
  let rest = (whole / twos) | 0;
  for (let first = 0; primes[first] * primes[first] <= rest; first += 4) {
    if (
      Math.imul(rest, inverses[first]) >>> 0 > largestQuotients[first] &&
      Math.imul(rest, inverses[first + 1]) >>> 0 > largestQuotients[first + 1] &&
      Math.imul(rest, inverses[first + 2]) >>> 0 > largestQuotients[first + 2] &&
      Math.imul(rest, inverses[first + 3]) >>> 0 > largestQuotients[first + 3]
    )
      continue;
    for (let index = first; index < first + 4; index++) {
      let power = 1;
      for (; Math.imul(rest, inverses[index]) >>> 0 <= largestQuotients[index]; power *= primes[index]) {
        rest = Math.imul(rest, inverses[index]);
      }
      if (power === 1) continue;
      factors.primes.push(primes[index]);
      factors.powers.push(power);
    }
  }
  if (rest === 1) return;
  factors.primes.push(rest);
  factors.powers.push(rest);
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
