import type { Input } from "./input.ts";
import type { Estimate, Node } from "./node.ts";
import { estimated, type Figures, SHARES } from "./players.ts";
import { prizesOf } from "./prizes.ts";
import { asFactor, asShare, exact, less, type Range, ratio, type Show, scaled, signOf, through } from "./range.ts";
import { add, div, mul, ONE, sign } from "./rational.ts";

export const ALL_IN_FIGURES =
  "risk gain equityNow equityWin equityLose equityLoss equityGain bubbleFactor chipRequiredEquity requiredEquity riskPremium".split(
    " ",
  );

export function showOf(figure: string, money: Show): Show {
  return SHARES.includes(figure) ? asShare : figure === "bubbleFactor" ? asFactor : money;
}

/** Checks `allIns`, and returns the right figures. */
export function checkAllIns(list: Node, input: Input, players: readonly Figures[], money: Show): Figures[] {
  const { names, payouts, allIns } = input;
  list.list(allIns.length);
  if (!Array.isArray(list.found) || list.found.length < allIns.length)
    list.refuse("an entry for each all-in of the input", "unchecked");

  // One player's win is another's loss, so each set of stacks is worked out once, for all its heroes.
  const heroes = new Map<string, number[]>();
  for (const { hero, sets } of allIns) {
    for (const set of sets)
      if (set !== input.stacks) heroes.set(set.join(" "), [...(heroes.get(set.join(" ")) ?? []), hero]);
  }
  const paid = payouts.filter((prize) => sign(prize) > 0).length;
  const known = new Map<string, Range | number>();
  const equity = (set: Input["stacks"], hero: number): Range | Estimate => {
    if (set === input.stacks) return players[hero].equity as Range;
    const key = set.join(" ");
    if (!known.has(`${hero}:${key}`)) {
      const equityOf = prizesOf(set, input, paid)(payouts);
      for (const player of new Set(heroes.get(key))) known.set(`${player}:${key}`, equityOf(player));
    }
    const value = known.get(`${hero}:${key}`) as Range | number;
    return estimated(value, value, payouts[0]);
  };

  return allIns.map(({ id, hero, villain, risk, gain, sets }, index) => {
    const node = list.at(index);
    node.keys(["id", "hero", "villain", ...ALL_IN_FIGURES]);
    node.at("id").is(id);
    node.at("hero").is(names[hero]);
    node.at("villain").is(villain === null ? null : names[villain]);
    const figures: Figures = {};
    const check = (figure: string, wanted: Range | Estimate | null): Range => {
      figures[figure] = node.at(figure).valueOrNull(wanted, showOf(figure, money));
      return figures[figure] as Range;
    };
    check("risk", exact(risk));
    check("gain", exact(gain));
    const [now, win, lose] = ["equityNow", "equityWin", "equityLose"].map((figure, set) =>
      check(figure, equity(sets[set], hero)),
    );
    const lost = check("equityLoss", less(now, lose));
    const won = check("equityGain", less(win, now));
    const inChips = check("chipRequiredEquity", exact(div(risk, add(risk, gain))));

    const perChip = villain === null ? div(gain, risk) : ONE;
    const factor = signOf(won) > 0 && signOf(lost) >= 0 ? scaled(ratio(lost, won), perChip) : null;
    check("bubbleFactor", factor);
    // BF·risk / (BF·risk + gain), with BF = n/d. With a loss and no gain, only a certain win will do.
    const priced =
      factor && through(factor, ([n, d]) => div(mul([n, 1n], risk), add(mul([n, 1n], risk), mul([d, 1n], gain))));
    const required = check("requiredEquity", priced ?? (signOf(won) === 0 && signOf(lost) > 0 ? exact(ONE) : null));
    check("riskPremium", required && less(required, inChips));
    return figures;
  });
}
