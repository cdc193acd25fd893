import fc from "fast-check";
import Fraction from "fraction.js";
import { describe, expect, it } from "vitest";
import { expectedPrizes, OWN_ERROR } from "../../src/verifier/maths/quadrature.ts";
import { verifyBundle } from "../../src/verifier/verify-bundle.ts";
import { bundleOf } from "../support/bundle.ts";
import { ofDouble } from "../support/fractions.ts";
import { stacksOf, twoStackEquities } from "../support/two-stacks.ts";

const falling = (paid) => Array.from({ length: paid }, (_, place) => paid - place);
const sumOf = (list) => list.reduce((a, b) => a + b);
const sharesOf = (stacks) => {
  const chips = sumOf(stacks);
  return stacks.map((stack) => stack / chips);
};

function expectWithinMargin(estimate, truth, firstPrize) {
  const margin = OWN_ERROR.relative * estimate + OWN_ERROR.absolute * firstPrize;
  expect(Number(ofDouble(estimate).sub(truth).abs())).toBeLessThan(margin / 20);
}

/** Σ top/bottom over the terms, to 60 decimals. */
function sumOfRatios(terms) {
  const scale = 10n ** 60n;
  return new Fraction(sumOf(terms.map(([top, bottom]) => (top * scale) / bottom)), scale);
}

describe("the verifier's estimates need under 1/20 of their margin", () => {
  const twoStacks = [
    [{ big: 1e9, bigs: 3, small: 1, smalls: 17 }, 10],
    [{ big: 7, bigs: 300, small: 2, smalls: 700 }, 150],
    [{ big: 3, bigs: 200, small: 1, smalls: 200 }, 390],
    [{ big: 1e6, bigs: 10, small: 1, smalls: 19_990 }, 30],
  ];

  it.each(twoStacks)("with two sizes of stack: %j, %i paid", (field, paid) => {
    const estimateOf = expectedPrizes(sharesOf(stacksOf(field)))(falling(paid));
    twoStackEquities(field, falling(paid)).forEach((truth, kind) => {
      expectWithinMargin(estimateOf(kind * field.bigs), truth, paid);
    });
  });

  it.each(twoStacks)("when a hand ends in such a field: %j, %i paid", (field, paid) => {
    // Before the hand, the last small stack has no chips, and a newcomer who will bust holds them with a big one's.
    const after = sharesOf([...stacksOf(field), 0]);
    const last = after.length - 1;
    const before = after
      .with(0, after[0] / 8)
      .with(last - 1, 0)
      .with(last, (7 * after[0]) / 8 + after[last - 1]);
    const changed = new Map([0, last - 1, last].map((player) => [player, after[player]]));
    const estimateOf = expectedPrizes(before)(falling(paid));
    const truths = twoStackEquities(field, falling(paid));
    for (const player of [0, 1, last - 2, last - 1])
      expectWithinMargin(estimateOf(player, changed), truths[player < field.bigs ? 0 : 1], paid);
  });

  describe.each([
    [300, 1.9],
    [3000, 40],
    [20_000, 1e6],
  ])("with %i stacks that all differ, up to %d times", (players, spread) => {
    const stacks = Array.from({ length: players }, (_, n) => Math.round(1e5 * spread ** (n / (players - 1))));
    const field = expectedPrizes(sharesOf(stacks));
    const long = stacks.map(BigInt);
    const asked = [0, 101, players >> 1, players - 1];

    it("and a prize of 1 for each player outlasted, which is a sum of duels", () => {
      const estimateOf = field(falling(players - 1));
      for (const player of asked) {
        const duels = long.toSpliced(player, 1).map((other) => [long[player], long[player] + other]);
        expectWithinMargin(estimateOf(player), sumOfRatios(duels), players - 1);
      }
    });

    it("and two seats, which is a sum over who wins", () => {
      const [estimateOf, chips] = [field([1, 1]), sumOf(long)];
      for (const player of asked) {
        const second = long.toSpliced(player, 1).map((winner) => [winner * long[player], chips * (chips - winner)]);
        expectWithinMargin(estimateOf(player), sumOfRatios([[long[player], chips], ...second]), 1);
      }
    });
  });
});

it("verifies the bounds of any large field, with its all-ins and a reserve", async () => {
  const field = fc.record({
    stacks: fc.array(fc.oneof(fc.integer({ min: 1000, max: 3000 }), fc.integer({ min: 1, max: 1e9 })), {
      minLength: 13,
      maxLength: 300,
      size: "max",
    }),
    paidShare: fc.double({ min: 0.1, max: 1, noNaN: true }),
  });
  const cases = fc.sample(field, 6).map(({ stacks, paidShare }, index) => ({
    id: `field-${index}`,
    method: "bounded",
    stacks,
    payouts: falling(Math.ceil(paidShare * stacks.length)).map((prize) => 10 * prize * prize),
    reserve: [3, 5],
    allIns: [{ hero: "A", villain: "B" }],
  }));
  expect(verifyBundle(await bundleOf(cases)).findings).toEqual([]);
});
