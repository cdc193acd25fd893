import { count, LIMITS } from "../../model/limits.ts";
import { InputError, type Locate, type Problem, refuse } from "../../model/problem.ts";
import { listed, quoted } from "../../model/wording.ts";
import { isAmount } from "../../numbers/amount.ts";
import type { Source } from "../draft.ts";
import { findHeadings, type Headings, isDoubtful } from "./headings.ts";
import { cellText, filledColumns, type Row, type Rows } from "./rows.ts";
import type { Cell, Sheet } from "./sheet.ts";
import { draftOf } from "./sheet-draft.ts";
import { sortRows } from "./sort-rows.ts";

const ROLE_NAMES = {
  stacks: "chips",
  payouts: "prizes",
  players: "names",
  agreed: "agreed amounts",
  reserve: "reserve",
};

/** The one step from rows of cells to the draft of a case, which is named after its file. */
export function sheetSource({ rows, commaSeparated, notices: earlier = [] }: Rows, name: string): Source {
  const headings =
    findHeadings(rows) ??
    refuse(`${name}:1:1`, "found no stacks. Put headings such as Player, Chips and Prize above them.");
  const heading = rows[headings.index];
  const problems: Problem[] = [];
  const notices = [...earlier];
  const where = ({ row, column }: Cell): string => {
    const title = cellText(heading, column);
    if (heading.line === 0) return `${name}:${row.line}:1: row ${row.line}`;
    return `${name}:${row.line}:${column + 1}: row ${row.line}, column ${title === "" ? column + 1 : quoted(title)}`;
  };
  const sheet: Sheet = {
    heading,
    columns: Object.fromEntries([...headings.columns].map(([role, [column]]) => [role, column])),
    refuse: (cell, message) => problems.push({ where: where(cell), path: [], message }),
    notice: (cell, message) => notices.push({ where: where(cell), path: [], message }),
  };

  const below = rows.slice(headings.index + 1);
  checkHeadings(headings, sheet);
  for (const row of below) checkWidth(row, sheet, commaSeparated === true);
  if (problems.length > 0) throw new InputError(problems);
  const body = sortRows(rows.slice(0, headings.index), below, sheet);
  if (body.players.length === 0) refuse(`${name}:${heading.line || 1}:1`, "there are no players below the headings.");
  if (body.places.length > LIMITS.players)
    refuse(`${name}:1:1`, `the sheet is past the limit of ${count(LIMITS.players)} players or places.`);
  const { draft, cells } = draftOf(body, sheet);
  if (problems.length > 0) throw new InputError(problems);

  const id = name.replace(/^.*[\\/]/, "").replace(/(?<=.)\.[a-z]+$/i, "");
  const locate: Locate = (path) => {
    const cell = cells.get(path.join()) ?? cells.get(`${path[0]},0`);
    return cell ? where(cell) : `${name}:${heading.line || 1}:1`;
  };
  return { name, drafts: [{ draft: { id, ...draft }, locate }], notices };
}

function checkHeadings({ columns, passedOver }: Headings, { heading: row, refuse, notice }: Sheet): void {
  for (const [role, [column, ...others]] of columns) {
    if (others.length > 0) {
      const titles = listed([column, ...others].map((each) => quoted(cellText(row, each))));
      refuse(
        { row, column: others[0] },
        `the columns ${titles} could each hold the ${ROLE_NAMES[role]}. Rename or remove all but one.`,
      );
    } else if (role === "reserve" && isAmount(cellText(row, column + 1))) {
      refuse({ row, column }, "this reserve stands among the headings. Give it a row of its own.");
    } else if (role !== "players" && role !== "agreed" && isDoubtful(cellText(row, column))) {
      notice({ row, column }, `this column is read as the ${ROLE_NAMES[role]}. Check that it is.`);
    }
  }
  for (const column of passedOver)
    notice({ row, column }, "this column is ignored, since another has a plainer heading.");
}

function checkWidth(row: Row, sheet: Sheet, commaSeparated: boolean): void {
  const width = (filledColumns(sheet.heading).at(-1) ?? 0) + 1;
  const last = filledColumns(row).at(-1) ?? 0;
  const inQuotes = 'If a number holds a comma, put it in quotes, as in "60,500", or leave the comma out.';
  if (last >= width) {
    const advice = commaSeparated ? inQuotes : "Give each column a heading, or remove the extra cells.";
    sheet.refuse(
      { row, column: last },
      `the row has more cells (${last + 1}) than there are headings (${width}). ${advice}`,
    );
    return;
  }
  // A number that came apart at its comma may still fit, by pushing out a blank or spilling into the notes.
  const hasSpilled =
    row.cells.length > sheet.heading.cells.length ||
    (/note|comment|remark/i.test(cellText(sheet.heading, last)) && isAmount(cellText(row, last)));
  const broken = Object.values(sheet.columns).find((column) => {
    const tail = cellText(row, column + 1);
    return (
      /^\D?\d{1,3}$/.test(cellText(row, column)) && /^\d{3}(\.\d+)?$/.test(tail) && (hasSpilled || tail[0] === "0")
    );
  });
  if (commaSeparated && broken !== undefined) {
    const parts = [cellText(row, broken), cellText(row, broken + 1)];
    sheet.refuse({ row, column: broken }, `${parts.join(",")} could be one number, or two cells. ${inQuotes}`);
  }
}
