import { strToU8, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { InputError, refuse } from "../../model/problem.ts";
import { quoted } from "../../model/wording.ts";
import { Marked, type Written } from "../draft.ts";
import { findHeadings } from "./headings.ts";
import { checkSheetSize, type Row, type Rows } from "./rows.ts";
import { unzipParts } from "./unzip.ts";

/** Ends the text of a number that the sheet shows as a percentage. */
const PERCENT = "%";

/** The rows of the first sheet that has headings. */
export async function workbookRows(bytes: Uint8Array, name: string): Promise<Rows> {
  const sheets = await readSheets(bytes, name);
  const tables = sheets.filter(({ rows }) => findHeadings(rows) !== null);
  if (tables.length === 0) {
    refuse(`${name}:1:1`, "no sheet has headings. Put headings such as Player, Chips and Prize above the table.");
  }
  const message = `more than one sheet has a table. Only the first, ${quoted(tables[0].title)}, is read.`;
  return { rows: tables[0].rows, notices: tables.length > 1 ? [{ where: `${name}:1:1`, path: [], message }] : [] };
}

async function readSheets(bytes: Uint8Array, name: string): Promise<{ title: string; rows: Row[] }[]> {
  try {
    const parts = unzipParts(bytes, name);
    const percentStyles = percentStylesOf(parts["xl/styles.xml"] ?? "");
    const size = { cells: 0 };
    const files = Object.entries(parts).map(([path, xml]) => [
      path,
      strToU8(/<(\w+:)?sheetData\b/.test(xml) ? asShown(withinLimits(xml, size, name), percentStyles) : xml),
    ]);
    const archive = zipSync(Object.fromEntries(files), { level: 0 }).slice().buffer;
    const sheets = await readXlsxFile(archive, { parseNumber: numberCell });
    return sheets.map(({ sheet, data }) => ({
      title: sheet,
      rows: data.map((cells, index) => ({ line: index + 1, cells: cells.map(cellOf) })),
    }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse(
      `${name}:1:1`,
      "this workbook is damaged, or is not an xlsx file. Open it and save it again, as xlsx or CSV.",
    );
  }
}

const CELL = /<((?:\w+:)?c)\b([^<>]*?)(?<!\/)>((?:(?!<(?:\w+:)?c\b)[\s\S])*?)<\/\1>/g;

/** The reader fills in every row and column up to the furthest cell, so that is what counts. */
function withinLimits(xml: string, size: { cells: number }, name: string): string {
  // Formatting alone can reach the last row of a sheet.
  const used = xml.replace(/<(?:\w+:)?c\b[^<>]*\/>/g, "").replace(/<((?:\w+:)?row)\b[^<>]*(?:\/>|><\/\1>)/g, "");
  let [rows, columns, cells] = [0, 0, 0];
  for (const [, letters, digits] of used.matchAll(/<(?:\w+:)?(?:c|row)\b[^<>]*?\br=["']([A-Z]*)(\d+)["']/g)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0),
    );
    checkSheetSize(rows, size.cells + Math.max(++cells, rows * columns), name);
  }
  size.cells += rows * columns;
  return used;
}

/**
 * The reader gives null for an error and for a formula without a saved value, and 0.5 for 50%. Each
 * would be misread in silence, so they are first rewritten as what the sheet shows.
 */
function asShown(xml: string, percentStyles: ReadonlySet<string>): string {
  return xml.replace(CELL, (cell, tag: string, attributes: string, content: string) => {
    const attribute = (key: string): string | undefined => new RegExp(`\\b${key}=["']([^"']*)`).exec(attributes)?.[1];
    const value = /<(?:\w+:)?v\b[^<>]*>([^<]+)</.exec(content)?.[1];
    const type = attribute("t") ?? "n";
    const rewritten = (as: string, text: string): string => {
      const v = tag.replace(/c$/, "v");
      return `<${tag} r="${attribute("r")}" t="${as}"><${v}>${text}</${v}></${tag}>`;
    };
    if (type === "e") return rewritten("str", value ?? "#ERROR");
    if (value === undefined && type === "n" && /<(\w+:)?f\b/.test(content))
      return rewritten("str", "a formula with no saved value");
    return value !== undefined && type === "n" && percentStyles.has(attribute("s") ?? "0")
      ? rewritten("n", value + PERCENT)
      : cell;
  });
}

/** Formats 9 and 10 are the built-in percentages (ECMA-376 part 1, 18.8.30). */
function percentStylesOf(styles: string): Set<string> {
  const formats = new Set(["9", "10"]);
  for (const [tag] of styles.matchAll(/<(?:\w+:)?numFmt\b[^<>]*>/g)) {
    const code = /formatCode="([^"]*)"/.exec(tag)?.[1].replace(/&quot;.*?&quot;|\\./g, "");
    if (code?.includes("%")) formats.add(/numFmtId="(\d+)"/.exec(tag)?.[1] ?? "");
  }
  const cellStyles = styles.slice(styles.search(/<(\w+:)?cellXfs\b/)).split(/<\/(?:\w+:)?cellXfs>/)[0];
  const used = [...cellStyles.matchAll(/<(?:\w+:)?xf\b[^<>]*>/g)].map(
    ([tag]) => /numFmtId="(\d+)"/.exec(tag)?.[1] ?? "0",
  );
  return new Set(used.flatMap((format, index) => (formats.has(format) ? [String(index)] : [])));
}

/** A cell holds a double, of which a spreadsheet shows 15 digits: 1234.5599999999999 is 1234.56. */
function numberCell(text: string): Marked {
  const shown = (value: number): string => String(Number(value.toPrecision(15)));
  return new Marked(text.endsWith(PERCENT) ? `${shown(100 * Number(text.slice(0, -1)))}%` : shown(Number(text)));
}

function cellOf(value: unknown): Written {
  if (value instanceof Marked) return value;
  return value instanceof Date ? `the date ${value.toJSON()?.slice(0, 10)}` : String(value ?? "");
}
