import type { Solved } from "./claims.ts";
import { asShare, displayOf, middle, type Range } from "./range.ts";
import { compare, div, sign, toDouble, total } from "./rational.ts";

/** What casebook.svg must hold: every element and every piece of text, in order. */

export const MOST_DRAWN = 12;

export interface Mark {
  /** An element's name, with a slash for its end, or "#text". */
  readonly tag: string;
  /** The element's `data-value` or `data-text`. */
  readonly pointer?: string;
  readonly text?: string;
  /** The text may be cut short with an ellipsis. */
  readonly mayBeCut?: boolean;
  /** Attributes that must have just these values. Within a row they tie a name to its bars and numbers. */
  readonly fixed?: Readonly<Record<string, string>>;
  readonly width?: number;
  /** A label that starts just past the end of the bar before it. */
  readonly followsBar?: boolean;
  /** A bar that starts where the one before it ends. Every other bar starts on one axis. */
  readonly isStacked?: boolean;
}

const SERIES: Readonly<Record<string, readonly [label: string, fill: string]>> = {
  chipValue: ["Chip value", "#a6adb7"],
  equity: ["ICM equity", "#0072b2"],
  guarantee: ["Guarantee", "#0072b2"],
  contingent: ["Contingent", "#56b4e9"],
  haircut: ["Haircut", "#e69f00"],
};

type Content = string | Mark[];

function element(tag: string, contents: readonly Content[], pointer?: string): Mark[] {
  const inner = contents.flatMap((content) =>
    typeof content === "string" ? [{ tag: "#text", text: content }] : content,
  );
  return [{ tag, pointer }, ...inner, { tag: `/${tag}` }];
}

const line = (...contents: Content[]): Mark[] => element("text", contents);
const placed = (how: Partial<Mark>, [first, ...rest]: Mark[]): Mark[] => [{ ...first, ...how }, ...rest];
const cuttable = (text: string): Mark[] => [{ tag: "#text", text, mayBeCut: true }];
const words = (pointer: string, text: string): Mark[] => element("tspan", [cuttable(text)], pointer);
const number = (pointer: string, display: string): Mark[] => element("tspan", [display], pointer);

export function marksOf(title: string | null, drawn: readonly Solved[], cases: number): Mark[] {
  const heading = title ?? "What each stack is worth under ICM";
  const panels = drawn.map((solved, index) => panelOf(solved, `/cases/${index}`));
  const figure = element("svg", [
    element("title", [heading]),
    element("desc", [panels.map(({ description }) => description).join(" ")]),
    [{ tag: "rect", fixed: { fill: "#ffffff" } }],
    line(cuttable(heading)),
    ...panels.map(({ marks }) => marks),
    cases > drawn.length
      ? line(`Only the first ${drawn.length} of ${cases} cases are drawn. casebook.csv has them all.`)
      : [],
    line("Amounts are rounded for display, so parts may not add up in the last digit."),
  ]);
  return placed({ fixed: { xmlns: "http://www.w3.org/2000/svg" } }, figure);
}

function panelOf({ input, players, money }: Solved, at: string): { marks: Mark[]; description: string } {
  const { names, stacks, title, currency, source } = input;
  const byChips = [...names.keys()].sort((a, b) => compare(stacks[b], stacks[a]) || a - b);
  const spaced = (_: unknown, index: number): number =>
    byChips[Math.floor((index * (names.length - 1)) / (MOST_DRAWN - 1))];
  const shown = names.length > MOST_DRAWN ? Array.from({ length: MOST_DRAWN }, spaced) : [...names.keys()];
  const reserved = total(input.reserve);
  const hasReserve = sign(reserved) > 0;
  const bars = hasReserve ? [["guarantee", "contingent"], ["haircut"]] : [["chipValue"], ["equity"]];
  const labelled = hasReserve ? ["guarantee", "contingent", "equity", "haircut"] : ["chipValue", "equity"];
  const size = (player: number, figure: string): ReturnType<typeof middle> => middle(players[player][figure] as Range);
  const display = (player: number, figure: string): string =>
    displayOf(players[player][figure] as Range, figure === "chipShare" ? asShare : money);
  const largest = shown
    .flatMap((player) => labelled.map((figure) => size(player, figure)))
    .reduce((a, b) => (compare(a, b) < 0 ? b : a));

  const row = (player: number): Mark[] => {
    const pointer = (key: string): string => `${at}/players/${player}/${key}`;
    const amount = (figure: string): Mark[] => number(pointer(figure), display(player, figure));
    const drawBar = (bar: string[], index: number): Content[] => [
      bar.map((figure, part) => {
        const width = 360 * Math.max(0, toDouble(div(size(player, figure), largest)));
        const fixed = { fill: SERIES[figure][1], y: `${17 * index}`, height: "15" };
        return { tag: "rect", pointer: pointer(figure), fixed, width, isStacked: part > 0 };
      }),
      placed(
        { fixed: { y: `${17 * index + 12}` }, followsBar: true },
        bar.length > 1 ? line(amount(bar[0]), " + ", amount(bar[1]), " = ", amount("equity")) : line(amount(bar[0])),
      ),
    ];
    return element("g", [
      placed({ fixed: { x: "28", y: "13" } }, line(words(pointer("name"), names[player]))),
      placed({ fixed: { x: "28", y: "29" } }, line(amount("chipShare"), " of chips")),
      ...bars.flatMap(drawBar),
    ]);
  };
  const ending = input.method === "bounded" ? " · ICM figures are bounded, not exact" : "";
  const marks = [
    { tag: "line" },
    ...line(title === null ? words(`${at}/id`, input.id) : words(`${at}/input/title`, title)),
    ...line(
      "Prize pool ",
      number(`${at}/pool`, money(total(input.payouts))),
      ...(currency === null ? [] : [" ", words(`${at}/input/currency`, currency)]),
      ...(hasReserve
        ? [" · ", number(`${at}/reserved`, money(reserved)), ` left to play for${ending}`]
        : [ending].filter(Boolean)),
    ),
    ...bars
      .flat()
      .flatMap((figure) => [
        { tag: "rect", fixed: { fill: SERIES[figure][1], width: "11", height: "11" } },
        ...line(SERIES[figure][0]),
      ]),
    ...shown.flatMap(row),
    ...(shown.length < names.length
      ? line(
          `Only ${shown.length} of ${names.length} players are drawn, evenly spaced by chip rank. casebook.csv has them all.`,
        )
      : []),
    ...(source === null ? [] : line("Source: ", words(`${at}/input/source`, source))),
  ];
  const amounts = (player: number): string =>
    labelled.map((figure) => `${SERIES[figure][0]} ${display(player, figure)}`).join(", ");
  return {
    marks,
    description: [`${title ?? input.id}.`, ...shown.map((player) => `${names[player]}: ${amounts(player)}.`)].join(" "),
  };
}
