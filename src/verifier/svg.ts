import type { Mark } from "./figure.ts";
import { type Report, Unchecked, visible } from "./report.ts";

export const SVG = "out/casebook.svg";

const SIZE = /^\d+(\.\d+)?$/;
const WORDS = /^[\w ,:/.-]+$/;
const TYPE = { "font-size": /^(1[2-9]|20)$/, "font-weight": /^600$/, fill: /^#(1a1f27|555e6b)$/ };

/** The only attributes allowed, so that nothing can run, fetch, be scaled or be made invisible by a style. */
const ATTRIBUTES: Readonly<Record<string, Readonly<Record<string, RegExp>>>> = {
  svg: {
    ...TYPE,
    width: SIZE,
    height: SIZE,
    xmlns: WORDS,
    viewBox: /^0 0 \d{3,} \d{3,}$/,
    role: WORDS,
    "aria-labelledby": WORDS,
    "font-family": WORDS,
  },
  title: { id: WORDS },
  desc: { id: WORDS },
  g: { transform: /^translate\(0 \d+\)$/ },
  line: { x1: SIZE, x2: SIZE, y1: SIZE, y2: SIZE, stroke: /^#d5d9df$/ },
  rect: { x: SIZE, y: SIZE, width: SIZE, height: SIZE, fill: /^#\w{6}$/, "data-value": WORDS },
  text: { ...TYPE, x: SIZE, y: SIZE },
  tspan: { "data-value": WORDS, "data-text": WORDS },
};
const ENTITIES: Readonly<Record<string, string>> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };
const TOKEN = /<(\/?[a-z]+)((?: [\w-]+="[^"<]*"){0,12})(\/?)>|[^<]+|</g;
const SHORTEST_CUT = 10;
const ROW_HEIGHT = 46;

/** Walks the file beside the marks that it must hold. */
export function checkSvg(svg: string, marks: readonly Mark[], report: Report): void {
  let [next, line, barEnd, rowEnd] = [0, 1, 0, 0];
  let axis: number | undefined;
  for (const [token, tag = "#text", attributeText = "", selfClosing] of svg.matchAll(TOKEN)) {
    const mark = marks[next];
    const about = mark?.pointer ?? marks[next - 1]?.pointer;
    const where = `${SVG}:${line}${about ? ` (${about})` : ""}`;
    const wrong = (wanted: unknown, found: unknown): void => report.differs("wrong-svg", where, wanted, found);
    line += token.split("\n").length - 1;
    if (mark?.tag !== "#text" && /^[ \r\n\t]+$/.test(token)) continue;

    const pairs = [...attributeText.matchAll(/ ([\w-]+)="([^"]*)"/g)].map(([, key, value]) => [key, value] as const);
    const attributes = new Map(pairs);
    const pointer = attributes.get("data-value") ?? attributes.get("data-text");
    const isEmpty = tag === "rect" || tag === "line";
    if (
      token === "<" ||
      mark?.tag !== tag ||
      mark.pointer !== pointer ||
      isEmpty !== Boolean(selfClosing) ||
      attributes.size < pairs.length
    ) {
      wrong(mark && [mark.tag, mark.pointer ?? mark.text].filter(Boolean).join(" "), token);
      throw new Unchecked("unchecked", where, "the figure departs from its form here, so the rest was not checked");
    }
    next++;
    for (const [key, value] of pairs)
      if (ATTRIBUTES[tag]?.[key]?.test?.(value) !== true) wrong(undefined, `${key}=${value}`);
    for (const [key, value] of Object.entries(mark.fixed ?? {}))
      if (attributes.get(key) !== value) wrong(`${key}=${value}`, attributes.get(key));

    if (mark.text !== undefined) {
      const [wanted, found] = [visible(mark.text), token.replace(/&\w*;?/g, (entity) => ENTITIES[entity] ?? "\0")];
      const isCut =
        mark.mayBeCut && found.length > SHORTEST_CUT && found.endsWith("…") && wanted.startsWith(found.slice(0, -1));
      if (found !== wanted && !isCut) wrong(wanted, found);
    }
    const near = (key: string, wanted: number, within = 0.00501): number => {
      const found = Number(attributes.get(key));
      if (!(Math.abs(found - wanted) <= within))
        report.differs("wrong-bar", where, `${key} ${wanted.toFixed(2)}`, attributes.get(key));
      return found;
    };
    if (mark.width !== undefined) {
      axis ??= Number(attributes.get("x"));
      barEnd = near("x", mark.isStacked ? barEnd : axis) + near("width", mark.width);
    }
    if (mark.followsBar) near("x", barEnd + 6, 2);
    if (tag === "g") {
      const top = Number(/\d+(?=\))/.exec(attributeText));
      if (top < rowEnd) wrong("a row below the one before it", token);
      rowEnd = top + ROW_HEIGHT;
    }
  }
  if (next < marks.length) report.add("wrong-svg", `${SVG}:${line}`, "the figure is cut short");
}
