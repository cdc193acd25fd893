import { isAlias, isMap, isScalar, isSeq, type Node, parseDocument, type Scalar, type YAMLMap } from "yaml";
import { count, LIMITS } from "../../model/limits.ts";
import { InputError, type Locate, type Path, type Problem, refuse } from "../../model/problem.ts";
import { quoted } from "../../model/wording.ts";
import { Marked } from "../draft.ts";
import { KEY } from "../shape.ts";
import { checkSize } from "./size.ts";
import { collapsedList, commasInList, commasInMapping, lostTail, type Trap } from "./traps.ts";

export interface Data {
  /** Lists, mappings, null and `Written` text. No number has been through a float. */
  readonly value: unknown;
  readonly locate: Locate;
  readonly problems: Problem[];
}

/** Where a value starts, and where its key and its parts do. Far smaller than the parser's tree. */
interface Position {
  readonly offset: number;
  keyOffset?: number;
  readonly parts?: Position[] | Map<string, Position>;
}

/** Reads YAML, and JSON as the YAML that it is. */
export function readData(original: string, name: string, markIsComma: boolean): Data {
  const text = asTyped(original);
  const where = lineFinder(text, name);
  checkSize(text, where);
  const document = parseDocument(text, { schema: "failsafe", uniqueKeys: false, prettyErrors: false });
  if (document.errors.length > 0) {
    const [{ code, pos, message }] = document.errors;
    refuse(where(pos[0]), `not valid YAML or JSON: ${SYNTAX_ADVICE[code] ?? `${message}.`}`);
  }

  const isJson = /^\s*\{/.test(text) && parsesAsJson(text);
  const problems: Problem[] = [];
  const anchors = new Map<string, Node>();
  let values = 0;

  const report = (trap: Trap | null, path: Path): void => {
    if (trap !== null)
      problems.push({
        where: where(trap.offset),
        path: path.slice(path[0] === "cases" ? 2 : 0),
        message: trap.message,
      });
  };

  const scalar = (node: Scalar, path: Path): unknown => {
    const written = String(node.value ?? "");
    if (node.type !== "PLAIN") return written;
    if (/^(|~|null|Null|NULL)$/.test(written)) return null;
    if (isJson) return /^[-\d]/.test(written) ? new Marked(written) : written === "true";
    if (node.comment) report(lostTail(text, node), path);
    report(collapsedList(text, node, path.at(-1) === "reserve"), path);
    return written;
  };

  const mapping = (node: YAMLMap, path: Path, offset: number, comma: boolean): [unknown, Position] => {
    const entries = new Map<string, unknown>();
    const parts = new Map<string, Position>();
    const own = new Set<string>();
    const tails = node.flow && !isJson ? commasInMapping(text, node) : null;
    const mark = node.items.length < 32 ? node.get("decimalMark") : undefined;
    for (const pair of node.items) {
      if (tails?.has(pair)) {
        report(tails.get(pair) ?? null, path);
        continue;
      }
      const keyOffset = (pair.key as Node | null)?.range?.[0] ?? offset;
      if (!isScalar(pair.key))
        refuse(where(keyOffset), "a key must be a plain word. Check the colons and brackets here.");
      const key = String(pair.key.value ?? "");
      const inner = markIsComma || (mark === undefined ? comma : mark === "comma");
      const [value, position] = convert(pair.value, key === "<<" ? path : [...path, key], keyOffset, inner);
      if (key === "<<" && position.parts instanceof Map) {
        for (const [merged, part] of position.parts) {
          if (entries.has(merged)) continue;
          entries.set(merged, (value as Record<string, unknown>)[merged]);
          parts.set(merged, part);
        }
        continue;
      }
      if (own.has(key)) report({ offset: keyOffset, message: `the key ${quoted(key)} appears twice. Keep one.` }, path);
      position.keyOffset = keyOffset;
      own.add(key);
      entries.set(key, value);
      parts.set(key, position);
    }
    return [Object.fromEntries(entries), { offset, parts }];
  };

  let depth = 0;
  let aliasDepth = 0;
  const convert = (node: unknown, path: Path, near: number, comma: boolean): [unknown, Position] => {
    const offset = (node as Node | null)?.range?.[0] ?? near;
    if (++values > LIMITS.fileTokens / 2) {
      refuse(
        where(offset),
        `aliases take the file past the limit of ${count(LIMITS.fileTokens / 2)} values. Use fewer.`,
      );
    }
    if (depth > LIMITS.nesting)
      refuse(where(offset), `nesting is past the limit of ${LIMITS.nesting} levels. An alias may hold itself.`);
    if (isAlias(node)) {
      const target =
        anchors.get(node.source) ??
        refuse(where(offset), `no anchor &${node.source} comes before this. If it is text, put it in quotes.`);
      aliasDepth++;
      const converted = convert(target, path, offset, comma);
      aliasDepth--;
      return converted;
    }
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return [null, { offset }];
    if (node.anchor && aliasDepth === 0) anchors.set(node.anchor, node);
    if (node.tag && !node.tag.startsWith("tag:yaml.org")) {
      report({ offset, message: `${quoted(node.tag)} is a YAML tag. If it is text, put it in quotes.` }, path);
    }
    if (isScalar(node)) return [scalar(node, path), { offset }];
    depth++;
    let converted: [unknown, Position];
    if (isMap(node)) {
      converted = mapping(node, path, offset, comma);
    } else {
      const isPrizes = path.at(-1) === "payouts" || path.at(-1) === "reserve";
      const traps = node.flow && !isJson ? commasInList(text, node, isPrizes, comma) : [];
      for (const trap of traps) report(trap, path);
      if (isPrizes && node.items.length === 1) report(collapsedList(text, node.items[0], true), path);
      const items = node.items.map((item, index) => convert(item, [...path, index], offset, comma));
      converted = [items.map(([value]) => value), { offset, parts: items.map(([, position]) => position) }];
    }
    depth--;
    if (problems.length >= LIMITS.problems) throw new InputError(problems);
    return converted;
  };

  const [value, root] = convert(document.contents, [], 0, markIsComma);
  return { value, locate: locator(root, where), problems };
}

/** Undoes what copying from a web page or a chat adds. Every line keeps its number. */
function asTyped(text: string): string {
  return text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^(```\w*|[ \t]{0,64}\/\/.*)$/gm, "")
    .replace(/(?<=^|[ :,-])\u00a0+/gm, (spaces) => " ".repeat(spaces.length));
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

/** A path that leads nowhere gets the position of as much of it as exists. */
function locator(root: Position, where: (offset: number) => string): Locate {
  return (path) => {
    let position = root;
    for (const key of path) {
      if (key === KEY) return where(position.keyOffset ?? position.offset);
      const next = position.parts instanceof Map ? position.parts.get(String(key)) : position.parts?.[Number(key)];
      if (next === undefined) break;
      position = next;
    }
    return where(position.offset);
  };
}

function lineFinder(text: string, name: string): (offset: number) => string {
  const starts = [0];
  return (offset) => {
    for (let end = text.indexOf("\n", starts.at(-1)); end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) {
      starts.push(end + 1);
    }
    let line = 0;
    for (let last = starts.length - 1; line < last; ) {
      const middle = (line + last + 1) >> 1;
      if (starts[middle] <= offset) line = middle;
      else last = middle - 1;
    }
    return `${name}:${line + 1}:${offset - starts[line] + 1}`;
  };
}
