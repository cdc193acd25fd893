import { echoCase } from "../case/echo.ts";
import { type Format, formatOfCase, formatOfKeys, newest } from "../case/format.ts";
import { CASE_KEYS } from "../case/keys.ts";
import type { Loaded } from "../read/cases.ts";
import { inputFlagsOf, READING_FLAGS } from "../read/flag-record.ts";
import type { InputFlags } from "../read/flags.ts";
import type { ResultsHead } from "../worksheet/result.ts";

/** The oldest format that holds this run, and is no older than the one asked for. */
export function formatOf(loaded: Loaded, flags: InputFlags, asked?: Format): Format {
  return newest([
    asked,
    loaded.format,
    formatOfKeys(CASE_KEYS, flags),
    READING_FLAGS.some((key) => flags[key] !== undefined) ? 2 : 1,
    ...loaded.cases.map((spot) => formatOfCase(echoCase(spot))),
  ]);
}

export function headOf(
  format: Format,
  flags: InputFlags,
  { title, sources, pinned }: Omit<ResultsHead, "format" | "flags">,
): ResultsHead {
  return { format, title, ...(format > 1 && { flags: inputFlagsOf(flags) }), sources, pinned };
}
