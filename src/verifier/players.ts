import type { Input } from "./input.ts";
import type { Estimate, Node } from "./node.ts";
import type { Prizes } from "./prizes.ts";
import { asShare, exact, less, middle, type Range, type Show, scaled } from "./range.ts";
import { add, compare, div, floor, mul, ONE, type Q, sign, sub, toDouble, total, whole, ZERO } from "./rational.ts";

/** The player figures but `places`, in the order of the CSV's columns. */
export const COLUMNS = (
  "chipShare chipValue inTheMoney equity equityShare gap guarantee contingent haircut haircutGap " +
  "equalCut chipChop chipProportional even payable agreedGap"
).split(" ");
export const SHARES = [
  "chipShare",
  "inTheMoney",
  "equityShare",
  "places",
  "order",
  "chipRequiredEquity",
  "requiredEquity",
  "riskPremium",
];

export type Figures = Record<string, Range | null>;

/** The widest that bounds may be: 1e-10 of the equity, plus 1e-12 of first prize. */
export function estimated(value: Range | number, equity: Range | number, firstPrize: Q): Range | Estimate {
  if (typeof value !== "number") return value;
  return {
    near: value,
    width: 1e-10 * (typeof equity === "number" ? equity : toDouble(equity.low)) + 1e-12 * toDouble(firstPrize),
  };
}

export function placeLadder(place: number, players: number): Q[] {
  return Array.from({ length: players }, (_, other) => (other === place ? ONE : ZERO));
}

/** Checks `players`, and returns the right figures. */
export function checkPlayers(list: Node, input: Input, prizes: Prizes, money: Show): Figures[] {
  const { names, stacks, payouts, reserve } = input;
  const count = whole(names.length);
  const [chips, pool, held] = [total(stacks), total(payouts), total(reserve)];
  const shared = sub(pool, held);
  const left = payouts.map((prize, place) => sub(prize, reserve[place]));
  const locked = left[left.length - 1];
  const equityOf = prizes(payouts);
  const guaranteeOf = sign(held) === 0 ? null : prizes(left);
  const contingentOf = prizes(reserve);
  const inTheMoneyOf = prizes(payouts.map((prize) => whole(sign(prize))));
  const placesOf =
    input.method === "bounded" ? null : names.map((_, place) => prizes(placeLadder(place, names.length)));

  list.list(names.length);
  const all = names.map((name, player) => {
    const node = list.at(player);
    node.keys(["name", "places", ...COLUMNS]);
    node.at("name").is(name);
    node.at("places").list(placesOf && names.length);
    placesOf?.forEach((chanceOf, place) => {
      node
        .at("places")
        .at(place)
        .value(chanceOf(player) as Range, asShare);
    });

    const figures: Figures = {};
    const check = (figure: string, wanted: Range | Estimate): Range => {
      figures[figure] = node.at(figure).value(wanted, SHARES.includes(figure) ? asShare : money);
      return figures[figure];
    };
    const near = equityOf(player);
    const chipShare = div(stacks[player], chips);
    check("chipShare", exact(chipShare));
    const chipValue = check("chipValue", exact(mul(chipShare, pool)));
    check("inTheMoney", estimated(inTheMoneyOf(player), inTheMoneyOf(player), ONE));
    const equity = check("equity", estimated(near, near, payouts[0]));
    check("equityShare", scaled(equity, div(ONE, pool)));
    check("gap", less(equity, chipValue));
    const guarantee = check("guarantee", guaranteeOf ? estimated(guaranteeOf(player), near, payouts[0]) : equity);
    check("contingent", estimated(contingentOf(player), near, payouts[0]));
    const haircut = check("haircut", scaled(equity, div(shared, pool)));
    check("haircutGap", guaranteeOf ? less(haircut, guarantee) : exact(ZERO));
    check("equalCut", less(equity, exact(div(held, count))));
    check("chipChop", exact(add(locked, mul(sub(shared, mul(count, locked)), chipShare))));
    check("chipProportional", exact(mul(shared, chipShare)));
    check("even", exact(div(shared, count)));
    const gap = input.agreed && less(exact(input.agreed[player]), figures[input.split] as Range);
    figures.agreedGap = node.at("agreedGap").valueOrNull(gap, money);
    return figures;
  });

  const payable =
    input.unit &&
    settled(
      all.map((figures) => middle(figures[input.split] as Range)),
      stacks,
      shared,
      input.unit,
    );
  if (input.unit && !payable) list.refuse(`a ${input.split} split that can be paid in the unit`, "bad-input");
  all.forEach((figures, player) => {
    figures.payable = list
      .at(player)
      .at("payable")
      .valueOrNull(payable && exact(payable[player]), money);
  });
  return all;
}

/** Round down, then hand out the rest by largest remainder, then larger stack, then listed order. */
function settled(amounts: readonly Q[], stacks: readonly Q[], shared: Q, unit: Q): Q[] | null {
  const paid = amounts.map((amount) => mul(whole(floor(div(amount, unit))), unit));
  const rests = amounts.map((amount, player) => sub(amount, paid[player]));
  let left = sub(shared, total(paid));
  for (const player of [...amounts.keys()].sort(
    (a, b) => compare(rests[b], rests[a]) || compare(stacks[b], stacks[a]) || a - b,
  )) {
    if (sign(left) <= 0) break;
    const extra = compare(left, unit) < 0 ? left : unit;
    paid[player] = add(paid[player], extra);
    left = total([left, sub(ZERO, extra)]);
  }
  return sign(left) === 0 && amounts.every((amount) => sign(amount) >= 0) ? paid : null;
}
