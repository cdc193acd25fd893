import type { Figure, Format } from "../formats/format.ts";
import { type Prizes, prizesOf } from "../maths/prizes.ts";
import { asFactor, asShare, type Range, type Show } from "../maths/range.ts";
import { fixed, ONE, type Q, sub, total, ZERO } from "../maths/rational.ts";
import { remembered } from "../maths/remembered.ts";
import type { Figures } from "./decision.ts";
import type { CheckedHand } from "./hands.ts";
import type { Input } from "./input.ts";
import { type Node, promised, type Wanted } from "./node.ts";
import { type EquityIn, equitiesAfter } from "./outcomes.ts";

/** One case, as the rows of a format see it. Each figure is worked out and checked when it is first asked for. */
export interface Solved {
  readonly format: Format;
  readonly entry: Node;
  readonly input: Input;
  readonly show: Readonly<Record<Figure["unit"], Show>>;
  readonly count: number;
  readonly chips: Q;
  readonly pool: Q;
  readonly reserved: Q;
  /** On all the heads together. */
  readonly bountyPool: Q;
  /** The pool less the reserve. */
  readonly shared: Q;
  /** Each prize less its reserve, and the last of those. */
  readonly reduced: readonly Q[];
  readonly locked: Q;
  readonly prizes: Prizes;
  /** What each player expects from a ladder of money. */
  readonly expected: (ladder: readonly Q[]) => Wanted[];
  /** The chance of a place, from 0. */
  readonly chance: (player: number, place: number) => Wanted;
  /** A player figure's right values, as published if those are right. Empty if the figure is null. */
  readonly column: (figure: string) => readonly Range[];
  readonly equityIn: EquityIn;
  /** The right figures of each, once its part has been checked. */
  readonly allIns: Figures[];
  readonly hands: CheckedHand[];
}

export function checkCase(entry: Node, input: Input, format: Format): void {
  const solved = solve(entry, input, format);
  const parts = Object.entries(format.parts).filter(([, { needs }]) => needs === undefined || needs in input);
  entry.keys(["input", ...parts.map(([key]) => key)]);
  for (const [key, { check }] of parts) check(entry.at(key), solved);
}

function solve(entry: Node, input: Input, format: Format): Solved {
  const { stacks, payouts, reserve } = input;
  const count = stacks.length;
  const [pool, reserved] = [total(payouts), total(reserve)];
  const reduced = payouts.map((prize, place) => sub(prize, reserve[place]));
  const money: Show = (value) => fixed(value, input.decimals);
  const after = prizesOf(stacks, input.method === "bounded");
  const prizes = after(new Map(), { players: [...stacks.keys()], places: count });
  const everyones = remembered((ladder: readonly Q[]) => {
    const prizeOf = prizes(ladder);
    return stacks.map((_, player) => prizeOf(player));
  });
  const ofPlace = remembered((place: number) => prizes(stacks.map((_, other) => (other === place ? ONE : ZERO))));

  const solved: Solved = {
    ...{ format, entry, input, count, pool, reserved, reduced, prizes },
    show: { money, chips: money, share: asShare, factor: asFactor },
    chips: total(stacks),
    bountyPool: total(input.bounties ?? []),
    shared: sub(pool, reserved),
    locked: reduced[count - 1],
    expected: (ladder) =>
      everyones(ladder).map((prize, player) => promised(prize, everyones(payouts)[player], payouts[0])),
    chance: (player, place) => promised(ofPlace(place)(player), { low: ONE, high: ONE }, ONE),
    column: remembered((figure: string) => {
      const { unit, of } = format.playerFigures[figure];
      const wanted = of(solved);
      const rows = entry.at("players");
      return stacks.flatMap(
        (_, player) =>
          rows
            .at(player)
            .at(figure)
            .valueOrNull(wanted?.[player] ?? null, solved.show[unit]) ?? [],
      );
    }),
    equityIn: equitiesAfter(input, prizes, after),
    allIns: [],
    hands: [],
  };
  return solved;
}
