import type * as z from "zod/mini";
import type { Locate, Problem } from "../model/problem.ts";
import type { Mark } from "../numbers/amount.ts";
import type { caseSchema } from "./schema.ts";

/** Every reader makes drafts: cases with the right shape, whose amounts are still as written. */

export interface Marking {
  readonly mark: Mark;
  /** A "default" mark is only assumed, and "conflict" has been reported already. */
  readonly by: "declaration" | "evidence" | "default" | "conflict";
}

/** Text whose decimal mark does not depend on its file: a JSON number, a workbook's number, a flag. */
export class Marked {
  readonly text: string;
  readonly marking: Marking;

  constructor(text: string, marking: Marking = { mark: "point", by: "declaration" }) {
    this.text = text;
    this.marking = marking;
  }
}

export type Written = string | Marked;

export function isWritten(value: unknown): value is Written {
  return typeof value === "string" || value instanceof Marked;
}

export function textOf(written: Written): string {
  return typeof written === "string" ? written : written.text;
}

type Declared = z.infer<typeof caseSchema>;
export type Ladder = NonNullable<Declared["reserve"]>;
export type AllInDraft = Exclude<NonNullable<Declared["allIns"]>, string>[number];
export type ClaimDraft = NonNullable<Declared["claims"]>[number];

export const TOTALLED = ["stacks", "payouts", "reserve", "agreed"] as const;
export type Totalled = (typeof TOTALLED)[number];

export interface Draft extends Partial<Declared> {
  /** A sheet's total rows, to check against its columns. */
  readonly totals?: readonly Partial<Record<Totalled, Written>>[];
}

export interface LocatedDraft {
  readonly draft: Draft;
  readonly locate: Locate;
  /** Keys left out of the draft because their shape was refused. */
  readonly refused?: ReadonlySet<string>;
}

/** What one file, or one paste, declares. */
export interface Source {
  readonly name: string;
  readonly title?: string;
  readonly decimalMark?: Mark;
  readonly pins?: readonly { readonly path: string; readonly where: string }[];
  readonly drafts: readonly LocatedDraft[];
  readonly problems?: readonly Problem[];
  readonly notices?: readonly Problem[];
}
