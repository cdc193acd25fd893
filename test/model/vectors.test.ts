import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { equities, parseCases, solveCase } from "../../src/index.ts";
import { fixture, ROOT, readJson } from "../support/run.ts";

const exactly = (value) => (Array.isArray(value) ? value.map(exactly) : (value?.exact ?? null));
const like = (models, entries) =>
  models.map((model, index) =>
    Object.fromEntries(Object.keys(model).map((key) => [key, exactly(entries[index][key])])),
  );
const solved = (name) => parseCases(readFileSync(join(ROOT, "cases", name), "utf8")).map(solveCase);

describe.each(readJson(fixture("vectors/exact.json")).vectors)("the exact vector $case.id", (vector) => {
  const methods = vector.case.stacks.length <= 8 ? ["enumerated", "closed-form"] : ["closed-form"];

  it.each(methods)("matches in every value by the %s method", (method) => {
    const result = solveCase({ ...vector.case, method });
    expect(like(vector.players, result.players)).toEqual(vector.players);
    expect(like(vector.allIns, result.allIns)).toEqual(vector.allIns);
  });

  it("matches through equities", () => {
    const ours = equities(vector.case.stacks, vector.case.payouts).map((equity) => equity.toFraction());
    expect(ours.slice(0, vector.players.length)).toEqual(vector.players.map(({ equity }) => equity));
  });
});

describe("the founding examples", () => {
  it("reproduce all 46 printed figures", () => {
    const claims = ["icm.yaml", "bubble-factor.yaml"].flatMap(solved).flatMap((result) => result.claims);
    expect(claims.map(({ verdict }) => verdict)).toEqual(Array(46).fill("reproduced"));
  });

  it("give the published guarantees under a reserve", () => {
    const results = solved("deal-reserve.yaml");
    expect(results.map(({ orders }) => orders.length)).toEqual([6, 6, 6]);
    expect(results[2].players.map(({ guarantee }) => guarantee.exact)).toEqual(["13280/17", "21975/34", "1145/2"]);
  });
});

describe("edge cases worked out on paper", () => {
  it("lists only the orders that can happen, with empty stacks last", () => {
    const { orders } = solveCase({ id: "x", stacks: [0, 7, 0], payouts: [1] });
    expect(orders.map(({ order, probability }) => `${order.join("")} ${probability.exact}`)).toEqual([
      "BAC 1/2",
      "BCA 1/2",
    ]);
  });

  it("needs a certain win when there is nothing to gain", () => {
    const allIns = [{ hero: "A", fold: [10, 10, 0], win: [15, 5, 0], lose: [0, 10, 10] }];
    const [allIn] = solveCase({ id: "x", stacks: [8, 8, 4], payouts: [1, 1], allIns }).allIns;
    expect([allIn.bubbleFactor, allIn.requiredEquity.exact, allIn.riskPremium.exact]).toEqual([null, "1", "1/3"]);
  });

  it("gives no ratio when losing chips raises the hero's equity", () => {
    const allIns = [{ hero: "A", fold: [2, 9, 9], win: [4, 8, 8], lose: [1, 19, 0] }];
    const [allIn] = solveCase({ id: "x", stacks: [2, 9, 9], payouts: [1, 1], allIns }).allIns;
    expect([allIn.equityLose.exact, allIn.bubbleFactor, allIn.requiredEquity]).toEqual(["1", null, null]);
  });

  it("gives a tied odd unit to the larger stack, then to whoever is listed first", () => {
    const { players } = solveCase({ id: "x", stacks: [1, 5, 1], payouts: [11], split: "even", unit: 1 });
    expect(players.map(({ payable }) => payable.exact)).toEqual(["4", "4", "3"]);
  });
});
