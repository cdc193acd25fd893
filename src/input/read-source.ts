import { refuse } from "../model/problem.ts";
import type { Mark } from "../numbers/amount.ts";
import { decodeText } from "./decode.ts";
import type { Source } from "./draft.ts";
import { checkFileSize } from "./file-size.ts";

/** What a folder is searched for. An .xls is listed so that it is refused, not passed over. */
export const INPUT_EXTENSIONS = /\.(ya?ml|json|csv|tsv|txt|xlsx?|xlsm)$/i;

/** Tells by the name and the first bytes what a file is. The code for each kind loads only when it is met. */
export async function readSource(bytes: Uint8Array, name: string, flagMark?: Mark): Promise<Source> {
  checkFileSize(bytes.length, name);
  const startsWith = (...signature: number[]): boolean => signature.every((byte, index) => bytes[index] === byte);
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0) || (/\.xls$/i.test(name) && !startsWith(0x50, 0x4b))) {
    refuse(
      `${name}:1:1`,
      "this is a legacy .xls workbook, or one with a password. Save it as .xlsx without a password, or as CSV.",
    );
  }
  if (startsWith(0x50, 0x4b, 3, 4) || /\.xls[xm]$/i.test(name)) {
    const [{ workbookRows }, { sheetSource }] = await Promise.all([
      import("./sheet/workbook.ts"),
      import("./sheet/sheet-source.ts"),
    ]);
    return sheetSource(await workbookRows(bytes, name), name);
  }
  const text = decodeText(bytes, name);
  if (isCaseFile(text, name)) return (await import("./case-file.ts")).readCaseFile(text, name, flagMark);
  const [{ textRows }, { sheetSource }] = await Promise.all([
    import("./sheet/text-rows.ts"),
    import("./sheet/sheet-source.ts"),
  ]);
  return sheetSource(textRows(text, name), name);
}

function isCaseFile(text: string, name: string): boolean {
  if (/\.(ya?ml|json)$/i.test(name)) return true;
  return !/\.[ct]sv$/i.test(name) && (/^\s*(```\w*\s+)?\{/.test(text) || /^(cases|pin):/m.test(text));
}
