import { displayOf, type Enclosure, isExact, outward, type Range, type Show } from "../maths/range.ts";
import {
  compare,
  decimalsOf,
  fixed,
  lowest,
  parseDecimal,
  parseFraction,
  type Q,
  sub,
  toDouble,
} from "../maths/rational.ts";
import { brief, type Report, Unchecked } from "../report.ts";

/** An expected prize of a bounded case, with the widest bounds that may stand for it. */
export interface Promised extends Enclosure {
  readonly width: number;
}

/** What a value must be: just this range, or any bounds that hold an enclosure. */
export type Wanted = Range | Promised;

/** Bounds may be as wide as 1e-10 of `size`, plus 1e-12 of first prize. */
export function promised(value: Range | Enclosure, size: Range | Enclosure, firstPrize: Q): Wanted {
  if ("low" in value) return value;
  return { ...value, width: 1e-10 * toDouble("low" in size ? size.high : size.most) + 1e-12 * toDouble(firstPrize) };
}

const LONGEST_FRACTION = 1_000_000;

/** A place in results.json, with the checks that can be made there. */
export class Node {
  readonly found: unknown;
  readonly where: string;
  private readonly report: Report;
  /** Below something that is missing or of the wrong kind, which has been reported once already. */
  private readonly quiet: boolean;

  constructor(found: unknown, where: string, report: Report, quiet = false) {
    this.found = found;
    this.where = where;
    this.report = report;
    this.quiet = quiet;
  }

  at(key: string | number): Node {
    const holds = typeof this.found === "object" && this.found !== null;
    const inner = holds && Object.hasOwn(this.found, key) ? (this.found as Record<string, unknown>)[key] : undefined;
    const quiet = !holds || (Array.isArray(this.found) && inner === undefined);
    return new Node(inner, `${this.where}/${key}`, this.report, quiet);
  }

  differs(wanted: unknown, code = this.found === undefined ? "missing-field" : "wrong-value"): void {
    if (!this.quiet) this.report.differs(code, this.where, wanted, this.found);
  }

  /** For the input, without which nothing else in the case can be checked. */
  refuse(wanted: string, code = this.found === undefined ? "missing-field" : "bad-input"): never {
    throw new Unchecked(code, this.where, `wanted ${wanted}, found ${brief(this.found)}`);
  }

  /** An object with no other keys. Each of these is found missing when it is checked. */
  keys(known: readonly string[]): void {
    if (typeof this.found !== "object" || this.found === null || Array.isArray(this.found))
      this.differs({ keys: known.join(", ") });
    else
      for (const key of Object.keys(this.found))
        if (!known.includes(key)) this.at(key).differs(undefined, "unknown-field");
  }

  /** Each key of an object, with its value. */
  fields(wanted: string): [Node, Node][] {
    if (typeof this.found !== "object" || this.found === null || Array.isArray(this.found)) this.refuse(wanted);
    return Object.keys(this.found).map((key) => [new Node(key, this.where, this.report), this.at(key)]);
  }

  /** A list of this length, or null. */
  list(length: number | null): void {
    if (length === null) this.is(null);
    else if (!Array.isArray(this.found)) this.differs({ entries: length });
    else if (this.found.length !== length) this.report.differs("wrong-length", this.where, length, this.found.length);
  }

  /** A list of this length. With fewer entries, the work that they would ask for is not done. */
  entries(length: number, what: string): void {
    this.list(length);
    if (!Array.isArray(this.found) || this.found.length < length)
      this.refuse(`an entry for each ${what} of the input`, "unchecked");
  }

  is(wanted: unknown, code?: string): void {
    const same =
      Array.isArray(wanted) && Array.isArray(this.found)
        ? JSON.stringify(wanted) === JSON.stringify(this.found)
        : wanted === this.found;
    if (!same) this.differs(wanted, this.found === undefined ? undefined : code);
  }

  /** Checks a value and its display. Returns the right value, as published if that is right. */
  value(wanted: Wanted, show: Show): Range {
    this.report.countValue();
    const isBounded = "least" in wanted || !isExact(wanted);
    if (isBounded) this.report.checked.boundedValues++;
    this.keys(isBounded ? ["low", "high", "display"] : ["exact", "display"]);
    const range =
      "least" in wanted
        ? this.bounds(wanted)
        : isBounded
          ? this.derivedBounds(outward(wanted))
          : this.at("exact").fraction(wanted);
    this.at("display").is(displayOf(range, show), "wrong-display");
    return range;
  }

  valueOrNull(wanted: Wanted | null, show: Show): Range | null {
    if (wanted === null) this.is(null);
    return wanted && this.value(wanted, show);
  }

  private fraction(wanted: Range): Range {
    const [n, d] = wanted.low;
    const found =
      typeof this.found === "string" && this.found.length <= LONGEST_FRACTION ? parseFraction(this.found) : null;
    if (found?.[0] !== n || found[1] !== d) {
      const isEqual = found !== null && compare(found, wanted.low) === 0;
      this.differs(d === 1n ? `${n}` : `${n}/${d}`, isEqual ? "not-lowest-terms" : undefined);
    }
    return wanted;
  }

  private derivedBounds(wanted: Range): Range {
    for (const end of ["low", "high"] as const) {
      const found = parseDecimal(this.at(end).found);
      if (found === null || compare(found, wanted[end]) !== 0)
        this.at(end).differs(fixed(wanted[end], decimalsOf(lowest(wanted[end])) ?? 0));
    }
    return wanted;
  }

  private bounds({ least, most, exactly, width }: Promised): Range {
    const [low, high] = ["low", "high"].map(
      (end) =>
        parseDecimal(this.at(end).found) ?? this.at(end).refuse(`a decimal near ${toDouble(least)}`, "wrong-value"),
    );
    const holds = (from: Q, to: Q): boolean => compare(low, from) <= 0 && compare(to, high) <= 0;
    if (exactly === undefined) this.report.checked.estimatedValues++;
    // Only a bound that falls inside the enclosure needs the exact value to decide it.
    const isClose = exactly !== undefined && !holds(least, most) && holds(most, least);
    const [from, to] = isClose ? new Array<Q>(2).fill(exactly()) : [least, most];
    if (compare(low, high) >= 0 || !holds(from, to))
      this.differs({ lowAtMost: toDouble(from), highAtLeast: toDouble(to) }, "bounds-miss");
    else if (!(toDouble(sub(high, low)) <= width)) this.differs({ widthAtMost: width }, "bounds-too-wide");
    return { low, high };
  }
}
