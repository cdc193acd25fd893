import type { Locate } from "../../model/problem.ts";
import { KEY } from "../shape.ts";

/** Where a value starts, and where its key and its parts do. Far smaller than the parser's tree. */
export interface Position {
  readonly offset: number;
  keyOffset?: number;
  readonly parts?: Position[] | Map<string, Position>;
}

/** A path that leads nowhere gets the position of as much of it as exists. */
export function locator(root: Position, where: (offset: number) => string): Locate {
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

/** Turns an offset into `file:line:column`. Lines are counted only as far as anyone asks. */
export function lineFinder(text: string, name: string): (offset: number) => string {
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
