import type { Mark } from "./figure.ts";
import { type Report, Unchecked, visible } from "./report.ts";

export const SVG = "out/casebook.svg";

/** Nothing here can hide, stretch or run anything. */
const ATTRIBUTES: Readonly<Record<string, string>> = {
  svg: "xmlns width height viewBox role aria-labelledby font-family font-size fill",
  title: "id",
  desc: "id",
  g: "transform",
  line: "x1 x2 y1 y2 stroke",
  rect: "x y width height fill data-value",
  text: "x y font-size font-weight fill",
  tspan: "data-value data-text",
};
const ENTITIES: Readonly<Record<string, string>> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };
const TOKEN = /<(\/?[a-z]+)((?: [\w-]+="[^"<]*"){0,12})(\/?)>|[^<]+|</g;

/** Walks the file beside the marks that it must hold. */
export function checkSvg(svg: string, marks: readonly Mark[], report: Report): void {
  let [next, line, barEnd] = [0, 1, 0];
  let axis: number | undefined;
  for (const [token, tag = "#text", attributeText = "", selfClosing] of svg.matchAll(TOKEN)) {
    const mark = marks[next];
    const where = `${SVG}:${line}${mark?.pointer || marks[next - 1]?.pointer ? ` (${mark?.pointer ?? marks[next - 1].pointer})` : ""}`;
    line += token.split("\n").length - 1;
    if (mark?.tag !== "#text" && token.trim() === "") continue;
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
      report.differs(
        "wrong-svg",
        where,
        mark && [mark.tag, mark.pointer ?? mark.text].filter(Boolean).join(" "),
        token,
      );
      throw new Unchecked("unchecked", where, "the figure departs from its form here, so the rest was not checked");
    }
    next++;

    for (const [key, value] of pairs) {
      const isAllowed =
        ATTRIBUTES[tag]?.split(" ").includes(key) && (key !== "transform" || /^translate\(0 \d+\)$/.test(value));
      if (!isAllowed) report.differs("wrong-svg", where, undefined, `${key}=${value}`);
    }
    if (mark.text !== undefined) {
      const wanted = visible(mark.text);
      const found = token.replace(/&\w*;?/g, (entity) => ENTITIES[entity] ?? "\ufffd");
      const isCut = mark.mayBeCut && found.length > 4 && found.endsWith("…") && wanted.startsWith(found.slice(0, -1));
      if (found !== wanted && !isCut) report.differs("wrong-svg", where, wanted, found);
    }
    if (mark.fill !== undefined && attributes.get("fill") !== mark.fill)
      report.differs("wrong-svg", where, mark.fill, attributes.get("fill"));
    const near = (key: string, wanted: number): number => {
      const found = /^\d+(\.\d+)?$/.test(attributes.get(key) ?? "") ? Number(attributes.get(key)) : Number.NaN;
      if (!(Math.abs(found - wanted) <= 0.00501))
        report.differs("wrong-bar", where, `${key} ${wanted.toFixed(2)}`, attributes.get(key));
      return found;
    };
    const width = mark.width === undefined ? 0 : near("width", mark.width);
    if (tag === "rect" && pointer !== undefined) {
      axis ??= Number(attributes.get("x"));
      barEnd = near("x", mark.isStacked ? barEnd : axis) + width;
    }
  }
  if (next < marks.length) report.add("wrong-svg", `${SVG}:${line}`, "the figure is cut short");
}
