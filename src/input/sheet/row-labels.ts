import { cellText, filledColumns, type Row } from "./rows.ts";

export type RowLabel = "total" | "reserve" | "average";

/** Whole labels only: a player may well be called Total Recall. */
const LABELS: readonly (readonly [RowLabel, RegExp])[] = [
  [
    "total",
    /^((grand|sub) ?)?(totals?|sum|σ|totale|totaal|summe|gesamt)( (of )?(chips( in play)?|prizes?|prize pool|payouts?|paid|pool|agreed|deal))?( (incl|excl|including|excluding|with|without)( the)? reserve)?$|^prize ?pool$|^chips in play$/,
  ],
  [
    "reserve",
    /^(reserved?|held back|set aside|((left|remaining|still) )?to play for|left)( amount)?( (for|to) (the )?(first|1st|winner)( place)?)?$/,
  ],
  ["average", /^(average|avg|mean)( (stack|chips))?$/],
];

/** What a row is when it is not a player. Its label stands under the names, or is its first cell. */
export function labelOf(row: Row, players: number | undefined): RowLabel | undefined {
  const name = cellText(row, players);
  const label = (name === "" ? cellText(row, filledColumns(row)[0]) : name)
    .slice(0, 100)
    .toLowerCase()
    .replace(/\(.*\)/, "")
    .replace(/[\s:.*_=-]+/g, " ")
    .trim();
  return LABELS.find(([, pattern]) => pattern.test(label))?.[0];
}
