import { InputError, refuse } from "../model/problem.ts";
import type { Exact } from "../numbers/exact.ts";
import { buildStacks } from "./build-case.ts";
import { buildPayouts, readLadder } from "./build-ladders.ts";
import { settleMark } from "./decimal-mark.ts";
import { isWritten, type Written } from "./draft.ts";
import { fromValues } from "./from-values.ts";
import { type Findings, Reader } from "./reader.ts";

/** Stacks and payouts with no case around them, under the same rules. */
export function readBareLists(stacks: unknown, payouts: unknown): { stacks: Exact[]; payouts: Exact[] } {
  const draft = { stacks: listOf(stacks, "stacks"), payouts: listOf(payouts, "payouts") };
  const findings: Findings = { problems: [], notices: [] };
  const locate = (): string => "";
  const read = new Reader(locate, settleMark([{ draft, locate }], findings.problems), findings);
  const chips = buildStacks(draft.stacks, read);
  const entries = readLadder(draft.payouts, "payouts", read);
  const prizes = entries && buildPayouts(entries, null, chips?.length, read);
  if (!chips || !prizes || findings.problems.length > 0) throw new InputError(findings.problems);
  return { stacks: chips, payouts: prizes };
}

function listOf(value: unknown, key: string): Written[] {
  const list = fromValues(value, [key]);
  if (!Array.isArray(list)) refuse("", "wanted a list of amounts.", [key]);
  const wrong = list.findIndex((item) => !isWritten(item));
  if (wrong >= 0)
    refuse("", `entry ${wrong + 1} is not an amount. Pass a number, a string, a BigInt or a Fraction.`, [key, wrong]);
  return list;
}
