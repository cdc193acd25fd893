import { CASE_FILE_FORMAT } from "../model/case.ts";
import { refuse } from "../model/problem.ts";
import { quoted } from "../model/wording.ts";
import type { Mark } from "../numbers/amount.ts";
import { type Source, textOf } from "./draft.ts";
import { checkCase, checkHead } from "./shape.ts";
import { readData } from "./yaml/data.ts";

/** Reads a YAML or JSON case file as far as its shape. */
export function readCaseFile(text: string, name: string, flagMark?: Mark): Source {
  const { value, locate, problems } = readData(text, name, flagMark === "comma");
  if (value === null) refuse(`${name}:1:1`, 'the file is empty. List at least one case under "cases:".');
  const head = checkHead(value, locate, problems);
  if (head.format != null && Number(textOf(head.format)) !== CASE_FILE_FORMAT) {
    const message = `found ${quoted(textOf(head.format))}, but this release reads format ${CASE_FILE_FORMAT}. A newer release may read it.`;
    refuse(locate(["format"]), message, ["format"]);
  }
  const drafts = (head.cases ?? []).map((data, index) =>
    checkCase(data, (path) => locate(["cases", index, ...path]), problems),
  );
  const pins = (head.pin ?? []).map((pin, index) => ({ path: textOf(pin), where: locate(["pin", index]) }));
  if (drafts.length + pins.length + problems.length === 0) {
    refuse(locate(["cases"]), 'the file has no case. List at least one under "cases:".', ["cases"]);
  }
  return {
    name,
    title: head.title == null ? undefined : textOf(head.title),
    decimalMark: head.decimalMark ?? undefined,
    pins,
    drafts,
    problems,
  };
}
