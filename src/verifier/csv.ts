import { showOf } from "./all-ins.ts";
import type { Solved } from "./claims.ts";
import { COLUMNS } from "./players.ts";
import { displayOf } from "./range.ts";
import { decimalsOf, fixed } from "./rational.ts";
import { type Report, Unchecked, visible } from "./report.ts";

export const CSV = "out/casebook.csv";

/** The rows that a case must have. The last cell is its method. */
export function rowsOf({ input, players, money }: Solved): string[][] {
  const guarded = (text: string): string => visible(text, /[^\P{Cc}\t\n\r]/gu).replace(/^[=+\-@＝＋－＠]/, "'$&");
  return players.map((figures, player) => [
    guarded(input.id),
    guarded(input.names[player]),
    fixed(input.stacks[player], decimalsOf(input.stacks[player]) ?? 10),
    ...COLUMNS.map((figure) => (figures[figure] ? displayOf(figures[figure], showOf(figure, money)) : "")),
    input.method,
  ]);
}

export function checkCsv(text: string, rows: readonly string[][], report: Report): void {
  const withMethod = rows.some((row) => row.at(-1) === "bounded");
  const heading = ["case", "player", "stack", ...COLUMNS, "method"];
  const wanted = [heading, ...rows].map((row) => (withMethod ? row : row.slice(0, -1)));
  let count = 0;
  for (const row of parse(text)) {
    const right = wanted[count++];
    if (right === undefined) continue;
    if (row.length !== right.length) report.differs("wrong-csv", `${CSV}:${count} (cells)`, right.length, row.length);
    right.forEach((cell, column) => {
      if (column < row.length && row[column] !== cell)
        report.differs("wrong-csv", `${CSV}:${count} (${heading[column]})`, cell, row[column]);
    });
  }
  if (count !== wanted.length) report.differs("wrong-csv", `${CSV} (rows)`, wanted.length, count);
}

/** RFC 4180, with nothing forgiven. */
function* parse(text: string): Generator<string[]> {
  const cell = /(?:"([^"]*(?:""[^"]*)*)"|([^",\r\n]*))(,|\r?\n)/y;
  let row: string[] = [];
  while (cell.lastIndex < text.length || row.length > 0) {
    const at = cell.lastIndex;
    const match = cell.exec(text);
    if (match === null)
      throw new Unchecked("wrong-csv", CSV, `is cut short, or is not well-formed at character ${at + 1}`);
    row.push(match[1]?.replaceAll('""', '"') ?? match[2]);
    if (match[3] === ",") continue;
    yield row;
    row = [];
  }
}
