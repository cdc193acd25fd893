import type { Locate, Path, Problem } from "../model/problem.ts";
import { quoted } from "../model/wording.ts";
import { type Amount, type Mark, type Readings, readAmount } from "../numbers/amount.ts";
import { inFull } from "../numbers/display.ts";
import { type Draft, Marked, type Marking } from "./draft.ts";
import { splitRepeat } from "./repeat.ts";

const DECLARE_MARK = 'Say which with "decimalMark: point" or "decimalMark: comma", or with --decimal-mark.';

const AMOUNT_KEYS = new Set([
  ...["stacks", "payouts", "prizePool", "reserve", "unit", "agreed", "totals", "allIns", "claims"],
  ...["chips", "risk", "gain", "fold", "win", "lose", "printed", "tolerance"],
]);

const HAS_MARK = /[.,．，]/;

/** Settles the mark by the amounts that can be read only one way. */
export function settleMark(drafts: readonly { draft: Draft; locate: Locate }[], problems: Problem[]): Marking {
  const witnesses: Partial<Record<Mark, { text: string; amount: Amount; path: Path; where: string }>> = {};
  let first: Mark | undefined;
  for (const { draft, locate } of drafts) {
    eachText(draft, [], (text, path) => {
      const readings = readAmount(splitRepeat(text).amount);
      if ("refusal" in readings || (readings.point && readings.comma)) return;
      const mark = readings.point ? "point" : "comma";
      first ??= mark;
      witnesses[mark] ??= { text, amount: readings[mark] as Amount, path, where: locate(path) };
    });
  }
  if (first === undefined) return { mark: "point", by: "default" };
  const second = first === "point" ? "comma" : "point";
  const [earlier, later] = [witnesses[first], witnesses[second]];
  if (!earlier || !later) return { mark: first, by: "evidence" };
  problems.push({
    where: later.where,
    path: later.path,
    message:
      `${quoted(later.text)} is ${inFull(later.amount.value)} only if the decimal mark is a ${second}, but ${quoted(earlier.text)} ` +
      `(${earlier.where || earlier.path[0]}) is ${inFull(earlier.amount.value)} only if it is a ${first}. Write both with the same mark.`,
  });
  return { mark: first, by: "conflict" };
}

export function bothReadings(text: string, { point, comma }: Readings): string {
  const [withPoint, withComma] = [point, comma].map((amount) => amount && inFull(amount.value));
  return `${quoted(text)} is ${withPoint} with a decimal point, or ${withComma} with a decimal comma. ${DECLARE_MARK}`;
}

/** Visits the amounts of a draft that hold a point or a comma and follow its mark. Keys that start with a digit are places. */
function eachText(value: unknown, path: Path, visit: (text: string, path: Path) => void): void {
  if (typeof value === "string") {
    if (HAS_MARK.test(value)) visit(value, path);
  } else if (Array.isArray(value)) {
    value.forEach((item, index) => {
      if (typeof item !== "string" || HAS_MARK.test(item)) eachText(item, [...path, index], visit);
    });
  } else if (typeof value === "object" && value !== null && !(value instanceof Marked)) {
    for (const [key, inner] of Object.entries(value)) {
      if (AMOUNT_KEYS.has(key) || /^\d/.test(key)) eachText(inner, [...path, key], visit);
    }
  }
}
