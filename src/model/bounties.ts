import { Exact, ZERO } from "../numbers/exact.ts";

/**
 * The proportional model of HoldemResources and GTO Wizard: the bounties that are still to be won are
 * shared as the chips are.
 */
export interface Bounties {
  /** The whole bounty on each player's head. */
  readonly heads: readonly Exact[];
  /** The share of a head that is paid at once. The rest stays in play. */
  readonly cash: Exact;
}

/** All the cash that is paid for the busted players, and one player's part of it. */
export function cashForBusts(
  { heads, cash }: Bounties,
  bustedBy: ReadonlyMap<number, readonly number[]>,
  player: number,
): { paid: Exact; won: Exact } {
  let [paid, won] = [ZERO, ZERO];
  for (const [busted, winners] of bustedBy) {
    const amount = heads[busted].times(cash);
    paid = paid.plus(amount);
    if (winners.includes(player)) won = won.plus(amount.over(Exact.of(winners.length)));
  }
  return { paid, won };
}
