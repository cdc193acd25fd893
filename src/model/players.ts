import { toFixed } from "../numbers/display.ts";
import { Exact, ONE, sum, ZERO } from "../numbers/exact.ts";
import { abs, highOf, midpoint, minus, roundedOutward, times, type Value } from "../numbers/value.ts";
import type { Case } from "./case.ts";
import type { ColumnFigure } from "./figures.ts";
import { refuse } from "./problem.ts";
import { settle } from "./settlement.ts";
import { onlyPlace, type Table } from "./table.ts";
import { amountText, quoted } from "./wording.ts";

export interface Totals {
  readonly chips: Exact;
  readonly pool: Exact;
  readonly reserved: Exact;
  /** The pool less the reserve: what a deal shares out now. */
  readonly shared: Exact;
  /** What last place gets now, and so the least that anyone has already won. */
  readonly locked: Exact;
}

export type OwnFigures = Readonly<Record<Exclude<ColumnFigure, "payable" | "agreedGap">, Value>>;

export interface PlayerFigures extends OwnFigures {
  readonly places: readonly Value[] | null;
  readonly payable: Exact | null;
  readonly agreedGap: Value | null;
}

export function totalsOf({ stacks, payouts, reserve }: Case): Totals {
  const pool = sum(payouts);
  const reserved = sum(reserve);
  const last = payouts.length - 1;
  return {
    chips: sum(stacks),
    pool,
    reserved,
    shared: pool.minus(reserved),
    locked: payouts[last].minus(reserve[last]),
  };
}

export function playerFigures(spot: Case, totals: Totals, table: Table): PlayerFigures[] {
  const { stacks, agreed, split } = spot;
  const figuresOf = ownFigures(spot, totals, table);
  const placeChances =
    spot.method === "bounded" ? null : stacks.map((_, place) => table(onlyPlace(place, stacks.length)));
  const own = stacks.map((_, player) => figuresOf(player));
  const payable = spot.unit && payableAmounts(spot, spot.unit, totals.shared, own);
  return own.map((figures, player) => ({
    ...figures,
    places: placeChances?.map((chanceOf) => chanceOf(player)) ?? null,
    payable: payable?.[player] ?? null,
    agreedGap: agreed && roundedOutward(minus(agreed[player], figures[split])),
  }));
}

/** The figures that do not depend on what the other players are paid. */
export function ownFigures(
  { stacks, payouts, reserve }: Case,
  totals: Totals,
  table: Table,
): (player: number) => OwnFigures {
  const { chips, pool, reserved, shared, locked } = totals;
  const players = Exact.of(stacks.length);
  const noReserve = reserved.sign === 0;
  const equityOf = table(payouts);
  const guaranteeOf = noReserve ? null : table(payouts.map((prize, place) => prize.minus(reserve[place])));
  const contingentOf = table(reserve);
  const inTheMoneyOf = table(payouts.map((prize) => (prize.sign > 0 ? ONE : ZERO)));

  return (player) => {
    const chipShare = stacks[player].over(chips);
    const chipValue = chipShare.times(pool);
    const equity = equityOf(player);
    const guarantee = guaranteeOf?.(player) ?? equity;
    const haircut = roundedOutward(times(equity, shared.over(pool)));
    return {
      chipShare,
      chipValue,
      inTheMoney: inTheMoneyOf(player),
      equity,
      equityShare: roundedOutward(times(equity, ONE.over(pool))),
      gap: roundedOutward(minus(equity, chipValue)),
      guarantee,
      contingent: contingentOf(player),
      haircut,
      haircutGap: noReserve ? ZERO : roundedOutward(minus(haircut, guarantee)),
      equalCut: roundedOutward(minus(equity, reserved.over(players))),
      chipChop: locked.plus(shared.minus(players.times(locked)).times(chipShare)),
      chipProportional: shared.times(chipShare),
      even: shared.over(players),
    };
  };
}

function payableAmounts(spot: Case, unit: Exact, shared: Exact, figures: readonly OwnFigures[]): Exact[] {
  const amounts = figures.map((own) => midpoint(own[spot.split]));
  const owing = amounts.findIndex((amount) => amount.sign < 0);
  if (owing >= 0) {
    const amount = `${quoted(spot.players[owing])} ${toFixed(amounts[owing], spot.decimals)}`;
    const message = `${spot.split} gives ${amount}, and an amount below 0 cannot be paid. Choose another split, or leave out the unit.`;
    refuse(spot.locate(["unit"]), message, ["unit"]);
  }
  const payable = settle(amounts, spot.stacks, shared, unit);
  const isNear = (paid: Exact, player: number): boolean =>
    highOf(abs(minus(paid, figures[player][spot.split]))).isBelow(unit);
  if (payable?.every(isNear)) return payable;
  return refuse(
    spot.locate(["unit"]),
    `${amountText(unit)} is finer than the bounds on this field can settle. Use a larger unit.`,
    ["unit"],
  );
}
