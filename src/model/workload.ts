import { type Exact, inWholeProportion, least, overCommonDenominator, sum } from "../numbers/exact.ts";
import { bitLength } from "../numbers/gcd.ts";
import { stepFor } from "./bounded/quadrature.ts";
import type { AllIn, Case } from "./case.ts";
import { count, LIMITS } from "./limits.ts";
import type { Report } from "./problem.ts";

/** Estimates made before any solving, so that too large a case is refused at once. They err high. */

/** The keys, the display and the indentation around one value. */
const VALUE_BYTES = 64;

export function checkWork(spot: Case, report: Report): void {
  if (spot.method === "bounded") {
    checkBoundedWork(spot.stacks, spot.payouts, passesOf(spot), report);
  } else if (
    [[], ...spot.allIns.map(movedBy)].some((moved) => denominatorDigits(spot.stacks, moved) > LIMITS.fractionDigits)
  ) {
    const limit = `the limit of ${count(LIMITS.fractionDigits)} digits in a denominator`;
    report(
      ["stacks"],
      `exact fractions for these stacks could pass ${limit}. Round the stacks, or use method: bounded.`,
    );
  }
}

function movedBy(allIn: AllIn): Exact[] {
  return allIn.villain === null ? [...allIn.fold, ...allIn.win, ...allIn.lose] : [allIn.chips];
}

export function estimatedBytes(spot: Case): number {
  const players = spot.stacks.length;
  const amounts = digitsOfList(spot.stacks) + digitsOfList([...spot.payouts, ...spot.reserve]);
  const nameBytes = spot.players.reduce((total, name) => total + name.length + 4, 0);
  const text = [spot.id, spot.title, spot.source, spot.currency].join("").length;
  const claimText = spot.claims.reduce(
    (total, claim) =>
      total +
      2 * (claim.printed.length + (claim.erratum?.length ?? 0) + (claim.order ? nameBytes + players * amounts : 0)),
    0,
  );
  const around = 500 + 2 * (text + nameBytes) + claimText + 200 * (spot.claims.length + spot.allIns.length);
  if (spot.method === "bounded") {
    return around + (17 * players + 11 * spot.allIns.length + spot.claims.length) * (VALUE_BYTES + amounts + 24);
  }
  const fraction = 2 * (denominatorDigits(spot.stacks, []) + amounts);
  const allInBytes = spot.allIns.reduce(
    (total, allIn) => total + 11 * VALUE_BYTES + 28 * (denominatorDigits(spot.stacks, movedBy(allIn)) + amounts),
    0,
  );
  let orders = spot.method === "enumerated" ? 1 : 0;
  for (let factor = 2; factor <= players; factor++) orders *= factor;
  return (
    around +
    players * ((players + 16) * VALUE_BYTES + (players / 2 + 9) * fraction) +
    orders * (VALUE_BYTES + nameBytes + 2 * (players - 1) * digitsOfList(spot.stacks)) +
    allInBytes +
    spot.claims.length * (VALUE_BYTES + 3 * fraction)
  );
}

/** The digits of a list's total, once its fractions are cleared. */
function digitsOfList(amounts: readonly Exact[]): number {
  const { tops, bottom } = overCommonDenominator(amounts);
  return tops.reduce((a, b) => a + b, bottom).toString().length;
}

/**
 * An equity's denominator divides the least common multiple of the totals of the sets that hold the
 * player. That is at most their product, and at most lcm(1, …, S), which is under 3^S.
 */
function denominatorDigits(stacks: readonly Exact[], moved: readonly Exact[]): number {
  const chips = inWholeProportion([...stacks, ...moved])
    .slice(0, stacks.length)
    .reduce((a, b) => a + b);
  return Math.min(2 ** (stacks.length - 1) * bitLength(chips) * 0.302, Number(chips) * 0.48);
}

/** In units of one player at one node of the quadrature, which is some tens of nanoseconds. */
export function checkBoundedWork(
  stacks: readonly Exact[],
  payouts: readonly Exact[],
  passes: number,
  report: Report,
): void {
  const chips = stacks.filter((stack) => stack.sign > 0);
  const { n, d } = sum(chips).over(chips.reduce(least));
  const spread = n / d;
  const paid = payouts.filter((prize) => prize.sign > 0).length;
  const nodes = (14 + 0.7 * bitLength(spread)) / stepFor(paid);
  const work = passes * nodes * (chips.length + 50) * (1 + (4 * paid) / stacks.length);
  if (spread > 10n ** 250n) {
    report(["stacks"], "the stacks are past the limit of 1e250 for the chips in play over the shortest stack.");
  } else if (work > LIMITS.boundedWork) {
    report(
      ["stacks"],
      `this field needs about ${count(Math.round(work))} steps, past the limit of ${count(LIMITS.boundedWork)}. ` +
        "Ask for fewer all-ins or place chances, or leave out stacks that are next to nothing.",
    );
  }
}

/** How many times a bounded case runs the quadrature, at most. */
function passesOf({ reserve, allIns, claims }: Case): number {
  const places = new Set(claims.flatMap((claim) => claim.place ?? []));
  const forAllIns = allIns.reduce((total, allIn) => total + (allIn.villain === null ? 3 : 2), 0);
  return 2 + (reserve.some((held) => held.sign > 0) ? 1 : 0) + forAllIns + 2 * places.size;
}
