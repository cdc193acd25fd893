import fc from "fast-check";
import Fraction from "fraction.js";
import { describe, expect, it } from "vitest";
import { display, publishValue } from "../../src/numbers/display.ts";
import { fromDouble, ratioToDouble } from "../../src/numbers/double.ts";
import { Exact } from "../../src/numbers/exact.ts";
import { toFraction, toNumber } from "../../src/numbers/fraction-js.ts";
import { sumOver } from "../../src/numbers/fraction-sum.ts";
import { gcd } from "../../src/numbers/gcd.ts";
import { roundedOutward } from "../../src/numbers/value.ts";
import { gcd as verifierGcd } from "../../src/verifier/maths/gcd.ts";
import { fraction, total } from "../support/fractions.ts";

const euclid = (a, b) => {
  let [x, y] = [a, b];
  while (y !== 0n) [x, y] = [y, x % y];
  return x;
};
const long = fc
  .constantFrom(1, 53, 64, 500, 1000, 1100, 4000)
  .chain((bits) => fc.bigInt({ min: 0n, max: 1n << BigInt(bits) }));

describe.each([
  ["the generator's", gcd],
  ["the verifier's", verifierGcd],
])("%s gcd", (_, ours) => {
  it("agrees with Euclid's at every length", () => {
    fc.assert(
      fc.property(long, long, long, (a, b, shared) => {
        expect(ours(a * shared, b * shared)).toBe(euclid(a * shared, b * shared));
      }),
      { numRuns: 400 },
    );
  });

  it("copes with neighbours, Fibonacci numbers and powers of two", () => {
    let [a, b] = [1n, 1n];
    for (let step = 0; step < 9000; step++) [a, b] = [b, a + b];
    expect(ours(a * 7n, b * 7n)).toBe(7n);
    expect(ours(b, b + 1n)).toBe(1n);
    expect(ours(b, b)).toBe(b);
    expect(ours((1n << 6000n) - 1n, (1n << 4500n) - 1n)).toBe((1n << 1500n) - 1n);
  });
});

describe("exact fractions", () => {
  const pair = fc.tuple(fc.bigInt({ min: -(10n ** 30n), max: 10n ** 30n }), fc.bigInt({ min: 1n, max: 10n ** 20n }));

  it("add, subtract, multiply and divide as fraction.js does, in lowest terms", () => {
    fc.assert(
      fc.property(pair, pair, (a, b) => {
        const [x, y, p, q] = [Exact.of(...a), Exact.of(...b), new Fraction(...a), new Fraction(...b)];
        expect([x.plus(y), x.minus(y), x.minus(x), x.times(y)].map(String)).toEqual(
          [p.add(q), p.sub(q), p.sub(p), p.mul(q)].map((f) => f.toFraction()),
        );
        if (b[0] !== 0n) expect(String(x.over(y))).toBe(p.div(q).toFraction());
        expect(x.compare(y)).toBe(p.compare(q));
      }),
    );
  });

  it("sum through partial fractions to lowest terms, even where primes cancel", () => {
    const bottom = fc.oneof(
      fc.integer({ min: 1, max: 2 ** 31 - 1 }),
      fc.integer({ min: 1, max: 20 }).map((n) => n * 257 ** 3),
      fc.integer({ min: 1, max: 600 }),
    );
    const nearDoubles = fc.bigInt({ min: 2n ** 47n, max: 2n ** 48n + 9n });
    const top = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.constant(257), fc.integer(), nearDoubles, fc.bigInt());
    const term = fc.tuple(top, bottom);
    fc.assert(
      fc.property(fc.array(term, { minLength: 64, maxLength: 70 }), (terms) => {
        const all = [...terms, [-terms[0][0], terms[0][1]]].map((both) => both.map(BigInt));
        const each = [...all.keys()];
        const sum = sumOver(all.map(([, d]) => d))({ tops: all.map(([n]) => n), ofTop: each, ofBottom: each });
        expect(String(sum)).toBe(total(all.map(([n, d]) => new Fraction(n, d))).toFraction());
      }),
    );
  });
});

describe("display", () => {
  it.each([
    ["1/200", "money", 2, "0.01"],
    ["-1/200", "money", 2, "-0.01"],
    ["-1/201", "money", 2, "0.00"],
    ["5/2", "money", 0, "3"],
    ["1234567", "money", 1, "1234567.0"],
    ["19/56", "share", 0, "33.93%"],
    ["17/11", "factor", 5, "1.55"],
  ])("rounds %s as %s half away from zero", (exact, unit, decimals, shown) => {
    expect(display(Exact.parse(exact), unit, decimals)).toBe(shown);
  });

  it("marks bounds that round differently, and widens them outward", () => {
    const bounds = roundedOutward({ low: Exact.parse("-1/3"), high: Exact.parse("2/3") });
    expect(publishValue(bounds, "money", 2)).toEqual({
      low: "-0.3333333333333334",
      high: "0.6666666666666667",
      display: "~0.17",
    });
  });
});

describe("conversions", () => {
  it("gives the nearest double, as JavaScript's own parser does", () => {
    fc.assert(
      fc.property(fc.bigInt({ min: 1n, max: 10n ** 60n }), fc.integer({ min: 0, max: 300 }), (digits, places) => {
        expect(ratioToDouble(digits * 7n ** 900n, 10n ** BigInt(places) * 7n ** 900n)).toBe(
          Number(`${digits}e-${places}`),
        );
      }),
    );
  });

  it("reads a double with no rounding", () => {
    expect(String(fromDouble(0.1))).toBe("3602879701896397/36028797018963968");
  });

  it("makes a Fraction that fraction.js can use, and whose number is right", () => {
    const made = toFraction(Exact.of(-(10n ** 400n) - 1n, 4n * 10n ** 400n));
    expect(made).toBeInstanceOf(Fraction);
    expect(made.add(fraction("1/4")).equals(new Fraction(-1n, 4n * 10n ** 400n))).toBe(true);
    expect([Number(made), toNumber(made.neg())]).toEqual([-0.25, 0.25]);
  });
});

it.each([
  [0, "0"],
  [-0.375, "-3/8"],
  [0.1, "3602879701896397/36028797018963968"],
  [2 ** -32, "1/4294967296"],
  [Number.MIN_VALUE, `1/${2n ** 1074n}`],
  [Number.MAX_VALUE, `${(2n ** 53n - 1n) * 2n ** 971n}`],
])("gives the double %d as its own fraction, in lowest terms", (double, fraction) => {
  expect(String(fromDouble(double))).toBe(fraction);
});
