import type { Input } from "./input.ts";
import { expectedPrizes } from "./quadrature.ts";
import { exact, type Range } from "./range.ts";
import { add, compare, div, mul, type Q, sign, sub, toDouble, total, whole, ZERO } from "./rational.ts";
import { placeChances } from "./recursion.ts";

/** What a player expects from a ladder: an exact range, or in a bounded case often only a number. */
export type Prizes = (ladder: readonly Q[]) => (player: number) => Range | number;

/** No ladder may pay past the top `places`. */
export function prizesOf(stacks: readonly Q[], input: Input, places: number): Prizes {
  const seats = new Map<number, number>();
  const live = stacks.filter((stack, player) => sign(stack) > 0 && seats.set(player, seats.size));
  const ofLive = input.method === "bounded" ? numerically(live) : exactly(live, Math.min(places, live.length));

  // Players without chips take the lowest places, ranked by the case's stacks. Equal ones share evenly.
  const busted = [...stacks.keys()]
    .filter((player) => !seats.has(player))
    .sort((a, b) => compare(input.stacks[b], input.stacks[a]));
  const ties = new Map<string, { from: number; count: number }>();
  busted.forEach((player, rank) => {
    const tie = ties.get(String(input.stacks[player])) ?? { from: live.length + rank, count: 0 };
    ties.set(String(input.stacks[player]), { ...tie, count: tie.count + 1 });
  });

  return (ladder) => {
    const top = ladder.slice(0, live.length);
    const prizeOf = top.every((prize) => compare(prize, top[0]) === 0) ? () => exact(top[0]) : ofLive(top);
    const shares = new Map(
      [...ties].map(([stack, { from, count }]) => [stack, div(total(ladder.slice(from, from + count)), whole(count))]),
    );
    return (player) => {
      const seat = seats.get(player);
      return seat === undefined ? exact(shares.get(String(input.stacks[player])) as Q) : prizeOf(seat);
    };
  };
}

function exactly(stacks: readonly Q[], places: number): Prizes {
  const chancesOf = placeChances(stacks, places);
  const known: ReturnType<typeof chancesOf>[] = [];
  return (ladder) => (player) => {
    known[player] ??= chancesOf(player);
    const { tops, bottom } = known[player];
    return exact(
      div(
        tops.reduce((sum, top, place) => add(sum, mul(ladder[place], whole(top))), ZERO),
        whole(bottom),
      ),
    );
  };
}

function numerically(stacks: readonly Q[]): Prizes {
  const chips = total(stacks);
  const shares = stacks.map((stack) => toDouble(div(stack, chips)));
  return (ladder) => {
    const last = ladder[ladder.length - 1];
    const above = ladder.map((prize) => toDouble(sub(prize, last)));
    const prizes = expectedPrizes(shares, above.slice(0, above.findLastIndex((prize) => prize !== 0) + 1));
    const locked = toDouble(last);
    const [least, most] = [Math.min(...above), Math.max(...above)];
    return (player) => locked + Math.min(Math.max(prizes[player], least), most);
  };
}
