import { Exact, ONE, overCommonDenominator, sum, ZERO } from "../numbers/exact.ts";

export interface FinishOrder {
  /** Players from first place down. */
  readonly order: readonly number[];
  readonly probability: Exact;
}

/**
 * The chance that a stack takes the next place, with `chipsLeft` among the `playersLeft`
 * (Malmuth–Harville). Empty stacks come last, each as likely as the others.
 */
function nextPlaceChance(stack: Exact, chipsLeft: Exact, playersLeft: number): Exact {
  return chipsLeft.sign > 0 ? stack.over(chipsLeft) : Exact.of(1, BigInt(playersLeft));
}

export function orderChance(stacks: readonly Exact[], order: readonly number[]): Exact {
  let chipsLeft = sum(stacks);
  let chance = ONE;
  order.forEach((player, place) => {
    chance = chance.times(nextPlaceChance(stacks[player], chipsLeft, order.length - place));
    chipsLeft = chipsLeft.minus(stacks[player]);
  });
  return chance;
}

/** Every order that can happen, sorted as a dictionary would by the players' listed positions. */
export function finishOrders(stacks: readonly Exact[]): FinishOrder[] {
  const orders: FinishOrder[] = [];
  const extend = (order: number[], left: number[], chipsLeft: Exact, probability: Exact): void => {
    if (left.length === 0) orders.push({ order, probability });
    for (const player of left) {
      const chance = nextPlaceChance(stacks[player], chipsLeft, left.length);
      if (chance.sign === 0) continue;
      const others = left.filter((other) => other !== player);
      extend([...order, player], others, chipsLeft.minus(stacks[player]), probability.times(chance));
    }
  };
  extend([], [...stacks.keys()], sum(stacks), ONE);
  return orders;
}

/** Expected prizes from the listed orders: a place chance is the sum of the orders that give it. */
export function enumerated(orders: readonly FinishOrder[]): (ladder: readonly Exact[]) => (player: number) => Exact {
  const players = orders[0].order;
  const { tops, bottom } = overCommonDenominator(orders.map(({ probability }) => probability));
  const sums = players.map(() => players.map(() => 0n));
  orders.forEach(({ order }, index) => {
    order.forEach((player, place) => {
      sums[player][place] += tops[index];
    });
  });
  const places = sums.map((row) => row.map((top) => Exact.of(top, bottom)));
  return (ladder) => (player) =>
    ladder.reduce(
      (total, prize, place) => (prize.sign === 0 ? total : total.plus(prize.times(places[player][place]))),
      ZERO,
    );
}
