import * as z from "zod/mini";
import type { Locate, Path, Problem } from "../model/problem.ts";
import { quoted } from "../model/wording.ts";
import { type Draft, isWritten, type LocatedDraft, textOf } from "./draft.ts";
import { caseSchema, fileSchema, knownKeys } from "./schema.ts";
import { nearest, suggestion } from "./suggest.ts";

/** Checks data against the schema, and keeps every key that passes so that later checks can run too. */

type Head = Pick<Draft, "title" | "decimalMark"> & {
  readonly format?: Draft["decimals"];
  readonly pin?: Draft["players"];
  readonly cases?: readonly unknown[] | null;
};

/** Other people's words for our keys. */
const SYNONYMS: Readonly<Record<string, string>> = {
  chips: "stacks",
  prizes: "payouts",
  names: "players",
  name: "id",
  deal: "agreed",
  pool: "prizePool",
  value: "printed",
};

const headSchema = fileSchema(z.unknown());

export function checkHead(data: unknown, locate: Locate, problems: Problem[]): Head {
  return checkShape(headSchema, "file", data, locate, problems).kept;
}

export function checkCase(data: unknown, locate: Locate, problems: Problem[]): LocatedDraft {
  const { kept, refused } = checkShape(caseSchema, "case", data, locate, problems);
  return { draft: kept, locate, refused };
}

function checkShape(
  schema: z.ZodMiniType,
  top: "file" | "case",
  data: unknown,
  locate: Locate,
  problems: Problem[],
): { kept: object; refused: Set<string> } {
  const refused = new Set<string>();
  const result = schema.safeParse(data);
  if (result.success) return { kept: data as object, refused };

  const issues = result.error.issues.flatMap((issue) => deepest(issue, []));
  const misspelt = new Set<string>();
  const report = (path: Path, message: string): void => {
    problems.push({ where: locate(path), path, message });
    refused.add(String(path[0]));
  };
  for (const { issue, path } of issues) {
    if (issue.code !== "unrecognized_keys") continue;
    const known = knownKeys(path.length === 0 ? top : (path[0] as "allIns" | "claims"));
    for (const key of issue.keys) {
      const synonym = Object.hasOwn(SYNONYMS, key.toLowerCase()) ? SYNONYMS[key.toLowerCase()] : key;
      const meant = nearest(synonym, known);
      const misplaced = top === "file" && meant === undefined && knownKeys("case").includes(key);
      const advice = misplaced ? 'It belongs in a case, listed under "cases:".' : suggestion(meant ?? key, known);
      problems.push({ where: locate([...path, key, KEY]), path, message: `unknown key ${quoted(key)}. ${advice}` });
      refused.add(String(path[0] ?? key));
      if (meant !== undefined) misspelt.add([...path, meant].join());
      if (meant !== undefined && path.length === 0) refused.add(meant);
    }
  }
  for (const { issue, path } of issues) {
    if (issue.code === "unrecognized_keys" || misspelt.has(path.join())) continue;
    const found = path.reduce<unknown>((value, key) => (value as Record<string, unknown>)[key], data);
    // Flags may still fill these in.
    if (found === undefined && (path[0] === "stacks" || path[0] === "payouts")) continue;
    const likely =
      issue.code === "invalid_value" && isWritten(found) && nearest(textOf(found), issue.values.map(String));
    if (found === undefined && path.length > 0) report(path, `is missing. Add ${issue.message}.`);
    else if (likely) report(path, `found ${describe(found)}. Did you mean ${quoted(likely)}?`);
    else report(path, `found ${describe(found)}, but wanted ${issue.message}.`);
  }
  const isMapping = !issues.some(({ issue, path }) => path.length === 0 && issue.code === "invalid_type");
  if (!isMapping) return { kept: {}, refused: new Set(knownKeys(top)) };
  return { kept: Object.fromEntries(Object.entries(data as object).filter(([key]) => !refused.has(key))), refused };
}

/** Ends a path to ask where its last key stands, not its value. */
export const KEY = -1;

/** In a union, the branch of the right type knows best what is wrong. */
function deepest(issue: z.core.$ZodIssue, above: Path): { issue: z.core.$ZodIssue; path: Path }[] {
  const path = [...above, ...(issue.path as Path)];
  if (issue.code !== "invalid_union") return [{ issue, path }];
  const branch = issue.errors.find((issues) => issues.every((inner) => inner.path.length > 0));
  return branch ? branch.flatMap((inner) => deepest(inner, path)) : [{ issue, path }];
}

function describe(value: unknown): string {
  if (isWritten(value)) return quoted(textOf(value));
  if (value === null || value === undefined) return "nothing";
  return Array.isArray(value) ? "a list" : typeof value === "object" ? "keys and values" : String(value);
}
