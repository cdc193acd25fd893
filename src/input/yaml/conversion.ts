import { isAlias, isMap, isScalar, isSeq, type Node, type Scalar, type YAMLMap, type YAMLSeq } from "yaml";
import { LIMITS } from "../../model/limits.ts";
import { InputError, type Path, type Problem, refuse } from "../../model/problem.ts";
import { count, quoted } from "../../model/wording.ts";
import { Marked } from "../draft.ts";
import type { Position } from "./positions.ts";
import { collapsedList, commasInList, commasInMapping, lostTail, type Trap } from "./traps.ts";

/** Where in the document a node is met. */
interface Place {
  readonly path: Path;
  /** The offset to blame if the node is empty. */
  readonly near: number;
  readonly depth: number;
  /** The decimal mark here is declared to be a comma. */
  readonly comma: boolean;
  readonly inAlias: boolean;
}

type Converted = [value: unknown, position: Position];

const MOST_VALUES = LIMITS.fileTokens / 2;
/** No mapping with a decimal mark has more keys, and looking one up takes a scan. */
const MOST_KEYS_WITH_MARK = 32;

/** Turns the parser's tree into plain data, following aliases and merge keys, and noting each trap on the way. */
export class Conversion {
  readonly problems: Problem[] = [];
  private readonly anchors = new Map<string, Node>();
  private values = 0;
  private readonly text: string;
  private readonly where: (offset: number) => string;
  private readonly isJson: boolean;
  private readonly flagIsComma: boolean;

  constructor(text: string, where: (offset: number) => string, isJson: boolean, flagIsComma: boolean) {
    this.text = text;
    this.where = where;
    this.isJson = isJson;
    this.flagIsComma = flagIsComma;
  }

  convert(node: unknown, place: Place): Converted {
    const offset = (node as Node | null)?.range?.[0] ?? place.near;
    if (++this.values > MOST_VALUES)
      refuse(this.where(offset), `aliases take the file past the limit of ${count(MOST_VALUES)} values. Use fewer.`);
    if (place.depth > LIMITS.nesting)
      refuse(this.where(offset), `nesting is past the limit of ${LIMITS.nesting} levels. An alias may hold itself.`);
    if (isAlias(node)) {
      const target = this.anchors.get(node.source);
      if (!target)
        refuse(this.where(offset), `no anchor &${node.source} comes before this. If it is text, put it in quotes.`);
      return this.convert(target, { ...place, inAlias: true });
    }
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return [null, { offset }];
    if (node.anchor && !place.inAlias) this.anchors.set(node.anchor, node);
    if (node.tag && !node.tag.startsWith("tag:yaml.org")) {
      this.report({ offset, message: `${quoted(node.tag)} is a YAML tag. If it is text, put it in quotes.` }, place);
    }
    if (isScalar(node)) return [this.scalar(node, place), { offset }];
    const inside = { ...place, near: offset, depth: place.depth + 1 };
    return isMap(node) ? this.mapping(node, inside) : this.list(node, inside);
  }

  private report(trap: Trap | null | undefined, { path }: Place): void {
    if (!trap) return;
    this.problems.push({
      where: this.where(trap.offset),
      path: path.slice(path[0] === "cases" ? 2 : 0),
      message: trap.message,
    });
    if (this.problems.length >= LIMITS.problems) throw new InputError(this.problems);
  }

  private scalar(node: Scalar, place: Place): unknown {
    const written = String(node.value ?? "");
    if (node.type !== "PLAIN") return written;
    if (/^(|~|null|Null|NULL)$/.test(written)) return null;
    if (this.isJson) return /^[-\d]/.test(written) ? new Marked(written) : written === "true";
    if (node.comment) this.report(lostTail(this.text, node), place);
    this.report(collapsedList(this.text, node, place.path.at(-1) === "reserve"), place);
    return written;
  }

  private list(node: YAMLSeq, place: Place): Converted {
    const isPrizes = place.path.at(-1) === "payouts" || place.path.at(-1) === "reserve";
    if (node.flow && !this.isJson) {
      for (const trap of commasInList(this.text, node, isPrizes, place.comma)) this.report(trap, place);
    }
    if (isPrizes && node.items.length === 1) this.report(collapsedList(this.text, node.items[0], true), place);
    const items = node.items.map((item, index) => this.convert(item, { ...place, path: [...place.path, index] }));
    return [items.map(([value]) => value), { offset: place.near, parts: items.map(([, position]) => position) }];
  }

  private mapping(node: YAMLMap, place: Place): Converted {
    const own = new Map<string, Converted>();
    const merged = new Map<string, Converted>();
    const tails = node.flow && !this.isJson ? commasInMapping(this.text, node) : null;
    const mark = node.items.length <= MOST_KEYS_WITH_MARK ? node.get("decimalMark") : undefined;
    const comma = this.flagIsComma || (mark === undefined ? place.comma : mark === "comma");
    for (const pair of node.items) {
      this.report(tails?.get(pair), place);
      if (tails?.has(pair)) continue;
      const near = (pair.key as Node | null)?.range?.[0] ?? place.near;
      if (!isScalar(pair.key))
        refuse(this.where(near), "a key must be a plain word. Check the colons and brackets here.");
      const key = String(pair.key.value ?? "");
      const [value, position] = this.convert(pair.value, {
        ...place,
        path: key === "<<" ? place.path : [...place.path, key],
        near,
        comma,
      });
      position.keyOffset = near;
      if (key === "<<" && position.parts instanceof Map) {
        for (const [name, part] of position.parts) merged.set(name, [(value as Record<string, unknown>)[name], part]);
      } else {
        if (own.has(key))
          this.report({ offset: near, message: `the key ${quoted(key)} appears twice. Keep one.` }, place);
        own.set(key, [value, position]);
      }
    }
    const entries = [...merged, ...own];
    const parts = new Map(entries.map(([key, [, position]]) => [key, position]));
    return [Object.fromEntries(entries.map(([key, [value]]) => [key, value])), { offset: place.near, parts }];
  }
}
