import type { Node } from "./node.ts";
import { compare, gcd, parseFraction, type Q, sign, sub, total, ZERO } from "./rational.ts";

/** Reads the echoed input, which everything else is rebuilt from, and holds it to the model's rules. */

export const SPLITS = ["guarantee", "haircut", "equalCut", "chipChop", "chipProportional", "even"];
const MOST_PLAYERS = { enumerated: 8, "closed-form": 12, bounded: 20_000 };
const MOST_ALL_INS = 10_000;
const MOST_ALL_INS_TIMES_PLAYERS = 250_000;
const LONGEST_AMOUNT = 1500;

export interface Input {
  readonly id: string;
  readonly title: string | null;
  readonly source: string | null;
  readonly currency: string | null;
  readonly decimals: number;
  readonly method: string;
  readonly names: readonly string[];
  readonly stacks: readonly Q[];
  readonly payouts: readonly Q[];
  readonly reserve: readonly Q[];
  readonly split: string;
  readonly unit: Q | null;
  readonly agreed: readonly Q[] | null;
  readonly allIns: readonly AllIn[];
  readonly player: (node: Node) => number;
}

export interface AllIn {
  readonly id: string | null;
  readonly hero: number;
  readonly villain: number | null;
  /** For the shorter stack, and without pot odds. */
  readonly isPlain: boolean;
  readonly risk: Q;
  readonly gain: Q;
  /** The stacks now, after a win and after a loss. */
  readonly sets: readonly (readonly Q[])[];
}

export function text(node: Node): string {
  return typeof node.found === "string" && node.found !== "" ? node.found : node.refuse("text");
}

export function orNull<T>(node: Node, read: (node: Node) => T): T | null {
  return node.found === null ? null : read(node);
}

export function oneOf(node: Node, words: readonly string[]): string {
  return words.includes(node.found as string) ? text(node) : node.refuse(`one of ${words.join(", ")}`);
}

export function wholeNumber(node: Node, least: number, most: number): number {
  const value = node.found as number;
  return Number.isInteger(value) && value >= least && value <= most
    ? value
    : node.refuse(`a whole number from ${least} to ${most}`);
}

export function listOf<T>(node: Node, least: number, most: number, read: (node: Node) => T): T[] {
  const { found } = node;
  if (!Array.isArray(found) || found.length < least || found.length > most) {
    node.refuse(least === most ? `a list of ${most}` : `a list of ${least} to the limit of ${most}`);
  }
  return found.map((_, index) => read(node.at(index)));
}

function amount(node: Node): Q {
  const value =
    typeof node.found === "string" && node.found.length <= LONGEST_AMOUNT ? parseFraction(node.found) : null;
  if (value !== null && sign(value) >= 0 && gcd(...value) === 1n) return value;
  return node.refuse(`a fraction of 0 or more, in lowest terms and within the limit of ${LONGEST_AMOUNT} characters`);
}

function positive(node: Node): Q {
  return sign(amount(node)) > 0 ? amount(node) : node.refuse("an amount above 0");
}

function amounts(node: Node, length: number): Q[] {
  const list = listOf(node, length, length, amount);
  let common = 1n;
  for (const [, d] of list) {
    common *= d / gcd(common, d);
    if (common >> 4000n > 0n) node.refuse("a common denominator within the limit of 4000 bits");
  }
  return list;
}

function neverRises(ladder: readonly Q[]): boolean {
  return ladder.every((prize, place) => compare(prize, ladder[place + 1] ?? ZERO) >= 0);
}

export function readInput(node: Node): Input {
  const keys =
    "id title source currency decimals method players stacks payouts reserve split unit agreed allIns decimalMark claims";
  if (typeof node.found !== "object" || node.found === null) node.refuse("the case's input");
  node.keys(keys.split(" "));
  const method = oneOf(node.at("method"), Object.keys(MOST_PLAYERS));
  const names = listOf(node.at("players"), 2, MOST_PLAYERS[method as keyof typeof MOST_PLAYERS], text);
  const indexes = new Map<unknown, number>(names.map((name, index) => [name, index]));
  if (indexes.size < names.length) node.at("players").refuse("each name once");
  const player = (name: Node): number => indexes.get(name.found) ?? name.refuse("the name of a player");

  const [stacks, payouts, reserve] = ["stacks", "payouts", "reserve"].map((key) => amounts(node.at(key), names.length));
  if (sign(total(stacks)) === 0) node.at("stacks").refuse("some chips");
  if (sign(payouts[0]) === 0 || !neverRises(payouts))
    node.at("payouts").refuse("prizes that start above 0 and never rise");
  if (!neverRises(payouts.map((prize, place) => sub(prize, reserve[place]))))
    node.at("reserve").refuse("a reserve that leaves prizes which never rise or go below 0");

  const most = Math.min(MOST_ALL_INS, Math.floor(MOST_ALL_INS_TIMES_PLAYERS / names.length));
  const allIns = listOf(node.at("allIns"), 0, most, (allIn) => readAllIn(allIn, stacks, player));
  const ids = allIns.flatMap(({ id }) => id ?? []);
  if (new Set(ids).size < ids.length) node.at("allIns").refuse("each id once");
  return {
    id: text(node.at("id")),
    title: orNull(node.at("title"), text),
    source: orNull(node.at("source"), text),
    currency: orNull(node.at("currency"), text),
    decimals: wholeNumber(node.at("decimals"), 0, 20),
    split: oneOf(node.at("split"), SPLITS),
    unit: orNull(node.at("unit"), positive),
    agreed: orNull(node.at("agreed"), (agreed) => amounts(agreed, names.length)),
    ...{ method, names, stacks, payouts, reserve, allIns, player },
  };
}

function readAllIn(node: Node, stacks: readonly Q[], player: Input["player"]): AllIn {
  const who = { id: orNull(node.at("id"), text), hero: player(node.at("hero")) };
  const { hero } = who;
  if (node.at("fold").found !== undefined) {
    node.keys(["id", "hero", "fold", "win", "lose"]);
    const sets = ["fold", "win", "lose"].map((key) => {
      const set = amounts(node.at(key), stacks.length);
      return compare(total(set), total(stacks)) === 0
        ? set
        : node.at(key).refuse("stacks that add up to the case's chips");
    });
    const [risk, gain] = [sub(sets[0][hero], sets[2][hero]), sub(sets[1][hero], sets[0][hero])];
    if (sign(risk) <= 0 || sign(gain) <= 0) node.refuse("a hero with something to risk and to gain");
    return { ...who, villain: null, isPlain: false, risk, gain, sets };
  }
  node.keys(["id", "hero", "villain", "chips", "risk", "gain"]);
  const villain = player(node.at("villain"));
  const chips = positive(node.at("chips"));
  const room = Math.min(compare(stacks[hero], chips), compare(stacks[villain], chips));
  if (hero === villain || room < 0) node.refuse("two players who both have these chips");
  const [risk, gain] = ["risk", "gain"].map((key) => orNull(node.at(key), positive));
  if ((risk === null) !== (gain === null)) node.refuse("both risk and gain, or neither");
  const moved = (from: number, to: number): Q[] =>
    stacks.with(from, total([stacks[from], sub(ZERO, chips)])).with(to, total([stacks[to], chips]));
  const sets = [stacks, moved(villain, hero), moved(hero, villain)];
  return { ...who, villain, isPlain: room === 0 && risk === null, risk: risk ?? chips, gain: gain ?? chips, sets };
}
