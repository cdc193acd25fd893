import type { Path } from "../model/problem.ts";
import { quoted } from "../model/wording.ts";
import type { Exact } from "../numbers/exact.ts";
import { textOf, type Written } from "./draft.ts";
import type { Reader } from "./reader.ts";
import { suggestion } from "./suggest.ts";

/** The players of a case, for the all-ins and claims that name them. */
export interface Roster {
  readonly names: readonly string[];
  readonly stacks: readonly Exact[];
  readonly find: (name: Written, path: Path) => number | undefined;
}

/** Text as the case keeps it: trimmed, and with no half of a character, which UTF-8 cannot hold. */
export function cleanText(written: Written): string {
  return textOf(written)
    .trim()
    .replace(/\p{Cs}/gu, "\ufffd");
}

/** Null for text that is missing or blank. */
export function optionalText(written: Written | null | undefined): string | null {
  return written == null ? null : cleanText(written) || null;
}

export function rosterOf(names: readonly string[], stacks: readonly Exact[], read: Reader): Roster {
  const indexes = new Map(names.map((name, index) => [name.normalize("NFC"), index]));
  const find = (written: Written, path: Path): number | undefined => {
    const name = cleanText(written);
    return (
      indexes.get(name.normalize("NFC")) ??
      read.refuse(path, `no player is called ${quoted(name)}. ${suggestion(name, names)}`)
    );
  };
  return { names, stacks, find };
}
