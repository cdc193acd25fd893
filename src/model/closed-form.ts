import { Exact, inWholeProportion, overCommonDenominator } from "../numbers/exact.ts";
import { sumOver } from "../numbers/fraction-sum.ts";

/**
 * Exact expected prizes, by inclusion and exclusion over the sets U that hold player i. With
 * u = |U|, and s(U) the chips of U,
 *
 *     P(i takes place k) = s_i · Σ_U (−1)^(u−1−n+k) · C(u−1, n−k) / s(U)
 *
 * so an expected prize is s_i · Σ_U c_u / s(U), where c_u depends on the ladder alone: it is the
 * (u−1)-th forward difference of the ladder read from last place up.
 *
 * Every stack must be above 0. A set is a bit mask of players.
 */
export function closedForm(stacks: readonly Exact[]): (ladder: readonly Exact[]) => (player: number) => Exact {
  const chips = inWholeProportion(stacks);
  const totals = [0n];
  const sizes = [0];
  for (const stack of chips) {
    for (let set = 0, count = totals.length; set < count; set++) {
      totals.push(totals[set] + stack);
      sizes.push(sizes[set] + 1);
    }
  }
  // Sets with equal chips share one bottom, which makes round stacks quick.
  const distinct: bigint[] = [];
  const indexOfTotal = new Map<bigint, number>();
  const indexOfSet = totals.map((total, set) => {
    const known = set === 0 ? -1 : indexOfTotal.get(total);
    if (known !== undefined) return known;
    indexOfTotal.set(total, distinct.length);
    return distinct.push(total) - 1;
  });
  const sumOverTotals = sumOver(distinct);

  return (ladder) => {
    const { tops, bottom } = overCommonDenominator(ladder);
    const weights = forwardDifferences(tops.reverse());
    return (player) => {
      const [ofTop, ofBottom]: number[][] = [[], []];
      const bit = 1 << player;
      for (let set = bit; set < totals.length; set = (set + 1) | bit) {
        ofTop.push(sizes[set] - 1);
        ofBottom.push(indexOfSet[set]);
      }
      return sumOverTotals({ tops: weights, ofTop, ofBottom }).times(Exact.of(chips[player], bottom));
    };
  };
}

function forwardDifferences(values: readonly bigint[]): bigint[] {
  const table = [...values];
  for (let order = 1; order < table.length; order++) {
    for (let index = table.length - 1; index >= order; index--) table[index] -= table[index - 1];
  }
  return table;
}
