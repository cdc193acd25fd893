import { checkAllIns } from "./all-ins.ts";
import { checkClaims, type Solved } from "./claims.ts";
import { listOf, orNull, readInput, text } from "./input.ts";
import { Node } from "./node.ts";
import { checkOrders } from "./orders.ts";
import { checkPlayers } from "./players.ts";
import { prizesOf } from "./prizes.ts";
import { exact } from "./range.ts";
import { fixed, type Q, sub, total } from "./rational.ts";
import { type Report, Unchecked } from "./report.ts";

export const RESULTS = "out/results.json";
const MOST_CASES = 20_000;

/** Parses the file, and checks that its format is one that this verifier knows. */
export function readResults(json: string, report: Report): Node {
  let keys = 0;
  const countKeys = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    if (!Array.isArray(value)) keys += Object.keys(value).length;
    for (const inner of Object.values(value)) countKeys(inner);
  };
  const root = new Node(JSON.parse(json), `${RESULTS}#`, report);
  countKeys(root.found);
  // A key given twice would show a reader one value and JSON.parse another.
  if (keys !== colonsOutsideStrings(json)) report.add("duplicate-field", RESULTS, "an object holds the same key twice");
  if (root.at("format").found !== 1)
    root.at("format").refuse("format 1 (a later release may know this one)", "unknown-format");
  root.keys(["format", "title", "sources", "pinned", "cases"]);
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

export function titleOf(root: Node): string | null {
  return orNull(root.at("title"), text);
}

/** Rebuilds each case in turn. Returns whether every one could be. */
export function checkCases(root: Node, report: Report, use: (solved: Solved) => void): boolean {
  const list = root.at("cases");
  if (Array.isArray(list.found) && list.found.length === 0)
    throw new Unchecked("no-cases", list.where, "the bundle holds no case");
  const ids = new Set<string>();
  const outcomes = listOf(list, 1, MOST_CASES, (entry) =>
    report.attempt(entry.where, () => {
      const solved = checkCase(entry);
      if (ids.has(solved.input.id)) report.add("duplicate-id", entry.at("id").where, "an earlier case has this id");
      ids.add(solved.input.id);
      report.checked.cases++;
      use(solved);
      return true;
    }),
  );
  return outcomes.every(Boolean);
}

function checkCase(entry: Node): Solved {
  const input = readInput(entry.at("input"));
  const money = (value: Q): string => fixed(value, input.decimals);
  const [pool, reserved] = [total(input.payouts), total(input.reserve)];
  entry.keys(["id", "method", "input", "pool", "reserved", "unaccounted", "orders", "players", "allIns", "claims"]);
  entry.at("id").is(input.id);
  entry.at("method").is(input.method);
  entry.at("pool").value(exact(pool), money);
  entry.at("reserved").value(exact(reserved), money);
  entry.at("unaccounted").valueOrNull(input.agreed && exact(sub(sub(pool, reserved), total(input.agreed))), money);
  checkOrders(entry.at("orders"), input);

  const prizes = prizesOf(input.stacks, input, input.names.length);
  const players = checkPlayers(entry.at("players"), input, prizes, money);
  const solved = { input, money, players, allIns: checkAllIns(entry.at("allIns"), input, players, money) };
  checkClaims(entry, solved, prizes);
  return solved;
}
