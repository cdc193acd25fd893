import type { Mark } from "../numbers/amount.ts";
import { type Exact, least } from "../numbers/exact.ts";
import type { FigureName, Split } from "./figures.ts";
import type { Locate, Path } from "./problem.ts";

/** The version of case files. It is counted apart from that of bundles. */
export const CASE_FILE_FORMAT = 1;

export const METHODS = ["enumerated", "closed-form", "bounded"] as const;
export type Method = (typeof METHODS)[number];

/** One spot, checked and with its defaults filled in. Players are indexes into `players`. */
export interface Case {
  readonly id: string;
  readonly title: string | null;
  readonly source: string | null;
  readonly currency: string | null;
  readonly decimals: number;
  readonly method: Method;
  readonly players: readonly string[];
  readonly stacks: readonly Exact[];
  /** A prize for each place, 0 where a place is unpaid. */
  readonly payouts: readonly Exact[];
  /** What is held back from each place. */
  readonly reserve: readonly Exact[];
  readonly split: Split;
  /** Whether the case names its split, and so promises that `agreed` follows it. */
  readonly splitIsDeclared: boolean;
  readonly unit: Exact | null;
  readonly agreed: readonly Exact[] | null;
  readonly allIns: readonly AllIn[];
  readonly claims: readonly Claim[];
  /** The mark that the claims' printed figures are written with. */
  readonly decimalMark: Mark;
  readonly locate: Locate;
}

export type AllIn = PairAllIn | StacksAllIn;

export interface PairAllIn {
  readonly id: string | null;
  readonly hero: number;
  readonly villain: number;
  readonly chips: Exact;
  readonly potOdds: { readonly risk: Exact; readonly gain: Exact } | null;
}

export interface StacksAllIn {
  readonly id: string | null;
  readonly hero: number;
  readonly villain: null;
  readonly fold: readonly Exact[];
  readonly win: readonly Exact[];
  readonly lose: readonly Exact[];
}

/** What a claim is about. Its figure decides which keys are present. */
export interface Subject {
  readonly player?: number;
  /** From 0, for first place. */
  readonly place?: number;
  readonly order?: readonly number[];
  /** An index into the case's `allIns`. */
  readonly allIn?: number;
}

export interface Claim extends Subject {
  readonly figure: FigureName;
  readonly printed: string;
  readonly tolerance: string | null;
  readonly erratum: string | null;
  readonly reading: Reading;
  /** The declared claim that this came from. The entries of one column share it. */
  readonly declared: number;
  readonly path: Path;
}

/** What a printed figure asserts, in the figure's own terms: 0.3393 for "33.93%". */
export interface Reading {
  readonly value: Exact;
  /** One in the last printed digit; null for a fraction. */
  readonly step: Exact | null;
  readonly negative: boolean;
  readonly cutOff: boolean;
  readonly inHundredths: boolean;
  readonly tolerance: { readonly size: Exact; readonly relative: boolean } | null;
}

/** A, B, … Z, AA, AB, …, as a spreadsheet names its columns. */
export function defaultName(index: number): string {
  return (index >= 26 ? defaultName(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

/** Every ordered pair of players with chips, row by row, for the shorter stack. */
export function everyPair(stacks: readonly Exact[]): PairAllIn[] {
  const live = [...stacks.keys()].filter((player) => stacks[player].sign > 0);
  return live.flatMap((hero) =>
    live.filter((villain) => villain !== hero).map((villain) => plainAllIn(stacks, hero, villain)),
  );
}

export function plainAllIn(stacks: readonly Exact[], hero: number, villain: number): PairAllIn {
  return { id: null, hero, villain, chips: least(stacks[hero], stacks[villain]), potOdds: null };
}

/** For the shorter stack, and without pot odds: what a pair of names alone means. */
export function isPlain(allIn: AllIn, stacks: readonly Exact[]): boolean {
  return (
    allIn.villain !== null &&
    allIn.potOdds === null &&
    allIn.chips.equals(plainAllIn(stacks, allIn.hero, allIn.villain).chips)
  );
}
