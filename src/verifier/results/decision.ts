import { exact, isExact, less, plus, type Range, ratio, scaled, signOf } from "../maths/range.ts";
import { div, ONE, type Q } from "../maths/rational.ts";
import { remembered } from "../maths/remembered.ts";
import type { Solved } from "./case.ts";
import type { Node, Wanted } from "./node.ts";

/** An all-in or a hand, as the rows of a format see it. */
export interface Decision {
  /** Against several there is no one win or loss, and only the figures that are marked for that are asked for. */
  readonly isAgainstSeveral: boolean;
  readonly risk: Q;
  readonly gain: Q;
  /** A pair moves the same chips each way, whatever pot odds stand as its risk and gain. */
  readonly isPair: boolean;
  /** What the hero is worth after each, with any bounties. */
  readonly worthAfter: (result: "fold" | "win" | "lose") => Wanted | null;
  /** Each way that going in can end, if their chances are known. */
  readonly prospects: (figure: DecisionScope["figure"]) => readonly Prospect[] | null;
}

export interface Prospect {
  readonly chance: Q;
  readonly worth: Range;
  /** More than after folding. */
  readonly chips: Q;
}

export interface DecisionScope extends Decision {
  /** Another of its figures, which must not be null. */
  readonly figure: (name: string) => Range;
}

/** The right value of each figure, as published if that is right. */
export type Figures = ReadonlyMap<string, Range | null>;

export function checkDecision(node: Node, names: readonly string[], decision: Decision, solved: Solved): Figures {
  const figure = remembered((name: string): Range | null => {
    const { unit, of, againstSeveral } = solved.format.allInFigures[name];
    return node
      .at(name)
      .valueOrNull(decision.isAgainstSeveral && !againstSeveral ? null : of(scope), solved.show[unit]);
  });
  const scope: DecisionScope = { ...decision, figure: (name) => figure(name) as Range };
  return new Map(names.map((name) => [name, figure(name)]));
}

export function bubbleFactor({ isPair, risk, gain, figure }: DecisionScope): Range | null {
  const [lost, won] = [figure("equityLoss"), figure("equityGain")];
  const perChip = isPair ? ONE : div(gain, risk);
  return signOf(won) > 0 && signOf(lost) >= 0 ? scaled(ratio(lost, won), perChip) : null;
}

/** BF·risk / (BF·risk + gain), with BF before its rounding. With a loss and no gain, only a certain win will do. */
export function requiredEquity(scope: DecisionScope): Range | null {
  const { risk, gain, figure } = scope;
  const published = figure("bubbleFactor") as Range | null;
  const factor = published && (isExact(published) ? published : bubbleFactor(scope));
  if (factor) return less(exact(ONE), ratio(exact(gain), plus(scaled(factor, risk), exact(gain))));
  return signOf(figure("equityGain")) === 0 && signOf(figure("equityLoss")) > 0 ? exact(ONE) : null;
}

export function meanOf<T extends { readonly chance: Q }>(ways: readonly T[], value: (way: T) => Range): Range {
  return ways.map((way) => scaled(value(way), way.chance)).reduce(plus);
}

export function onGoingIn({ prospects, figure }: DecisionScope, value: (prospect: Prospect) => Range): Range | null {
  const known = prospects(figure);
  return known && meanOf(known, value);
}
