import { amountText, quoted } from "../model/wording.ts";
import { Exact, sum, ZERO } from "../numbers/exact.ts";
import { type Draft, Marked, TOTALLED, type Totalled } from "./draft.ts";
import type { Reader } from "./reader.ts";
import type { Roster } from "./roster.ts";

/** A workbook's numbers have 15 digits, so its thirds add up to a hair less than their total. */
function agrees(stated: Exact, added: Exact, isFromWorkbook: boolean): boolean {
  return (
    stated.equals(added) ||
    (isFromWorkbook &&
      stated
        .minus(added)
        .abs()
        .isBelow(stated.times(Exact.tenTo(-13))))
  );
}

/** A total under a label that is not known would become the chip leader. */
export function checkLastIsNoTotal({ names, stacks }: Roster, read: Reader): void {
  const last = stacks.length - 1;
  if (last < 2 || !stacks[last].equals(sum(stacks.slice(0, last)))) return;
  const message = `${quoted(names[last])} has as many chips as all the rows above. If this row is a total, label it Total.`;
  if (/total|\bsum|\ball\b/i.test(names[last])) read.refuse(["stacks", last], message);
  else if (last > 2) read.notice(["stacks", last], message);
}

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
      if (stated === undefined || extras.some((extra) => agrees(stated, added.plus(extra), written instanceof Marked)))
        continue;
      read.refuse(
        path,
        `the total says ${amountText(stated)}, but the column adds up to ${amountText(added)}, a difference of ` +
          `${amountText(stated.minus(added).abs())}. Correct the total or the entry that is wrong.`,
      );
    }
  });
}
