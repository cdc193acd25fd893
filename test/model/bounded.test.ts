import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { boundedEquities, equities, solveCase } from "../../src/index.ts";
import { expm1 } from "../../src/model/bounded/exponential.ts";
import { stepFor } from "../../src/model/bounded/quadrature.ts";
import { expectedPrizes } from "../../src/verifier/maths/quadrature.ts";
import { spotOf } from "../support/arbitraries.ts";
import { exactOf, fraction, ofDouble } from "../support/fractions.ts";
import { fixture, readJson } from "../support/run.ts";

const { fields, relativeAccuracy } = readJson(fixture("vectors/large.json"));
const thousand = fields.find(({ id }) => id === "mtt1000").stacks;

/** `slack` is the relative error of the expected values themselves. */
function expectToHold(bounds, expected, firstPrize, slack = 1e-14) {
  const misses = expected.flatMap((value, player) => {
    const { low, high } = bounds[player];
    const holds = low <= value * (1 + slack) && value * (1 - slack) <= high;
    return holds && high - low <= 1e-10 * value + 1e-12 * firstPrize ? [] : [{ player, low, value, high }];
  });
  expect(misses).toEqual([]);
}

describe("bounds on a small table", () => {
  it("hold the exact equity, and are narrow", () => {
    fc.assert(
      fc.property(spotOf(9), ({ stacks, payouts }) => {
        const bounds = boundedEquities(stacks, payouts);
        equities(stacks, payouts).forEach((exact, player) => {
          const { low, high } = bounds[player];
          expect([ofDouble(low).lte(exact), ofDouble(high).gte(exact)]).toEqual([true, true]);
          expect(high - low).toBeLessThanOrEqual(1e-10 * Number(exact) + 1e-12 * payouts[0]);
        });
      }),
      { numRuns: 300 },
    );
  });

  it("hold every figure of a case, and never pass one off as exact", () => {
    fc.assert(
      fc.property(spotOf(5), (spot) => {
        const [exact, bounded] = ["closed-form", "bounded"].map((method) =>
          solveCase({ ...spot, method, agreed: spot.payouts, allIns: "all" }),
        );
        for (const list of ["players", "allIns"]) {
          bounded[list].forEach((figures, index) => {
            for (const [name, value] of Object.entries(figures).filter(([, own]) => own?.display)) {
              const truth = exact[list][index][name];
              if ("exact" in value) expect(value).toEqual(truth);
              else
                expect([
                  name,
                  fraction(value.low).lte(exactOf(truth)),
                  fraction(value.high).gte(exactOf(truth)),
                ]).toEqual([name, true, true]);
            }
          });
        }
      }),
    );
  });

  it("hold at the most extreme stacks that amounts allow", () => {
    const stacks = ["1e99", "1", "1e-99", "3"];
    expectToHold(boundedEquities(stacks, [5, 3, 2]), equities(stacks, [5, 3, 2]).map(Number), 5);
  });
});

describe("bounds on a large field", () => {
  it("give equal stacks pool/n, with identical bounds", () => {
    const bounds = boundedEquities(["1500 x 20000"], ["700 x 10", "10 x 300"]);
    expectToHold(bounds, Array(20_000).fill(0.5), 700);
    expect(new Set(bounds.map(({ low, high }) => `${low} ${high}`)).size).toBe(1);
  });

  it("give the chip share for one prize", () => {
    const chips = thousand.reduce((a, b) => a + b);
    expectToHold(
      boundedEquities(thousand, [1]),
      thousand.map((stack) => stack / chips),
      1,
    );
  });

  it("give the expected number of players beaten for the ladder n−1, …, 0", () => {
    const beaten = thousand.map((own) => thousand.reduce((sum, other) => sum + own / (own + other), -0.5));
    expectToHold(
      boundedEquities(
        thousand,
        thousand.map((_, place) => 999 - place),
      ),
      beaten,
      999,
      2e-13,
    );
  });

  it.each(fields)("agree with the reference equities of $id", ({ stacks, payouts, equity }) => {
    const bounds = boundedEquities(stacks, payouts);
    const players = Object.keys(equity);
    expectToHold(
      players.map((player) => bounds[player]),
      Object.values(equity),
      payouts[0],
      relativeAccuracy,
    );
  });

  it("hold the verifier's values in a satellite with ten players more than seats", () => {
    const chips = thousand.reduce((a, b) => a + b);
    const seats = Array(990).fill(1);
    const estimateOf = expectedPrizes(thousand.map((stack) => stack / chips))(seats);
    expectToHold(
      boundedEquities(thousand, seats),
      thousand.map((_, player) => estimateOf(player)),
      1,
    );
  });

  it("keep exact what needs no ICM, list no places, and still judge a place chance", () => {
    const claims = [
      { figure: "places", player: "A", place: 7, printed: "5.00%" },
      { figure: "equity", player: "A", printed: "5/1" },
      { figure: "equity", player: "A", printed: "5.01" },
    ];
    const result = solveCase({
      id: "x",
      method: "bounded",
      stacks: ["9 x 20"],
      payouts: [50, 30, 20],
      unit: 1,
      claims,
    });
    expect(result.orders).toBeNull();
    expect(result.players[0]).toMatchObject({
      places: null,
      chipValue: { exact: "5" },
      payable: { exact: "5" },
      equity: { display: "5.00" },
    });
    expect(result.claims.map(({ verdict }) => verdict)).toEqual(["reproduced", "undecided", "mismatch"]);
  });

  it("refuse a unit so fine that someone might be paid a whole unit off", () => {
    expect(() =>
      solveCase({ id: "x", method: "bounded", stacks: [3, 7, 2, 2], payouts: [1e11], unit: "0.01" }),
    ).toThrow(/finer than the bounds/);
  });

  it("leave a ratio undefined, and its claim undecided, when the gain is lost in the bounds", () => {
    const claims = [{ figure: "bubbleFactor", hero: "A", villain: "B", printed: "9" }];
    const result = solveCase({
      id: "x",
      method: "bounded",
      stacks: ["1e9 x 2", "1 x 20"],
      payouts: ["1 x 20"],
      claims,
    });
    expect(result.claims[0]).toMatchObject({ actual: null, verdict: "undecided" });
  });
});

describe("the error budget's parts", () => {
  it("has a step that meets the strip theorem's bound", () => {
    for (const paid of [1, 2, 9, 150, 1500, 19_999]) {
      const step = stepFor(paid);
      const logBounds = Array.from({ length: 1500 }, (_, index) => {
        const a = (index + 1) / 1000;
        return Math.log(2) - paid * Math.log(Math.cos(a)) - (2 * Math.PI * a) / step;
      });
      expect(Math.exp(Math.min(...logBounds))).toBeLessThan(1.4e-12);
    }
  });

  it("has an exponential that is exact for an argument within 40 roundings", () => {
    for (let x = 1e-30; x < 64; x *= 1.003) expect(Math.abs(Math.log1p(expm1(x)) / x - 1)).toBeLessThan(40 * 2 ** -53);
  });
});
