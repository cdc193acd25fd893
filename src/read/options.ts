import type { DecimalMark } from "../numbers/amount.ts";

/** What a reader is told beside the bytes. */
export interface ReadOptions {
  readonly decimalMark?: DecimalMark;
  /** Which of the structures in a HoldemResources file. */
  readonly structure?: string;
  /** What the flags leave to the file, which decides what a bare list of amounts is. */
  readonly wanted?: "stacks" | "payouts";
  /** The flags say how much of a bounty is cash, so a file's bounties can be used. */
  readonly cashIsGiven?: boolean;
  /** The flags give the bounties too. */
  readonly headsAreGiven?: boolean;
  readonly hero?: string;
  readonly winChance?: string;
}

export const BOUNTIES_LEFT_OUT =
  "bounties are left out. To count them, pass --bounty-cash: 100% for a plain knockout, or usually 50% for a progressive one.";
