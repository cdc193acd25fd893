import { isAmount } from "../../numbers/amount.ts";
import { cellText, filledColumns, type Row } from "./rows.ts";

/** Finds the row of headings, and what each heading stands for. */

export type Role = "agreed" | "reserve" | "payouts" | "stacks" | "players";

/** In order of precedence: "Agreed payout" is agreed, and "Player chips" is chips. */
const ROLE_WORDS: readonly (readonly [Role, RegExp])[] = [
  ["reserve", /\b(reserved?|to play for|held back)\b/],
  ["agreed", /\b(agreed|(?<!(before|without|no|pre) (the |a )?)deal)\b/],
  ["payouts", /\b(prizes?|pay ?outs?|prizemoney)\b/],
  ["stacks", /\b(chips?|chipcounts?|(chip)?stacks?|stacksize)\b/],
  ["players", /\b(players?|(nick|user|screen|player)?names?)\b/],
];

/** Words that mark a column as worked out from another, as in "Chip %" or "Stack (BB)". */
const DERIVED =
  /%|#|\b(percent|pct|share|value|chop|ev|icm|equity|bbs?|blinds|rank|id|no|number|change|diff|difference|gap)\b/;
/** Money under a heading that mentions chips is never a stack. */
const NEVER_STACKS = /\b(value|chop|ev|icm|equity|rank|change)\b/;

const MOST_ROWS_ABOVE = 200;

export interface Headings {
  /** An index into the rows. */
  readonly index: number;
  /** The columns that could hold each role, best ones only. */
  readonly columns: ReadonlyMap<Role, readonly number[]>;
  /** Columns that lost their role to a plainer heading. */
  readonly passedOver: readonly number[];
}

function words(heading: string): string {
  return heading
    .slice(0, 200)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^\p{L}%#]+/gu, " ");
}

function headingsAt(rows: readonly Row[], index: number): Headings | null {
  const row = rows[index];
  const filled = filledColumns(row);
  const candidates = new Map<Role, number[]>();
  for (const column of filled) {
    const heading = words(cellText(row, column));
    const role = ROLE_WORDS.find(([, pattern]) => pattern.test(heading))?.[0];
    if (role === undefined || (role === "stacks" && NEVER_STACKS.test(heading)) || isAmount(cellText(row, column)))
      continue;
    candidates.set(role, [...(candidates.get(role) ?? []), column]);
  }
  if (candidates.size < 2) {
    // One known word may be a title's, or a player's called Chip, unless amounts stand only below it.
    const below = rows.slice(index + 1, index + 10).find((next) => filledColumns(next).length > 0);
    const chips = candidates.get("stacks")?.[0];
    if (!below || !isAmount(cellText(below, chips)) || filled.some((column) => isAmount(cellText(row, column))))
      return null;
  }
  const passedOver: number[] = [];
  for (const [role, columns] of candidates) {
    const plain = columns.filter((column) => !DERIVED.test(words(cellText(row, column))));
    if (plain.length === 0) continue;
    passedOver.push(...columns.filter((column) => !plain.includes(column)));
    candidates.set(role, plain);
  }
  return { index, columns: candidates, passedOver };
}

/** The row with the most known headings. Of a title and the headings just below it, the headings win. */
export function findHeadings(rows: readonly Row[]): Headings | null {
  let best: Headings | null = null;
  let amountsSince = false;
  for (let index = 0, seen = 0; index < rows.length && seen < MOST_ROWS_ABOVE; index++) {
    const filled = filledColumns(rows[index]);
    if (filled.length === 0) continue;
    seen++;
    const found = headingsAt(rows, index);
    const margin = found === null ? -1 : found.columns.size - (best?.columns.size ?? 0);
    if (margin > 0 || (margin === 0 && !amountsSince)) [best, amountsSince] = [found, false];
    else amountsSince ||= filled.some((column) => isAmount(cellText(rows[index], column)));
  }
  return best;
}

/** What a heading such as "Prize (%)" or "Chips (000s)" adds to each bare number below it. */
export function unitOfHeading(heading: string): string {
  const text = heading.toLowerCase();
  if (/%|\bpercent/.test(text)) return "%";
  if (
    /\bthousands?\b|(?<![\d,.])(1[,.]?)?000'?s?\b(?![,.]\d)|x ?1[,.]?000\b(?![,.]\d)|(\(|\bin |\p{Sc}) ?k\b|\bk ?\p{Sc}/u.test(
      text,
    )
  )
    return "k";
  return /\bmillions?\b|(\(|\bin |\p{Sc}) ?(m|mm|mio)\b|\bm ?\p{Sc}/u.test(text) ? "M" : "";
}
