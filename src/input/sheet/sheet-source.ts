import { count, LIMITS } from "../../model/limits.ts";
import { InputError, type Locate, type Problem, refuse } from "../../model/problem.ts";
import { listed, quoted } from "../../model/wording.ts";
import { isAmount } from "../../numbers/amount.ts";
import { type Draft, Marked, type Source, TOTALLED, type Totalled, textOf, type Written } from "../draft.ts";
import { findHeadings, type Role, unitOfHeading } from "./headings.ts";
import { labelOf } from "./row-labels.ts";
import { cellText, filledColumns, type Row, type Rows } from "./rows.ts";

/** The one step from rows of cells to the draft of a case. */

interface Cell {
  readonly row: Row;
  readonly column: number;
}

interface Sheet {
  readonly heading: Row;
  readonly columns: Partial<Record<Role, number>>;
  readonly where: (cell: Cell) => string;
  readonly refuse: (cell: Cell, message: string) => void;
  readonly notice: (cell: Cell, message: string) => void;
}

interface Body {
  readonly players: Row[];
  /** The players' rows, then any that only carry the ladder further. */
  readonly places: Row[];
  readonly totals: Row[];
  readonly reserves: Cell[];
}

const NOTHING = /^(|[-–—])$/;

export function sheetSource({ rows, commaSeparated, notices: earlier = [] }: Rows, name: string): Source {
  const headings =
    findHeadings(rows) ??
    refuse(`${name}:1:1`, "found no stacks. Put headings such as Player, Chips and Prize above them.");
  const heading = rows[headings.index];
  const problems: Problem[] = [];
  const notices = [...earlier];
  const where = ({ row, column }: Cell): string => {
    const title = cellText(heading, column);
    const place =
      heading.line === 0
        ? `1: row ${row.line}`
        : `${column + 1}: row ${row.line}, column ${title === "" ? column + 1 : quoted(title)}`;
    return `${name}:${row.line}:${place}`;
  };
  const sheet: Sheet = {
    heading,
    columns: Object.fromEntries([...headings.columns].map(([role, [column]]) => [role, column])),
    where,
    refuse: (cell, message) => problems.push({ where: where(cell), path: [], message }),
    notice: (cell, message) => notices.push({ where: where(cell), path: [], message }),
  };
  for (const [role, columns] of headings.columns) {
    if (columns.length === 1) continue;
    const titles = listed(columns.map((column) => quoted(cellText(heading, column))));
    const what = { stacks: "chips", payouts: "prizes", players: "names", agreed: "agreed amounts", reserve: "reserve" }[
      role
    ];
    sheet.refuse(
      { row: heading, column: columns[1] },
      `the columns ${titles} could each hold the ${what}. Rename or remove all but one.`,
    );
  }
  for (const column of headings.passedOver)
    sheet.notice({ row: heading, column }, "is ignored, since another column has a plainer heading.");

  const below = rows.slice(headings.index + 1);
  for (const row of below) checkWidth(row, sheet, commaSeparated === true);
  if (problems.length > 0) throw new InputError(problems);
  const body = sortRows(below, sheet);
  for (const row of rows.slice(0, headings.index)) readRowAbove(row, sheet, body);
  if (body.players.length === 0) refuse(`${name}:${heading.line}:1`, "there are headings, but no players below them.");
  if (body.places.length > LIMITS.players)
    refuse(`${name}:1:1`, `the sheet is past the limit of ${count(LIMITS.players)} players or places.`);

  const id = name.replace(/^.*[\\/]/, "").replace(/(?<=.)\.[a-z]+$/i, "");
  const { draft, cells } = draftOf(body, sheet);
  if (problems.length > 0) throw new InputError(problems);
  const locate: Locate = (path) => {
    const cell = cells.get(path.join()) ?? cells.get(`${path[0]},0`);
    return cell ? where(cell) : `${name}:${heading.line || 1}:1`;
  };
  return { name, drafts: [{ draft: { id, ...draft }, locate }], notices };
}

function checkWidth(row: Row, sheet: Sheet, commaSeparated: boolean): void {
  const width = (filledColumns(sheet.heading).at(-1) ?? 0) + 1;
  const beyond = filledColumns(row).find((column) => column >= width);
  // Spare empty cells are harmless, unless a number that came apart has pushed them out.
  const cameApart =
    commaSeparated &&
    row.cells.length > sheet.heading.cells.length &&
    /(^|,)\D?\d{1,3},\d{3}(\D|$)/.test(row.cells.join());
  if (beyond === undefined && !cameApart) return;
  const advice = commaSeparated
    ? 'If a number holds a comma, put it in quotes, as in "60,500", or leave the comma out.'
    : "Give each column a heading, or remove the extra cells.";
  const found = beyond === undefined ? row.cells.length : (filledColumns(row).at(-1) ?? 0) + 1;
  sheet.refuse(
    { row, column: beyond ?? width },
    `the row has more cells (${found}) than there are headings (${width}). ${advice}`,
  );
}

