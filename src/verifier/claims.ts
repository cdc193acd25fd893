import { ALL_IN_FIGURES, showOf } from "./all-ins.ts";
import { type Input, listOf, oneOf, orNull, text, wholeNumber } from "./input.ts";
import type { Estimate, Node } from "./node.ts";
import { orderChance } from "./orders.ts";
import { COLUMNS, estimated, type Figures, placeLadder, SHARES } from "./players.ts";
import { type Printed, readPrinted, verdictOf } from "./printed.ts";
import type { Prizes } from "./prizes.ts";
import { exact, type Range, type Show, signOf } from "./range.ts";
import { ONE } from "./rational.ts";

export interface Solved {
  readonly input: Input;
  readonly money: Show;
  readonly players: readonly Figures[];
  readonly allIns: readonly Figures[];
}

interface Subject {
  /** The keys that say what the claim is about. */
  readonly keys: readonly string[];
  readonly actual: Range | Estimate | null;
  /** Bounds leave open whether the figure is defined. */
  readonly isOpen?: boolean;
}

/** Checks that `claims` repeats each claim of the input, with the right value and verdict. */
export function checkClaims(entry: Node, solved: Solved, prizes: Prizes): void {
  const declared = listOf(entry.at("input").at("claims"), 0, 1_000_000, (node) => node);
  const markNode = entry.at("input").at("decimalMark");
  const mark = declared.length > 0 ? oneOf(markNode, ["point", "comma"]) : "";
  if (declared.length === 0) markNode.is(null);
  entry.at("claims").list(declared.length);

  const chances = new Map<number, ReturnType<Prizes>>();
  const chanceOf = (player: number, place: number): Range | number => {
    const ofPlace = chances.get(place) ?? prizes(placeLadder(place, solved.players.length));
    chances.set(place, ofPlace);
    return ofPlace(player);
  };
  declared.forEach((claim, index) => {
    const figure = oneOf(claim.at("figure"), [...COLUMNS, "places", ...ALL_IN_FIGURES, "order"]);
    const isShare = SHARES.includes(figure);
    const read = (node: Node): Printed => readPrinted(text(node), mark, isShare) ?? node.refuse("an amount");
    const [printed, tolerance] = [read(claim.at("printed")), orNull(claim.at("tolerance"), read)];
    orNull(claim.at("erratum"), text);
    const subject = subjectOf(claim, figure, solved, chanceOf);
    const keys = ["figure", ...subject.keys, "printed", "tolerance", "erratum"];
    claim.keys(keys);

    const node = entry.at("claims").at(index);
    node.keys([...keys, "actual", "verdict"]);
    for (const key of keys) node.at(key).is(claim.at(key).found);
    const actual = node.at("actual").valueOrNull(subject.actual, showOf(figure, solved.money));
    const verdict = actual ? verdictOf(printed, tolerance, isShare, actual) : subject.isOpen ? "undecided" : "mismatch";
    node.at("verdict").is(verdict, "wrong-verdict");
  });
}

function subjectOf(
  claim: Node,
  figure: string,
  solved: Solved,
  chanceOf: (player: number, place: number) => Range | number,
): Subject {
  const { input } = solved;
  const count = input.names.length;
  if (figure === "order") {
    const order = listOf(claim.at("order"), count, count, input.player);
    if (new Set(order).size < count) claim.at("order").refuse("each player once");
    return { keys: ["order"], actual: exact(orderChance(input.stacks, order)) };
  }
  if (figure === "places") {
    const chance = chanceOf(input.player(claim.at("player")), wholeNumber(claim.at("place"), 1, count) - 1);
    return { keys: ["player", "place"], actual: estimated(chance, 1, ONE) };
  }
  if (COLUMNS.includes(figure))
    return { keys: ["player"], actual: solved.players[input.player(claim.at("player"))][figure] };

  // Without an id, a pair means its only all-in, or else its first plain one.
  const id = claim.at("allIn").found;
  const [hero, villain] = [claim.at("hero").found, claim.at("villain").found];
  const fitting = [...input.allIns.entries()].filter(([, allIn]) => {
    const pair = allIn.villain === null ? [] : [input.names[allIn.hero], input.names[allIn.villain]];
    return pair[0] === hero && pair[1] === villain && (id === undefined ? allIn.villain !== null : allIn.id === id);
  });
  const [index, allIn] =
    fitting.find(([, { isPlain }]) => isPlain || fitting.length === 1) ?? claim.refuse("a claim on one listed all-in");
  const figures = solved.allIns[index];
  if (id === undefined && allIn.id !== null) claim.at("allIn").differs(allIn.id);
  return {
    keys: [...(allIn.id === null ? [] : ["allIn"]), ...(allIn.villain === null ? [] : ["hero", "villain"])],
    actual: figures[figure],
    isOpen: [figures.equityLoss, figures.equityGain].some((change) => Number.isNaN(signOf(change as Range))),
  };
}
