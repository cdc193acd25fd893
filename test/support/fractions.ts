import Fraction from "fraction.js";

/** Tests do their arithmetic in fraction.js, which shares nothing with the code under test. */

export function fraction(text) {
  const [digits, exponent = "0"] = String(text).split("e");
  const [top, bottom = "1"] = digits.split("/");
  const [whole, decimals = ""] = top.split(".");
  const power = BigInt(exponent) - BigInt(decimals.length);
  const scale = 10n ** (power < 0n ? -power : power);
  return power < 0n
    ? new Fraction(BigInt(whole + decimals), BigInt(bottom) * scale)
    : new Fraction(BigInt(whole + decimals) * scale, BigInt(bottom));
}

/** A double's own value, digit for digit. */
export const ofDouble = (double) => fraction(double.toExponential(100));
export const exactOf = (value) => fraction(value.exact);
export const total = (fractions) => fractions.reduce((a, b) => a.add(b), new Fraction(0n));
