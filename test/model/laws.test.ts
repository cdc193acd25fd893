import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { solveCase } from "../../src/index.ts";
import { verifyBundle } from "../../src/verifier/verify-bundle.ts";
import { spotOf, stacksOf } from "../support/arbitraries.ts";
import { bundleOf } from "../support/bundle.ts";
import { exactOf, fraction, total } from "../support/fractions.ts";

const SPLITS = ["guarantee", "haircut", "equalCut", "chipChop", "chipProportional", "even"];
const sumOf = (values) => total(values.map(exactOf)).toFraction();
const added = (numbers) => numbers.reduce((a, b) => a + b);
const law = (name, ...args) => it(name, () => fc.assert(fc.property(...args)));

describe("for any case", () => {
  law("the two exact methods agree", spotOf(7), (spot) => {
    expect(solveCase({ ...spot, method: "closed-form" }).players).toEqual(
      solveCase({ ...spot, method: "enumerated" }).players,
    );
  });

  it("the verifier agrees with every method", async () => {
    const extras = fc.record({
      method: fc.constantFrom("enumerated", "closed-form", "bounded"),
      unit: fc.constantFrom(null, "0.01", 5),
      split: fc.constantFrom(...SPLITS.filter((split) => split !== "equalCut")),
      decimals: fc.constantFrom(0, 2, 14),
    });
    const claims = [
      { figure: "places", player: "B", place: 2, printed: "about 30%", tolerance: "10 points" },
      { figure: "gap", player: "A", printed: "-0.0..." },
    ];
    await fc.assert(
      fc.asyncProperty(spotOf(5), extras, async (spot, more) => {
        const dir = await bundleOf([{ ...spot, ...more, agreed: spot.payouts, allIns: "all", claims }]);
        expect(verifyBundle(dir).findings).toEqual([]);
      }),
    );
  });

  law("place chances sum to 1 both ways, and orders sum to 1", spotOf(6), (spot) => {
    const { players, orders } = solveCase(spot);
    players.forEach(({ places }, place) => {
      expect([sumOf(places), sumOf(players.map((other) => other.places[place]))]).toEqual(["1", "1"]);
    });
    expect(sumOf(orders.map(({ probability }) => probability))).toBe("1");
  });

  law("equities sum to the pool, and each is its guarantee plus its contingent", spotOf(7), (spot) => {
    const { players } = solveCase(spot);
    expect(sumOf(players.map(({ equity }) => equity))).toBe(String(added(spot.payouts)));
    for (const { equity, guarantee, contingent } of players) expect(sumOf([guarantee, contingent])).toBe(equity.exact);
  });

  law(
    "each split and the payable amounts sum to the pool less the reserve",
    spotOf(6),
    fc.constantFrom("0.01", "1", "7", "1/3"),
    (spot, unit) => {
      const { players } = solveCase({ ...spot, unit });
      for (const figure of [...SPLITS, "payable"]) {
        expect(sumOf(players.map((figures) => figures[figure]))).toBe(
          String(added(spot.payouts) - added(spot.reserve)),
        );
      }
      for (const { payable, guarantee } of players)
        expect(exactOf(payable).sub(exactOf(guarantee)).abs().lt(fraction(unit))).toBe(true);
    },
  );

  law("scaling the chips changes nothing", spotOf(8), fc.integer({ min: 1, max: 999 }), (spot, divisor) => {
    const stacks = spot.stacks.map((stack) => `${BigInt(stack) * 37n}/${divisor}`);
    expect(solveCase({ ...spot, stacks }).players).toEqual(solveCase(spot).players);
  });

  law("reordering the players reorders the figures", spotOf(8), fc.nat(), (spot, turn) => {
    const moved = (list) => [...list.slice(turn % list.length), ...list.slice(0, turn % list.length)].reverse();
    const { players, input } = solveCase(spot);
    expect(solveCase({ ...spot, stacks: moved(spot.stacks), players: moved(input.players) }).players).toEqual(
      moved(players),
    );
  });

  law("winner-take-all has a bubble factor of exactly 1", stacksOf(7), (stacks) => {
    const { allIns } = solveCase({ id: "x", stacks, payouts: [100], allIns: "all" });
    const live = stacks.filter(Boolean).length;
    expect(allIns.map(({ bubbleFactor }) => bubbleFactor.exact)).toEqual(Array(Math.abs(live * (live - 1))).fill("1"));
  });

  law("the echoed input gives the same result again", spotOf(4), (spot) => {
    const result = solveCase({ ...spot, allIns: "all", claims: [{ figure: "equity", player: "A", printed: "1,5" }] });
    expect(solveCase(result.input)).toEqual(result);
  });
});
