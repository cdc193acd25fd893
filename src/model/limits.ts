import { grouped } from "../numbers/display.ts";

/** docs/limits.md lists these, with the limit on digits in numbers/amount.ts. */
export const LIMITS = {
  fileBytes: 20_000_000,
  unzippedBytes: 50_000_000,
  sheetCells: 1_000_000,
  sheetRows: 100_000,
  fileTokens: 1_500_000,
  nesting: 32,
  textLength: 10_000,
  nameLength: 200,
  cases: 20_000,
  players: 20_000,
  exactPlayers: 12,
  enumeratedPlayers: 8,
  decimals: 20,
  denominatorDigits: 300,
  fractionDigits: 50_000,
  allIns: 10_000,
  allInsTimesPlayers: 250_000,
  boundedWork: 2_000_000_000,
  resultBytes: 150_000_000,
  problems: 100,
} as const;

export function count(whole: number): string {
  return grouped(String(whole));
}

export function megabytes(bytes: number): string {
  return `${count(Math.round(bytes / 1e6))} MB`;
}
