import { parseDocument } from "yaml";
import { type Locate, type Problem, refuse } from "../../model/problem.ts";
import { Conversion } from "./conversion.ts";
import { lineFinder, locator } from "./positions.ts";
import { checkSize } from "./size.ts";

export interface Data {
  /** Lists, mappings, null and `Written` text. No number has been through a float. */
  readonly value: unknown;
  readonly locate: Locate;
  readonly problems: Problem[];
}

/** Reads YAML, and JSON as the YAML that it is. */
export function readData(original: string, name: string, markIsComma: boolean): Data {
  const text = withoutSlashComments(asTyped(original));
  const where = lineFinder(text, name);
  checkSize(text, where);
  const document = parseDocument(text, { schema: "failsafe", uniqueKeys: false, prettyErrors: false });
  if (document.errors.length > 0) {
    const [{ code, pos, message }] = document.errors;
    refuse(where(pos[0]), `not valid YAML or JSON: ${SYNTAX_ADVICE[code] ?? `${message}.`}`);
  }

  const conversion = new Conversion(text, where, /^\s*\{/.test(text) && parsesAsJson(text), markIsComma);
  const [value, root] = conversion.convert(document.contents, {
    path: [],
    near: 0,
    depth: 0,
    comma: markIsComma,
    inAlias: false,
  });
  return { value, locate: locator(root, where), problems: conversion.problems };
}

/** Undoes what copying from a web page or a chat adds. Every line keeps its number. */
function asTyped(text: string): string {
  return text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^```\w*$/gm, "")
    .replace(/(?<=^|[ :,-])\u00a0+/gm, (spaces) => " ".repeat(spaces.length));
}

/** Blanks out lines that start with //, except in the text indented below a | or a >. */
function withoutSlashComments(text: string): string {
  const header = /^([ -]*)(?:["']?\w+["']? *:|-) +[|>].*/gm;
  const strip = (part: string): string => part.replace(/^[ \t]{0,64}\/\/.*$/gm, "");
  if (strip(text) === text) return text;
  let result = "";
  let done = 0;
  for (let found = header.exec(text); found !== null; found = header.exec(text)) {
    const dedent = new RegExp(`^ {0,${found[1].length}}[^ \\n]`, "gm");
    dedent.lastIndex = header.lastIndex;
    const end = dedent.exec(text)?.index ?? text.length;
    result += strip(text.slice(done, found.index)) + text.slice(found.index, end);
    done = header.lastIndex = end;
  }
  return result + strip(text.slice(done));
}

const SYNTAX_ADVICE: Readonly<Record<string, string>> = {
  MULTILINE_IMPLICIT_KEY: 'this line is not "key: value". Check for a missing colon, or a missing space after one.',
  TAB_AS_INDENT: "a tab indents this line. Use spaces.",
  MULTIPLE_DOCS: 'a second document starts here. Remove the "---", or use a second file.',
  BLOCK_AS_IMPLICIT_KEY: 'a second key starts here. Check the indentation, and put text that holds ": " in quotes.',
};

function parsesAsJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
