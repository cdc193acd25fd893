import type { Changes } from "../maths/estimates.ts";
import type { Prizes, PrizesAfter } from "../maths/prizes.ts";
import { type Enclosure, exact, plus, type Range } from "../maths/range.ts";
import { add, compare, div, mul, type Q, sign, sub, total, whole, ZERO } from "../maths/rational.ts";
import type { Solved } from "./case.ts";
import type { Input } from "./input.ts";
import { promised, type Wanted } from "./node.ts";

/** How an all-in or a hand can end, and what each player is worth then. */

export interface Outcome {
  /** The stacks that differ from the case's, in lowest terms and in the players' order. */
  readonly changed: Changes;
  /** The bounty money that is paid at once, by who gets it. */
  readonly cash: ReadonlyMap<number, Q>;
}

export const NO_CHANGE: Outcome = { changed: new Map(), cash: new Map() };

/** `winnersOver` is asked only about a player who busts with a bounty. */
export function outcomeOf(
  after: Iterable<readonly [number, Q]>,
  { stacks, bounties, bountyCash }: Input,
  winnersOver: (busted: number) => readonly number[],
): Outcome {
  const changed = new Map(
    [...after].filter(([player, stack]) => compare(stack, stacks[player]) !== 0).sort(([a], [b]) => a - b),
  );
  const cash = new Map<number, Q>();
  for (const [player, stack] of changed) {
    if (sign(stack) > 0 || !bounties || !bountyCash || sign(bounties[player]) === 0) continue;
    const winners = winnersOver(player);
    const part = div(mul(bounties[player], bountyCash), whole(winners.length));
    for (const winner of winners) cash.set(winner, total([cash.get(winner) ?? ZERO, part]));
  }
  return { changed, cash };
}

export function stackIn({ changed }: Outcome, player: number, { stacks }: Input): Q {
  return changed.get(player) ?? stacks[player];
}

/** The cash that a player wins in an outcome, and their chip share of the bounties that stay in play. */
export function bountyPart(outcome: Outcome, player: number, { input, chips, bountyPool }: Solved): Q {
  const inPlay = sub(bountyPool, total([...outcome.cash.values()]));
  return add(outcome.cash.get(player) ?? ZERO, mul(inPlay, div(stackIn(outcome, player, input), chips)));
}

/** A player's equity in an outcome, with an exact amount on top. */
export type EquityIn = (outcome: Outcome, player: number, more?: Q) => Wanted;

/**
 * One player's win is another's loss, so each set of stacks is worked out once, for everyone who will be asked
 * about. Only the answers are kept, since the working can take hundreds of megabytes.
 */
export function equitiesAfter(input: Input, now: Prizes, after: PrizesAfter): EquityIn {
  const { payouts, allIns, hands = [] } = input;
  const keyOf = ({ changed }: Outcome): string => [...changed].join(" ");
  const asked = new Map<string, Set<number>>();
  const ask = (outcome: Outcome, players: readonly number[]): void => {
    const key = keyOf(outcome);
    asked.set(key, new Set([...(asked.get(key) ?? []), ...players]));
  };
  for (const { hero, fold, win, lose } of allIns) for (const outcome of [fold, win, lose]) ask(outcome, [hero]);
  for (const { table, endings } of hands) for (const ending of endings) ask(ending, table);

  const paid = payouts.filter((prize) => sign(prize) > 0).length;
  const known = new Map<string, Map<number, Range | Enclosure>>();
  return (outcome, player, more = ZERO) => {
    const key = keyOf(outcome);
    if (!known.has(key)) {
      const players = [...(asked.get(key) ?? [])];
      const equityOf = (key === "" ? now : after(outcome.changed, { players, places: paid }))(payouts);
      known.set(key, new Map(players.map((each) => [each, equityOf(each)])));
    }
    const worth = raised(known.get(key)?.get(player) as Range | Enclosure, more);
    return promised(worth, worth, payouts[0]);
  };
}

function raised(value: Range | Enclosure, more: Q): Range | Enclosure {
  if (sign(more) === 0) return value;
  if ("low" in value) return plus(value, exact(more));
  const { least, most, exactly } = value;
  return { least: add(least, more), most: add(most, more), ...(exactly && { exactly: () => add(exactly(), more) }) };
}
