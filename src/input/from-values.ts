import { LIMITS } from "../model/limits.ts";
import { type Path, refuse } from "../model/problem.ts";
import { count } from "../model/wording.ts";
import { Marked } from "./draft.ts";

/** Turns what a program passes into what a file would hold, so that both are read alike. */
export function fromValues(value: unknown, path: Path = []): unknown {
  if (path.length > LIMITS.nesting)
    refuse("", `nesting is past the limit of ${LIMITS.nesting} levels.`, path.slice(0, 1));
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number") return fromNumber(value, path);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const list = value as ArrayLike<unknown>;
    if (list.length > LIMITS.players)
      refuse("", `a list is past the limit of ${count(LIMITS.players)} players or places.`, path);
    return Array.from(list, (item, index) =>
      Number.isSafeInteger(item) ? String(item) : fromValues(item ?? null, [...path, index]),
    );
  }
  const { s, n, d } = value as Record<string, unknown>;
  if (typeof s === "bigint" && typeof n === "bigint" && typeof d === "bigint") return `${s * n}/${d}`;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, fromValues(inner, [...path, key])]));
}

/** A number is read as the decimal that JavaScript prints for it, so 0.1 is one tenth. */
function fromNumber(value: number, path: Path): Marked {
  if (Number.isFinite(value) && Math.abs(value) > Number.MAX_SAFE_INTEGER && Number(value.toPrecision(15)) !== value) {
    refuse("", `${value} is too large for a number to hold exactly. Pass it as a string or a BigInt.`, path);
  }
  return new Marked(String(value));
}
