import { chartNames } from "../case/charts.ts";
import type { CaseResult } from "../worksheet/result.ts";
import { described, drawPanel, frameOf, MARGIN, type Panel, panelOf, small } from "./casebook-panel.ts";
import { chartOf, type Drawable } from "./charts/charts.ts";
import { MARGIN as CHART_MARGIN } from "./charts/frame.ts";
import { svgFile } from "./svg-file.ts";
import { escaped, fitted } from "./svg-text.ts";

/** casebook.svg. Its elements and its wording are part of the bundle format. */

export const MOST_CASES_DRAWN = 12;
const MOST_CHARTS_A_CASE = 8;

/** `results` are the first cases of `total`. A case with charts has those in place of its panel. */
export function casebookSvg(title: string | null, results: readonly CaseResult[], total: number): string {
  const cases = results.slice(0, MOST_CASES_DRAWN);
  const parts = cases.flatMap((result, index): (Panel | Drawable)[] =>
    result.input.charts
      ? chartNames(result.input)
          .slice(0, MOST_CHARTS_A_CASE)
          .map(({ kind, hand }) => chartOf(result, kind, index, hand))
      : [panelOf(result, index)],
  );
  const charts = parts.filter((part) => "drawn" in part);
  const least = frameOf(parts.filter((part) => "bars" in part));
  const inset = MARGIN - CHART_MARGIN;
  const frame = { ...least, width: Math.max(least.width, ...charts.map((chart) => chart.leastWidth + 2 * inset)) };
  const heading = title ?? "What each stack is worth under ICM";
  const body = [
    `<text x="${MARGIN}" y="44" font-size="20" font-weight="600">${escaped(fitted(heading, 22, frame.width - 2 * MARGIN))}</text>`,
  ];
  let y = 62;
  for (const part of parts) {
    body.push(`<line x1="${MARGIN}" x2="${frame.width - MARGIN}" y1="${y}" y2="${y}" stroke="#d5d9df"/>`);
    if ("bars" in part) y = drawPanel(part, frame, y, body);
    else {
      const { elements, height } = part.drawn(frame.width - 2 * inset);
      body.push(`<g transform="translate(${inset} ${y})">`, ...elements, "</g>");
      y += height;
    }
  }
  const allCharts = cases.flatMap(({ input }) => chartNames(input)).length;
  const notes = [
    ...(total > cases.length
      ? [`Only the first ${cases.length} of ${total} cases are drawn. casebook.csv has them all.`]
      : []),
    ...(allCharts > charts.length
      ? [`Only ${charts.length} of their ${allCharts} charts are drawn here. Each has a file of its own.`]
      : []),
    "Amounts are rounded for display, so parts may not add up in the last digit.",
  ];
  for (const note of notes) {
    y += 18;
    body.push(small(MARGIN, y, note));
  }
  const description = parts.map((part) => ("bars" in part ? described(part) : part.description)).join(" ");
  return svgFile({ title: heading, description, width: frame.width, height: y + 22, elements: body });
}
