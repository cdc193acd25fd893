import { type AllInFigure, FIGURES } from "../../case/figures.ts";
import { isPlain } from "../../model/all-in.ts";
import type { AllInResult } from "../../worksheet/result.ts";
import { EXPECTED_COLUMNS, PRICE_COLUMNS, STAKE_COLUMNS } from "../columns.ts";
import { SHORTCUT_NOTE, shownFigure } from "../phrases.ts";
import type { CaseView } from "./case-view.ts";
import { heading, paragraph, shortened, table } from "./layout.ts";

/** Past this, all-ins that a matrix shows are not also listed one by one. */
const MOST_LISTED = 12;
const WIDEST_MATRIX = 16;

export function allInName({ id, hero, villain }: AllInResult): string {
  return id ?? (villain === null ? shortened(hero) : `${shortened(hero)} vs ${shortened(villain)}`);
}

/** A matrix, when the all-ins hold every pair of some players, and then lists. */
export function allInBlocks({ spot, result, style }: CaseView): string[][] {
  const plain = result.allIns.filter((_, index) => isPlain(spot.allIns[index], spot.stacks));
  const pairs = new Map(plain.map((allIn) => [JSON.stringify([allIn.hero, allIn.villain]), allIn]));
  const heroes = new Set(plain.flatMap(({ hero, villain }) => [hero, villain]));
  const seated = spot.players.filter((name) => heroes.has(name));
  const isTable = seated.length > 2 || seated.length === spot.stacks.filter(({ sign }) => sign > 0).length;
  const asMatrix =
    isTable && pairs.size > 0 && pairs.size === seated.length * (seated.length - 1) && seated.length <= WIDEST_MATRIX;
  const matrix = (name: AllInFigure): string[] => {
    const cell = (hero: string, villain: string): string => {
      const allIn = pairs.get(JSON.stringify([hero, villain]));
      return allIn ? shownFigure(name, allIn[name]) : "-";
    };
    const columns = seated.map((villain) => ({
      heading: shortened(villain),
      cells: seated.map((hero) => cell(hero, villain)),
    }));
    return [
      heading(`${FIGURES[name].label}: the row's player, all in against the column's`, style),
      ...table([{ heading: "Hero", words: true, cells: seated.map(shortened) }, ...columns], style),
    ];
  };

  const inMatrix = new Set(asMatrix && result.allIns.length > MOST_LISTED ? pairs.values() : []);
  const listed = result.allIns.filter((allIn) => !inMatrix.has(allIn));
  const shortcuts = new Set(
    result.allIns.filter((_, index) => "potOdds" in spot.allIns[index] && spot.allIns[index].potOdds),
  );
  const list = (title: string, allIns: readonly AllInResult[], names: readonly AllInFigure[]): string[] => {
    if (allIns.length === 0) return [];
    const labels = allIns.map((allIn) => allInName(allIn) + (shortcuts.has(allIn) ? " (shortcut)" : ""));
    const columns = names.map((name) => ({
      heading: FIGURES[name].label,
      cells: allIns.map((allIn) => shownFigure(name, allIn[name])),
    }));
    return [heading(title, style), ...table([{ heading: "All-in", words: true, cells: labels }, ...columns], style)];
  };
  return [
    ...(asMatrix ? [matrix("bubbleFactor"), matrix("requiredEquity")] : []),
    list("All-ins: what is at stake", listed, STAKE_COLUMNS),
    [
      ...list("All-ins: the price", listed, PRICE_COLUMNS),
      ...(shortcuts.size > 0 ? paragraph(`${SHORTCUT_NOTE} See "Hands and bounties" in the manual.`, style) : []),
    ],
    list(
      "All-ins: at the chance given",
      result.allIns.filter(({ expectedGain }) => expectedGain),
      EXPECTED_COLUMNS,
    ),
  ];
}
