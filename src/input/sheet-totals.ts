import { amountText } from "../model/wording.ts";
import { type Exact, sum, ZERO } from "../numbers/exact.ts";
import { type Draft, TOTALLED, type Totalled } from "./draft.ts";
import type { Reader } from "./reader.ts";

/** A total row must match its column. Under prizes or agreed amounts it may count the reserve or not. */
export function checkTotals(
  totals: NonNullable<Draft["totals"]>,
  columns: Readonly<Record<Totalled, readonly Exact[] | null | undefined>>,
  read: Reader,
): void {
  const reserve = columns.reserve ?? [];
  totals.forEach((row, index) => {
    for (const key of TOTALLED) {
      const [written, column] = [row[key], columns[key]];
      if (written === undefined || !column) continue;
      const path = ["totals", index, key];
      const stated = read.quantity(written, path, true)?.value;
      const added = sum(column);
      const extras = key === "payouts" || key === "agreed" ? [ZERO, reserve[0] ?? ZERO, sum(reserve)] : [ZERO];
      if (stated === undefined || extras.some((extra) => stated.equals(added.plus(extra)))) continue;
      read.refuse(
        path,
        `the total says ${amountText(stated)}, but the column adds up to ${amountText(added)}, a difference of ` +
          `${amountText(stated.minus(added).abs())}. Correct the total or the entry that is wrong.`,
      );
    }
  });
}
