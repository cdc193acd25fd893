import Fraction from "fraction.js";
import { describe, expect, it } from "vitest";
import { boundedEquities, equities, solveCase } from "../../src/index.ts";
import { boundedPrizes } from "../../src/model/bounded/bounded-prizes.ts";
import { boundedTable } from "../../src/model/bounded/bounded-table.ts";
import { nodePrizes, SERIES } from "../../src/model/bounded/node-prizes.ts";
import { Exact } from "../../src/numbers/exact.ts";
import { fraction, ofDouble } from "../support/fractions.ts";
import { stacksOf, twoStackEquities } from "../support/two-stacks.ts";

const falling = (paid) => Array.from({ length: paid }, (_, place) => paid - place);

describe("against references good to 30 digits", () => {
  it("starts from a reference that agrees with exact fractions", () => {
    const field = { big: 7, bigs: 3, small: 2, smalls: 5 };
    const exact = equities(stacksOf(field), falling(6));
    const [big, small] = twoStackEquities(field, falling(6));
    for (const gap of [big.sub(exact[0]), small.sub(exact[7])])
      expect(gap.abs().lt(new Fraction(1n, 10n ** 40n))).toBe(true);
  });

  it.each([
    [{ big: 1e9, bigs: 3, small: 1, smalls: 17 }, 10],
    [{ big: 7, bigs: 300, small: 2, smalls: 700 }, 150],
    [{ big: 3, bigs: 200, small: 1, smalls: 200 }, 390],
    [{ big: 1e6, bigs: 10, small: 1, smalls: 19_990 }, 30],
  ])("both kinds of bounds hold: %j, %i paid", (field, paid) => {
    const [stacks, payouts] = [stacksOf(field), falling(paid)];
    const usual = boundedEquities(stacks, payouts);
    const tight = boundedPrizes(
      stacks.map((stack) => Exact.of(stack)),
      SERIES.tight,
    )(stacks.map((_, place) => Exact.of(payouts[place] ?? 0)));
    twoStackEquities(field, payouts).forEach((truth, kind) => {
      const player = kind * field.bigs;
      for (const { low, high } of [usual[player], tight(player)])
        expect([ofDouble(low).lte(truth), ofDouble(high).gte(truth)]).toEqual([true, true]);
    });
  });

  it("leaves room for the rounding that a node really meets, beyond the step and the tails", () => {
    // With one prize and equal odds w, a node's value is the chance that nobody has rung: (1 + w)^−n.
    const players = 20_000;
    const atNode = nodePrizes(players, SERIES.usual);
    const errors = [1, 2, 3, 5, 7].map((mean) => {
      const [odds, results] = [mean / players / 7, new Float64Array(players)];
      const { roundings } = atNode(new Float64Array(players).fill(odds), players, 1, [Float64Array.of(1)], [results]);
      const { n, d } = ofDouble(odds);
      let truth = 10n ** 60n;
      for (let player = 0; player < players; player++) truth = (truth * d) / (d + n);
      const error = Number(
        ofDouble(results[0])
          .div(new Fraction(truth, 10n ** 60n))
          .sub(1)
          .abs(),
      );
      expect(error).toBeLessThan(roundings * 2 ** -53);
      return error;
    });
    expect(Math.max(...errors)).toBeGreaterThan(2e-13);

    const [{ low, high }] = boundedEquities([players, `1 x ${players - 1}`], [1]);
    const equity = players / (2 * players - 1);
    expect((high - low) / 2).toBeGreaterThan((1.4e-12 + 1e-12 + Math.max(...errors)) * equity + 1e-13);
  });
});

// This takes over a minute: the promise is close only for 20,000 players who are nearly all paid.
it.runIf(process.env.ICM_SLOW_TESTS)(
  "keeps the promised width under a reserve that rises at every other place",
  { timeout: 900_000 },
  () => {
    const prize = (place) => Math.max(0, Math.ceil((18_000 - place) / 2));
    const places = [...Array(18_000).keys()];
    const [payouts, reserve] = [places.map(prize), places.map((place) => prize(place) - prize(place + 1))];
    const { low, high } = solveCase({ id: "x", method: "bounded", stacks: ["1 x 20000"], payouts, reserve }).players[0]
      .contingent;
    expect([fraction(low).lte("0.45"), fraction(high).gte("0.45")]).toEqual([true, true]);
    expect(Number(fraction(high).sub(fraction(low)))).toBeLessThan(1e-10 * 4050.45 + 1e-12 * 9000);
  },
);

it("works out again only the bounds that are over their width", () => {
  const stacks = Array(2000).fill(Exact.of(1));
  const ladder = stacks.map((_, place) => Exact.of(place < 400 ? place % 2 : 0));
  const widthOf = ({ low, high }) => high.minus(low);
  const usual = boundedTable(stacks)(ladder, { sizeOf: () => Exact.of(1000), top: Exact.of(0) })(0);
  const justTooSmall = widthOf(usual).times(Exact.of(9_999_000_000));
  const prizeOf = boundedTable(stacks)(ladder, {
    sizeOf: (player) => (player ? justTooSmall : Exact.of(1000)),
    top: Exact.of(0),
  });
  const [tightened, kept] = [prizeOf(1), prizeOf(0)];
  expect(kept).toEqual(usual);
  expect(widthOf(tightened).isBelow(widthOf(usual))).toBe(true);
  expect([tightened.low.isBelow(Exact.of(1, 10n)), Exact.of(1, 10n).isBelow(tightened.high)]).toEqual([true, true]);
});
