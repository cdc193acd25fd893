import type { Method } from "../model/case.ts";
import type { AllInFigure, ColumnFigure, FigureName, Split } from "../model/figures.ts";
import type { Verdict } from "../model/verdict.ts";
import type { Mark } from "../numbers/amount.ts";
import type { PublishedValue } from "../numbers/display.ts";

/** The shape of results.json, which docs/bundle.md specifies. */

export const FORMAT = 1;

export interface ResultsHead {
  readonly format: typeof FORMAT;
  /** The title of the case file, when the cases all come from one. */
  readonly title: string | null;
  readonly sources: readonly { readonly path: string; readonly sha256: string }[];
  /** The other files that the manifest lists, outside out/. */
  readonly pinned: readonly string[];
}

/** One entry of `cases` in results.json. */
export interface CaseResult {
  readonly id: string;
  readonly method: Method;
  readonly input: CaseEcho;
  readonly pool: PublishedValue;
  readonly reserved: PublishedValue;
  readonly unaccounted: PublishedValue | null;
  readonly orders: readonly { readonly order: readonly string[]; readonly probability: PublishedValue }[] | null;
  readonly players: readonly PlayerResult[];
  readonly allIns: readonly AllInResult[];
  readonly claims: readonly ClaimResult[];
}

/** The case with its defaults filled in, its lists written out and its amounts as exact strings. */
export interface CaseEcho {
  readonly id: string;
  readonly title: string | null;
  readonly source: string | null;
  readonly currency: string | null;
  readonly decimals: number;
  readonly method: Method;
  readonly players: readonly string[];
  readonly stacks: readonly string[];
  readonly payouts: readonly string[];
  readonly reserve: readonly string[];
  readonly split: Split;
  readonly unit: string | null;
  readonly agreed: readonly string[] | null;
  readonly allIns: readonly AllInEcho[];
  /** The mark of the claims' printed figures; null without claims. */
  readonly decimalMark: Mark | null;
  readonly claims: readonly ClaimEcho[];
}

export type AllInEcho = { readonly id: string | null; readonly hero: string } & (
  | { readonly villain: string; readonly chips: string; readonly risk: string | null; readonly gain: string | null }
  | { readonly fold: readonly string[]; readonly win: readonly string[]; readonly lose: readonly string[] }
);

export interface ClaimEcho {
  readonly figure: FigureName;
  readonly player?: string;
  readonly place?: number;
  readonly order?: readonly string[];
  readonly allIn?: string;
  readonly hero?: string;
  readonly villain?: string;
  readonly printed: string;
  readonly tolerance: string | null;
  readonly erratum: string | null;
}

type OptionalFigure = "payable" | "agreedGap";

export interface PlayerResult
  extends Readonly<Record<Exclude<ColumnFigure, OptionalFigure>, PublishedValue>>,
    Readonly<Record<OptionalFigure, PublishedValue | null>> {
  readonly name: string;
  readonly places: readonly PublishedValue[] | null;
}

type RatioFigure = "bubbleFactor" | "requiredEquity" | "riskPremium";

export interface AllInResult
  extends Readonly<Record<Exclude<AllInFigure, RatioFigure>, PublishedValue>>,
    Readonly<Record<RatioFigure, PublishedValue | null>> {
  readonly id: string | null;
  readonly hero: string;
  readonly villain: string | null;
}

export interface ClaimResult extends ClaimEcho {
  readonly actual: PublishedValue | null;
  readonly verdict: Verdict;
}
