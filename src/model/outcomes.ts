import { type Exact, sum, ZERO } from "../numbers/exact.ts";
import { plus, roundedOutward, type Value } from "../numbers/value.ts";
import { cashForBusts } from "./bounties.ts";
import { between, type OnProgress } from "./progress.ts";
import { type Field, tableOf } from "./table.ts";

/** Every all-in and every hand comes down to a list of outcomes, and these are priced in one place. */

export interface Outcome {
  /** The stacks afterwards. A player who is not here keeps the stack that the case gives. */
  readonly stacks: ReadonlyMap<number, Exact>;
  /** For each player who busts, those who share the bounty. */
  readonly bustedBy: ReadonlyMap<number, readonly number[]>;
}

/** One player after an outcome. Without bounties, `totalEquity` is `equity`. */
export interface Standing {
  readonly stack: Exact;
  readonly equity: Value;
  readonly bountyWon: Exact;
  readonly totalEquity: Value;
}

export type Prices = (outcome: Outcome, player: number) => Standing;

export interface Wanted {
  readonly outcome: Outcome;
  readonly players: readonly number[];
}

/**
 * Solves each distinct set of stacks once, for all the players who are wanted in it. `equityNow` gives
 * the equities of the field's own stacks.
 */
export function priced(
  field: Field,
  wanted: readonly Wanted[],
  equityNow: (player: number) => Value,
  onProgress?: OnProgress,
): Prices {
  const sets = new Map<string, { outcome: Outcome; equities: Map<number, Value> }>();
  const equitiesIn = new Map<Outcome, Map<number, Value>>();
  for (const { outcome, players } of wanted) {
    const changed = [...outcome.stacks].filter(([player, stack]) => !stack.equals(field.stacks[player]));
    if (changed.length === 0) continue;
    const key = changed.sort(([a], [b]) => a - b).join(" ");
    const set = sets.get(key) ?? { outcome, equities: new Map() };
    sets.set(key, set);
    equitiesIn.set(outcome, set.equities);
    for (const player of players) set.equities.set(player, ZERO);
  }
  let solved = 0;
  for (const { outcome, equities } of sets.values()) {
    const stacks = field.stacks.map((stack, player) => outcome.stacks.get(player) ?? stack);
    const onSet = between(onProgress, solved / sets.size, ++solved / sets.size);
    const equityOf = tableOf(stacks, field.stacks, field.method, onSet)(field.payouts);
    for (const player of equities.keys()) equities.set(player, equityOf(player));
    onSet?.(1);
  }

  const { bounties } = field;
  const [chips, heads] = bounties ? [sum(field.stacks), sum(bounties.heads)] : [ZERO, ZERO];
  return (outcome, player) => {
    const stack = outcome.stacks.get(player) ?? field.stacks[player];
    const equity = equitiesIn.get(outcome)?.get(player) ?? equityNow(player);
    if (!bounties) return { stack, equity, bountyWon: ZERO, totalEquity: equity };
    const { paid, won } = cashForBusts(bounties, outcome.bustedBy, player);
    const stillToWin = heads.minus(paid).times(stack).over(chips);
    return { stack, equity, bountyWon: won, totalEquity: roundedOutward(plus(equity, won.plus(stillToWin))) };
  };
}
