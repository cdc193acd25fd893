import { CASE_FILE_FORMAT } from "../model/case.ts";
import { inFull } from "../numbers/display.ts";
import { Exact } from "../numbers/exact.ts";
import type { CaseEcho } from "../worksheet/result.ts";
import { inline } from "./json.ts";

const AMOUNT_KEYS = ["stacks", "payouts", "reserve", "unit", "agreed"];

/** A YAML case file that gives the same numbers again. The default split stays undeclared, as a promise of nothing. */
export function caseFileOf(echo: CaseEcho, splitIsDeclared: boolean): string {
  const entries = Object.entries({
    ...echo,
    decimalMark: echo.decimalMark ?? "point",
    split: splitIsDeclared ? echo.split : null,
  });
  const amount = (exact: string): string =>
    (echo.decimalMark === "comma" ? exact : inFull(Exact.parse(exact))).replace(/.*\/.*/, '"$&"');
  const lines = entries.flatMap(([key, value]): string[] => {
    if (value === null || (Array.isArray(value) && value.length === 0)) return [];
    if (!AMOUNT_KEYS.includes(key)) {
      const isLong = key === "allIns" || key === "claims";
      return isLong
        ? [`${key}:`, ...(value as object[]).map((item) => `  - ${inline(item)}`)]
        : [`${key}: ${inline(value)}`];
    }
    if (!Array.isArray(value)) return [`${key}: ${amount(String(value))}`];
    const used =
      key === "payouts" || key === "reserve" ? value.slice(0, value.findLastIndex((held) => held !== "0") + 1) : value;
    return used.length === 0 ? [] : [`${key}: [${used.map(amount).join(", ")}]`];
  });
  return `format: ${CASE_FILE_FORMAT}\ncases:\n  - ${lines.join("\n    ")}\n`;
}