function sortRows(rows: readonly Row[], sheet: Sheet): Body {
  const { columns, heading } = sheet;
  const body: Body = { players: [], places: [], totals: [], reserves: [] };
  let afterBreak = false;
  for (const row of rows) {
    const filled = filledColumns(row);
    const has = (role: Role): boolean => !NOTHING.test(cellText(row, columns[role]));
    const first = { row, column: filled[0] };
    const label = labelOf(row, columns.players);
    if (filled.length === 0) {
      afterBreak ||= body.players.length > 0;
    } else if (label === "total") {
      body.totals.push(row);
      afterBreak = true;
    } else if (label === "reserve") {
      readReserveRow(row, sheet, body);
    } else if (filled.every((column) => cellText(row, column) === cellText(heading, column))) {
      sheet.refuse(
        first,
        "the headings appear again, so this may be a second table. Keep one table, with one row of headings.",
      );
    } else if (label === "average" || (!TOTALLED.some(has) && isNote(row, columns.players, afterBreak))) {
      sheet.notice(first, `${quoted(cellText(row, filled[0]))} is not a player, and is left out.`);
    } else {
      const ladderOnly = !has("players") && !has("stacks") && !has("agreed") && (has("payouts") || has("reserve"));
      if (!ladderOnly && body.players.length < body.places.length) {
        const row = body.places[body.players.length];
        sheet.refuse(
          { row, column: columns.stacks ?? 0 },
          "this row has a prize but no player or stack. Fill them in, or move the row to the end.",
        );
        body.players.push(row);
      }
      if (!ladderOnly && columns.stacks !== undefined && cellText(row, columns.stacks) === "") {
        const advice = "Fill in the stack. If this row is not a player, label it Reserve or Total, or remove it.";
        sheet.refuse({ row, column: columns.stacks }, `the stack is blank. ${advice}`);
      }
      if (!ladderOnly) body.players.push(row);
      body.places.push(row);
    }
  }
  return body;
}

/** A remark under the table, as opposed to a player whose stack was left blank. */
function isNote(row: Row, players: number | undefined, afterBreak: boolean): boolean {
  const name = cellText(row, players);
  return (
    (players !== undefined && name === "") || /^(#|\/\/)/.test(name) || (afterBreak && /^\*|:|\S\s+\S+\s+\S/.test(name))
  );
}

function readReserveRow(row: Row, sheet: Sheet, body: Body): void {
  const filled = filledColumns(row).filter(
    (column) => /\d/.test(cellText(row, column)) && !/\b1st\b/i.test(cellText(row, column)),
  );
  const inMoney = filled.filter((column) => column !== sheet.columns.stacks);
  const known = inMoney.filter((column) => Object.values(sheet.columns).includes(column));
  const [column, ...others] = [known, inMoney, filled].find((found) => found.length > 0) ?? [];
  const isPlayer = inMoney.length > 0 && isAmount(cellText(row, sheet.columns.stacks)) && row.line > sheet.heading.line;
  if (column === undefined)
    sheet.refuse(
      { row, column: filledColumns(row)[0] },
      "the reserve row has no amount. Fill it in, or remove the row.",
    );
  else if (isPlayer || others.some((other) => cellText(row, other) !== cellText(row, column))) {
    sheet.refuse({ row, column }, "the reserve row holds more than one amount. Keep the one that is left to play for.");
  } else body.reserves.push({ row, column });
}

/** Above the headings stand titles, and now and then the reserve. */
function readRowAbove(row: Row, sheet: Sheet, body: Body): void {
  const filled = filledColumns(row);
  const hasAmount = filled.some((column) => isAmount(cellText(row, column)));
  if (hasAmount && labelOf(row, undefined) === "reserve") readReserveRow(row, sheet, body);
  else if (
    hasAmount ||
    filled.some((column) => /(reserve|play for)\D*\d|\d.*(reserve|play for)/i.test(cellText(row, column)))
  ) {
    sheet.notice(
      { row, column: filled[0] },
      `${quoted(cellText(row, filled[0]))} stands above the headings, and is left out.`,
    );
  }
}

function draftOf(body: Body, sheet: Sheet): { draft: Draft; cells: Map<string, Cell> } {
  const { columns, heading } = sheet;
  const cells = new Map<string, Cell>();
  const read = (path: string, cell: Cell, withUnit: boolean): Written => {
    cells.set(path, cell);
    const written = cell.row.cells[cell.column] ?? "";
    const bare = cellText(cell.row, cell.column);
    const text = withUnit && /\d$/.test(bare) ? bare + unitOfHeading(cellText(heading, cell.column)) : bare;
    return written instanceof Marked ? new Marked(text) : text;
  };
  const list = (role: Role, rows: readonly Row[]): Written[] | undefined => {
    const column = columns[role];
    if (column === undefined) return undefined;
    const used = rows.findLastIndex((row) => !NOTHING.test(cellText(row, column))) + 1;
    if (used === 0 && role !== "stacks") return undefined;
    const unit = role === "players" ? "" : unitOfHeading(cellText(heading, column));
    if (unit) sheet.notice({ row: heading, column }, `the heading gives a unit, so a bare 12 is read as 12${unit}.`);
    const isLadder = role === "payouts" || role === "reserve";
    return (isLadder ? rows.slice(0, used) : rows).map((row, index) => {
      const written = read(`${role},${index}`, { row, column }, role !== "players");
      return role === "reserve" && NOTHING.test(textOf(written)) ? "0" : written;
    });
  };

  const reserve = list("reserve", body.places) ?? [];
  for (const cell of body.reserves) {
    const written = read("reserve,0", cell, cell.row.line > heading.line && cell.column !== columns.stacks);
    const already = textOf(reserve[0] ?? "0");
    if (already !== "0" && (already !== textOf(written) || body.reserves.length > 1)) {
      sheet.refuse(cell, `first place's reserve is given twice, as ${already} and ${textOf(written)}. Keep one.`);
    }
    reserve[0] = written;
  }
  const totals = body.totals.map((row, index) => {
    const stated = TOTALLED.flatMap((role): [Totalled, Written][] => {
      const column = columns[role];
      return column !== undefined && /\d/.test(cellText(row, column))
        ? [[role, read(`totals,${index},${role}`, { row, column }, true)]]
        : [];
    });
    return Object.fromEntries(stated);
  });
  const [players, stacks, agreed] = (["players", "stacks", "agreed"] as const).map((role) => list(role, body.players));
  return { draft: { players, stacks, agreed, payouts: list("payouts", body.places), reserve, totals }, cells };
}
