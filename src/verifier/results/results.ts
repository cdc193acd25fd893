import type { Format } from "../formats/format.ts";
import { type Report, Unchecked } from "../report.ts";
import { checkCase } from "./case.ts";
import { listOf, orNull, text } from "./fields.ts";
import { type Input, readInput } from "./input.ts";
import { Node } from "./node.ts";

export const RESULTS = "out/results.json";
const MOST_CASES = 20_000;

export function parseResults(json: string, report: Report): Node {
  let keys = 0;
  const countKeys = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    if (!Array.isArray(value)) keys += Object.keys(value).length;
    if ("display" in value) report.published++;
    for (const inner of Object.values(value)) countKeys(inner);
  };
  const root = new Node(JSON.parse(json), `${RESULTS}#`, report);
  countKeys(root.found);
  // A key given twice would show a reader one value and JSON.parse another.
  if (keys !== colonsOutsideStrings(json)) report.add("duplicate-field", RESULTS, "an object holds the same key twice");
  return root;
}

function colonsOutsideStrings(json: string): number {
  let colons = 0;
  for (let at = 0, inString = false; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === 0x5c) at++;
    else if (code === 0x22) inString = !inString;
    else if (code === 0x3a && !inString) colons++;
  }
  return colons;
}

/** The keys above `cases`. The manifest's check reads `sources` and `pinned`. */
export function checkHead(root: Node, { flags }: Format): void {
  root.keys(["format", "title", ...(flags ? ["flags"] : []), "sources", "pinned", "cases"]);
  orNull(root.at("title"), text);
  if (flags === null) return;
  const recorded = root.at("flags");
  recorded.keys(flags);
  for (const flag of flags.map((name) => recorded.at(name))) {
    if (flag.found !== undefined && typeof flag.found !== "string") flag.differs("text, as it was typed");
  }
  const ladder = recorded.at("payoutsFrom");
  const sources = listOf(root.at("sources"), 1, 1_000_000, (source) => source.at("path").found);
  if (ladder.found !== undefined && !sources.includes(ladder.found))
    ladder.differs("one of the sources", "source-mismatch");
}

/** Rebuilds each case in turn. Returns their inputs, if every one could be rebuilt. */
export function checkCases(root: Node, format: Format, report: Report): Input[] | undefined {
  const list = root.at("cases");
  if (Array.isArray(list.found) && list.found.length === 0)
    throw new Unchecked("no-cases", list.where, "the bundle holds no case");
  const ids = new Set<string>();
  const inputs = listOf(list, 1, MOST_CASES, (entry) =>
    report.attempt(entry.where, () => {
      const input = readInput(entry.at("input"), format);
      checkCase(entry, input, format);
      if (ids.has(input.id)) report.add("duplicate-id", entry.at("id").where, "an earlier case has this id");
      ids.add(input.id);
      report.checked.cases++;
      return input;
    }),
  );
  return inputs.every((input) => input !== undefined) ? inputs : undefined;
}
