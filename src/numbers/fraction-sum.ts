import { Exact } from "./exact.ts";
import { LARGEST_SPLIT, partialFractions } from "./partial-fractions.ts";

/** Fewer terms than this add up to a fraction so short that its gcd costs nothing. */
const FEWEST_SPLIT = 64;

/**
 * Prepares sums Σ tops[j] / bottoms[j], in lowest terms, for many lists of tops over the same
 * bottoms above 0.
 *
 * The gcd of the finished sum is what takes the time. So each 1/bottom is split into partial
 * fractions over denominators that share no factor. The parts over one denominator add and cancel
 * as short numbers, and what is left then adds up with nothing more to cancel.
 */
export function sumOver(bottoms: readonly bigint[]): (tops: readonly bigint[]) => Exact {
  if (bottoms.length < FEWEST_SPLIT || bottoms.some((bottom) => bottom > LARGEST_SPLIT)) {
    return (tops) => {
      const used = (_: bigint, term: number): boolean => tops[term] !== 0n;
      return Exact.of(...addInPairs(tops.filter(used), bottoms.filter(used)));
    };
  }
  const { smooth, smoothTops, primes, powers, firstPart, partPrimes, partTops } = partialFractions(bottoms);
  return (tops) => {
    const sums = new Array<bigint>(primes.length).fill(0n);
    let smoothSum = 0n;
    for (let term = 0; term < tops.length; term++) {
      const top = tops[term];
      if (top === 0n) continue;
      smoothSum += top * smoothTops[term];
      for (let part = firstPart[term]; part < firstPart[term + 1]; part++) {
        sums[partPrimes[part]] += top * partTops[part];
      }
    }
    const reduced = Exact.of(smoothSum, smooth);
    const coprimeTops = [reduced.n];
    const coprimeBottoms = [reduced.d];
    for (let index = 0; index < primes.length; index++) {
      let top = sums[index];
      if (top === 0n) continue;
      let bottom = powers[index];
      for (; top % primes[index] === 0n && bottom > 1n; bottom /= primes[index]) top /= primes[index];
      coprimeTops.push(top);
      coprimeBottoms.push(bottom);
    }
    return Exact.inLowestTerms(...addInPairs(coprimeTops, coprimeBottoms));
  };
}

/** Adds without reducing, in place and in pairs, so that long products are few and balanced. */
function addInPairs(tops: bigint[], bottoms: bigint[]): [bigint, bigint] {
  for (let width = 1; width < tops.length; width *= 2) {
    for (let left = 0; left + width < tops.length; left += 2 * width) {
      const right = left + width;
      tops[left] = tops[left] * bottoms[right] + tops[right] * bottoms[left];
      bottoms[left] *= bottoms[right];
    }
  }
  return [tops[0] ?? 0n, bottoms[0] ?? 1n];
}
