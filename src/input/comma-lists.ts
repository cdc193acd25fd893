import { isAmount, type Mark, readAmount } from "../numbers/amount.ts";
import { splitRepeat } from "./repeat.ts";

/** Whether commas separate the entries of a list, or belong to its numbers. */

/** Three or more falling prizes are a list, since no single prize is as large as 500,300,200. */
export function isFallingPrizes(items: readonly string[]): boolean {
  const values = items.map((item) => {
    const readings = readAmount(item);
    return "refusal" in readings || /^0\d/.test(item) ? null : (readings.point?.value ?? null);
  });
  return (
    values.length >= 3 &&
    values.every((value, index) => value !== null && (index === 0 || values[index - 1]?.isBelow(value) === false))
  );
}

export interface ListReading {
  readonly items: readonly string[];
  /** False where commas would both separate and group. That is never taken, but it is grounds to ask. */
  readonly usable: boolean;
}

/** The ways to read a flag whose only separators are commas. The plain list comes first. */
export function commaReadings(text: string, isPrizes: boolean, mark: Mark): ListReading[] {
  const items = text.split(",");
  const list = { items, usable: true };
  if (items.length === 1 || (isPrizes && isFallingPrizes(items))) return [list];

  const readings: ListReading[] = items.some((item) => /^0\d/.test(item)) ? [] : [list];
  const whole = readAmount(splitRepeat(text).amount);
  const endsInUnit = /^\d+,\d+[%km]$/i.test(text);
  if (!("refusal" in whole) && (whole[mark] !== null || readings.length === 0 || endsInUnit)) {
    readings.push({ items: [text], usable: true });
  }
  if (!items.some((item) => /\d{4}/.test(item))) {
    const seen = new Set(readings.map((reading) => reading.items.length));
    for (const mixed of [regrouped(items, 1), regrouped(items, 3), ...inPairs(items, mark)]) {
      const everyJoined = mixed.every((item) => item.includes(","));
      const likely = isPrizes || everyJoined || readings.length === 0 || mixed.some((item) => /^\D*\d,/.test(item));
      if (likely && !seen.has(mixed.length) && mixed.every((item) => isAmount(splitRepeat(item).amount)))
        readings.push({ items: mixed, usable: false });
      seen.add(mixed.length);
    }
  }
  return readings.length > 0 ? readings : [{ items: regrouped(items, 0), usable: false }];
}

/**
 * 125,500,110,250 may be two numbers, and so may 1,5k,2,5k. A list that is in order, such as
 * 500,300,200,100, is just a list.
 */
function inPairs(items: readonly string[], mark: Mark): string[][] {
  const isInOrder = isFallingPrizes(items) || isFallingPrizes(items.toReversed());
  const pairs = items.join().match(mark === "comma" ? /[^,]+,\d+[km%]?(?=,|$)/gi : /[^,]*\d,(\d{3}|\d+[km%])(?=,|$)/gi);
  return !isInOrder && pairs !== null && 2 * pairs.length === items.length ? [pairs] : [];
}

/** Joins up to `most` groups of three digits onto a number that starts with one or two, and any that start with 0. */
function regrouped(items: readonly string[], most: number): string[] {
  const numbers: string[][] = [];
  for (const item of items) {
    const open = numbers.at(-1);
    const wantsMore = open !== undefined && /^\D*\d\d?$/.test(open[0]) && open.length <= most;
    if (open !== undefined && ((wantsMore && /^\d{3}(?!\d)/.test(item)) || /^0\d/.test(item))) open.push(item);
    else numbers.push([item]);
  }
  return numbers.map((groups) => groups.join(","));
}
