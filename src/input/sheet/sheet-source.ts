import { LIMITS } from "../../model/limits.ts";
import { InputError, type Locate, type Problem, refuse } from "../../model/problem.ts";
import { count, quoted } from "../../model/wording.ts";
import type { Source } from "../draft.ts";
import { findHeadings } from "./headings.ts";
import { cellText, type Rows } from "./rows.ts";
import type { Cell, Sheet } from "./sheet.ts";
import { draftOf } from "./sheet-draft.ts";
import { sortRows } from "./sort-rows.ts";
import { checkHeadings, checkNames, checkWidth, noticeIgnoredAmounts } from "./table-checks.ts";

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
  checkNames(body.players, sheet, commaSeparated === true);
  noticeIgnoredAmounts(body.players[0], headings, sheet);
  const { draft, cells } = draftOf(body, sheet);
  if (problems.length > 0) throw new InputError(problems);

  const id = name.replace(/^.*[\\/]/, "").replace(/(?<=.)\.[a-z]+$/i, "");
  const locate: Locate = (path) => {
    const cell = cells.get(path.join()) ?? cells.get(`${path[0]},0`);
    return cell ? where(cell) : `${name}:${heading.line || 1}:1`;
  };
  return { name, drafts: [{ draft: { id, ...draft }, locate }], notices };
}
