import type Fraction from "fraction.js";
import type { Method } from "./model/case.ts";
import type { FigureName, Split } from "./model/figures.ts";
import type { Mark } from "./numbers/amount.ts";

/** What the library takes. docs/case-files.md explains each key. */

/** A string follows the grammar of case files. A number is read as the decimal that it prints as. */
export type Amount = string | number | bigint | Fraction;

type Ladder = readonly Amount[] | Readonly<Record<string, Amount>>;

export interface CaseInput {
  readonly id: string;
  readonly stacks: readonly Amount[];
  readonly payouts: Ladder;
  readonly title?: string | null;
  readonly source?: string | null;
  readonly currency?: string | null;
  readonly decimals?: number | null;
  readonly decimalMark?: Mark | null;
  readonly method?: Method | null;
  readonly players?: readonly string[] | null;
  readonly prizePool?: Amount | null;
  readonly reserve?: Ladder | Amount | null;
  readonly split?: Split | null;
  readonly unit?: Amount | null;
  readonly agreed?: readonly Amount[] | null;
  readonly allIns?: "all" | readonly AllInInput[] | null;
  readonly claims?: readonly ClaimInput[] | null;
}

export interface AllInInput {
  readonly id?: string | null;
  readonly hero: string;
  readonly villain?: string | null;
  readonly chips?: Amount | null;
  readonly risk?: Amount | null;
  readonly gain?: Amount | null;
  readonly fold?: readonly Amount[] | null;
  readonly win?: readonly Amount[] | null;
  readonly lose?: readonly Amount[] | null;
}

export interface ClaimInput {
  readonly figure: FigureName;
  readonly printed: Amount | readonly (Amount | null)[];
  readonly player?: string | null;
  readonly place?: number | null;
  readonly order?: readonly string[] | null;
  readonly hero?: string | null;
  readonly villain?: string | null;
  readonly allIn?: string | null;
  readonly tolerance?: Amount | null;
  readonly erratum?: string | null;
}
