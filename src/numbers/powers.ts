/** Powers of ten, two and five, which is all that the denominator of a decimal holds. */

const TENS = Array.from({ length: 64 }, (_, power) => 10n ** BigInt(power));
const EXPONENT_OF_FIVE = new Map(TENS.map((ten, power) => [ten >> BigInt(power), power]));

export function powerOfTen(power: number): bigint {
  return TENS[power] ?? 10n ** BigInt(power);
}

/** How many times 2 divides a number other than 0. */
export function twosIn(whole: bigint): number {
  for (let rest = whole, twos = 0; ; rest >>= 32n, twos += 32) {
    const low = Number(BigInt.asIntN(32, rest));
    if (low !== 0) return twos + 31 - Math.clz32(low & -low);
  }
}

/** The k for which 5^k is this number above 0, if there is one. */
export function exponentOfFive(whole: bigint): number | undefined {
  for (let rest = whole, fives = 0; ; rest /= 5n, fives++) {
    const known = EXPONENT_OF_FIVE.get(rest);
    if (known !== undefined) return fives + known;
    if (rest % 5n !== 0n) return undefined;
  }
}
