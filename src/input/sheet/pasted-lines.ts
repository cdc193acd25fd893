import { LIMITS } from "../../model/limits.ts";
import { InputError, type Problem, refuse } from "../../model/problem.ts";
import { listed, quoted } from "../../model/wording.ts";
import { isAmount } from "../../numbers/amount.ts";
import type { Row, Rows } from "./rows.ts";

/** Text without headings. It gets the headings that it lacks, and is then a sheet like any other. */

const HEADINGS: Row = { line: 0, cells: ["Player", "Chips"] };
const ADD_HEADINGS = "Put a row of headings above, such as Player,Chips,Prize.";

const SEAT = /^\s*seat \d+:/i;
const SEAT_WITH_STACK =
  /^\s*seat \d+: (.+) \( ?([^()]*?\d[^()]*?)(?: in chips| chips)?(?:, [^()]*)? ?\)[^()]*(?:\([^()\d]*\))?\s*$/i;
const ACTION = /^\s*\*\*|\bposts\b/i;

export function isHandHistory(lines: readonly string[]): boolean {
  return (
    lines.some((line) => SEAT.test(line)) && lines.some((line) => ACTION.test(line) || /\d in chips\b/i.test(line))
  );
}

export function handHistoryRows(lines: readonly string[], name: string): Rows {
  const first = lines.findIndex((line) => SEAT.test(line));
  const action = lines.findIndex((line, index) => index > first && !SEAT.test(line) && ACTION.test(line));
  const end = action < 0 ? lines.length : action;
  const again = lines.findIndex(
    (line, index) => index > end && (/\bhand #/i.test(line) || (SEAT.test(line) && / in chips\b/i.test(line))),
  );
  if (again >= 0)
    refuse(`${name}:${again + 1}:1`, "a second hand starts here. Keep only the hand whose stacks you want.");
  const rows = lines.slice(0, end).flatMap((line, index): Row[] => {
    if (!SEAT.test(line)) return [];
    const seat =
      SEAT_WITH_STACK.exec(line) ??
      refuse(`${name}:${index + 1}:1`, 'this seat has no stack. Write it as in "Seat 2: A (1500 in chips)".');
    return [{ line: index + 1, cells: [seat[1], seat[2]] }];
  });
  const message = "this is a hand history, so these are the stacks from before the hand, and from this table only.";
  return { rows: [HEADINGS, ...rows], notices: [{ where: `${name}:${first + 1}:1`, path: [], message }] };
}

const RANK =
  /^(?:seat ?\d+[:.)]?|#?\d+[.):]|#\d+|\d+(?:st|nd|rd|th)[.:)]?|[-*•])\s+(?=\S)|^\d+\s*[\t;|,]\s*(?=[^\d\s])/i;
const SEPARATOR = /\s+[-–—]\s+|\s*[:=\t;|]\s*|\s{2,}|,\s+|,(?=")/g;
const TITLE_WORDS = /\b(day|event|level|flight|final|table|round|chip counts?)\b/i;

interface Line {
  readonly line: number;
  readonly text: string;
  readonly ranked: boolean;
  /** The ways to split the line into a name and a stack. */
  readonly splits: readonly (readonly [string, string])[];
}

export function lineRows(texts: readonly string[], name: string): Rows {
  const plain = texts.map((text) => text.trim());
  const isCsv = plain.some((text) => /^[^,]*[^\d,],\d|^[^,]*,\d{4}/.test(text));
  const lines = plain.flatMap((text, index): Line[] => {
    const rest = text.replace(RANK, "");
    return /^[\s,;|]*$/.test(text)
      ? []
      : [{ line: index + 1, text, ranked: rest !== text, splits: splitsOf(rest, isCsv) }];
  });
  const at = ({ line }: Line, message: string): Problem => ({
    where: `${name}:${line}:1`,
    path: [],
    message: `row ${line}: ${message}`,
  });
  const start = lines.findIndex((line) => line.splits.length > 0 || line.ranked);
  if (start < 0)
    refuse(
      `${name}:${lines[0]?.line ?? 1}:1`,
      `found no headings, and no line with a name and a stack. ${ADD_HEADINGS}`,
    );
  const players = lines.slice(start);
  const stems = new Set(players.map(({ splits }) => /^(.*\S)\s+\d+$/.exec(splits[0]?.[0] ?? "")?.[1]));
  const allEndInNumbers = !stems.has(undefined) && stems.size > 1;

  const problems = players.slice(0, LIMITS.players + 1).flatMap((line): Problem[] => {
    if (line.splits.length === 0)
      return [at(line, `${quoted(line.text)} is not a name followed by a stack. Correct it, or remove the line.`)];
    if (line.splits.length > 1) {
      const ways = line.splits.map(([player, stack]) =>
        player === "" ? `a stack of ${stack}` : `${quoted(player)} with ${stack}`,
      );
      return [
        at(line, `this could be ${listed(ways, "or")}. Put a colon after the name, or write the stack without spaces.`),
      ];
    }
    const [player, stack] = line.splits[0];
    const moreCells = /[\t;|]|,\s*\d/.test(player) || (isCsv && stack.includes(",") && !line.text.includes('"'));
    const moreNumbers = /\s\p{Sc}?(\d[\d.,]{2,}|[\d.]+[km])$/iu.test(player) || allEndInNumbers;
    return moreCells || moreNumbers
      ? [at(line, `${quoted(line.text)} may hold more than a name and a stack. ${ADD_HEADINGS}`)]
      : [];
  });
  if (problems.length === 0 && mayBeTitle(players)) {
    problems.push(
      at(
        players[0],
        `${quoted(players[0].text)} could be a title, or a player. Remove a title, or put the headings Player,Chips above the players.`,
      ),
    );
  }
  if (problems.length > 0) throw new InputError(problems);

  const named = players.some(({ splits }) => splits[0][0] !== "");
  const rows = players.slice(0, LIMITS.players + 1).map(({ line, splits }) => ({ line, cells: splits[0] }));
  return {
    rows: [named ? HEADINGS : { line: 0, cells: ["", "Chips"] }, ...rows],
    notices: lines
      .slice(0, start)
      .map((line) => at(line, `${quoted(line.text)} has no stack, and is read as a title.`)),
  };
}

/** A first line such as "Day 2" reads as a player. It is suspect when it stands apart from the rest. */
function mayBeTitle([first, ...rest]: readonly Line[]): boolean {
  if (rest.length < 2) return false;
  const restTogether = rest[rest.length - 1].line - rest[0].line === rest.length - 1;
  const titleLike = (line: Line): boolean => TITLE_WORDS.test(line.splits[0][0]) && /^\d{1,4}$/.test(line.splits[0][1]);
  return (
    (restTogether && rest[0].line > first.line + 1) ||
    (!first.ranked && rest.every((line) => line.ranked)) ||
    (titleLike(first) && !titleLike(rest[0]))
  );
}

function splitsOf(line: string, isCsv: boolean): [string, string][] {
  if (line.length > 2 * LIMITS.nameLength) return [];
  const text = line.replace(/(?<=\d\S*(?: \S+)?)\s*\([^()]*\)$/, "").replace(/[\s,;|]+$/, "");
  const unquoted = (cell: string): string => cell.trim().replace(/^"(.*)"$/, "$1");
  // A stack starts with a digit or a sign, because "Bob 500" and "Ron 500" are amounts too.
  const isStack = (cell: string): boolean => /^([-−~≈]|\p{Sc} ?)?\d/u.test(cell) && isAmount(cell);
  const at = (separator: RegExp): [string, string][] =>
    [...text.matchAll(separator)]
      .map((match): [string, string] => [
        unquoted(text.slice(0, match.index)),
        unquoted(text.slice(match.index + match[0].length)),
      ])
      .filter(([player, stack]) => player !== "" && isStack(stack));

  const marked = [...at(SEPARATOR), ...(isCsv ? at(/,/g) : [])];
  if (marked.length > 0) return marked.slice(0, 1);
  const alone: [string, string][] = isStack(text) ? [["", text]] : [];
  const spaced = [...alone, ...at(/ /g).filter(([player, stack]) => !/\p{Sc}$/u.test(player) && !/^0\d/.test(stack))];
  return spaced.length > 0 ? spaced : at(/,/g).slice(0, 1);
}
