import { type ColumnFigure, FIGURES } from "../../model/figures.ts";
import { count } from "../../model/limits.ts";
import { amountText, ordinal } from "../../model/wording.ts";
import { display, grouped, readPublished } from "../../numbers/display.ts";
import { Exact, sum } from "../../numbers/exact.ts";
import { minus } from "../../numbers/value.ts";
import type { CaseResult } from "../../worksheet/result.ts";
import { hasReserve } from "../columns.ts";
import { BOUNDED_NOTE, shownAmount, shownFigure } from "../phrases.ts";
import { samplePlayers } from "../sample.ts";
import { type Column, heading, paragraph, type Style, shortened, table } from "./layout.ts";

/** The pieces that `calc` and `audit` both print. */

/** Every real deal is listed whole. A larger field is sampled. */
const MOST_LISTED = 40;
const SAMPLED = 15;

export interface CaseView {
  readonly result: CaseResult;
  readonly style: Style;
  readonly shown: readonly number[];
}

export function viewOf(result: CaseResult, style: Style): CaseView {
  const { stacks } = result.input;
  return { result, style, shown: samplePlayers(stacks, stacks.length > MOST_LISTED ? SAMPLED : MOST_LISTED) };
}

export function titleLines({ result, style, shown }: CaseView): string[] {
  const { id, title, currency, players } = result.input;
  const facts = [
    `${count(players.length)} players`,
    ...(currency === null ? [] : [currency]),
    result.method === "bounded" ? "bounded" : "exact",
  ];
  const sampled = `Tables show ${shown.length} players, evenly spaced by chip rank. Totals count everyone, and --json lists everyone.`;
  return [
    heading(`${title === null ? id : `${id}: ${title}`} (${facts.join(", ")})`, style),
    ...(result.method === "bounded" ? paragraph(BOUNDED_NOTE, style) : []),
    ...(shown.length < players.length ? paragraph(sampled, style) : []),
  ];
}

export function nameColumn({ result, shown }: CaseView, total?: string): Column {
  return {
    heading: "Player",
    words: true,
    cells: shown.map((player) => shortened(result.players[player].name)),
    total,
  };
}

export function amountColumn({ shown }: CaseView, title: string, amounts: readonly string[]): Column {
  return { heading: title, cells: shown.map((player) => shownAmount(amounts[player])), total: totalOf(amounts) };
}

function totalOf(amounts: readonly string[]): string {
  return amountText(sum(amounts.map(Exact.parse)));
}

export function figureColumn({ result, shown }: CaseView, name: ColumnFigure, title = FIGURES[name].label): Column {
  const { pool, reserved, input } = result;
  const shared = display(minus(readPublished(pool), readPublished(reserved)), "money", input.decimals);
  const totals = { one: "100.00%", zero: "", pool: pool.display, reserved: reserved.display, shared };
  const cells = shown.map((player) => shownFigure(name, result.players[player][name]));
  return { heading: title, cells, total: grouped(totals[FIGURES[name].total ?? "zero"]) };
}

/** Players beside places. The two halves are separate lists: a row's prize is not that player's. */
export function inputTable(view: CaseView): string[] {
  const { input } = view.result;
  const ladder = ladderRows(input.payouts, input.reserve, view.shown.length < input.players.length);
  const rows = Math.max(ladder.length, view.shown.length);
  return table(
    [
      nameColumn(view, "Total"),
      amountColumn(view, "Chips", input.stacks),
      ...(input.agreed ? [amountColumn(view, "Agreed", input.agreed)] : []),
      { heading: "|", cells: Array(rows).fill("|"), total: "|" },
      { heading: "Place", words: true, cells: ladder.map(({ label }) => label), total: "Pool" },
      {
        heading: "Prize",
        cells: ladder.map(({ place }) => (place < 0 ? "" : shownAmount(input.payouts[place]))),
        total: totalOf(input.payouts),
      },
      ...(hasReserve(view.result)
        ? [
            {
              heading: "Reserve",
              cells: ladder.map(({ place }) => (place < 0 ? "" : shownAmount(input.reserve[place]))),
              total: totalOf(input.reserve),
            },
          ]
        : []),
    ],
    view.style,
  );
}

/** For a large field, equal places share a row and the middle of a long ladder is left out. */
function ladderRows(
  payouts: readonly string[],
  reserve: readonly string[],
  isLarge: boolean,
): { label: string; place: number }[] {
  const starts = [...payouts.keys()].filter(
    (place) => !isLarge || payouts[place] !== payouts[place - 1] || reserve[place] !== reserve[place - 1],
  );
  const rows = starts.map((place, index) => {
    const end = starts[index + 1] ?? payouts.length;
    return { place, label: end > place + 1 ? `${ordinal(place + 1)}-${ordinal(end)}` : ordinal(place + 1) };
  });
  return isLarge && rows.length > SAMPLED
    ? [...rows.slice(0, SAMPLED - 4), { place: -1, label: "..." }, ...rows.slice(-3)]
    : rows;
}
