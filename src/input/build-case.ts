import { type AllIn, type Case, defaultName, isPlain, type Method } from "../model/case.ts";
import { checkAllInCount, checkMethod, checkNames, checkStacks, reserveBreak } from "../model/invariants.ts";
import { LIMITS } from "../model/limits.ts";
import { count } from "../model/wording.ts";
import { checkWork } from "../model/workload.ts";
import type { Exact } from "../numbers/exact.ts";
import { buildAllIns, buildEveryPair } from "./build-all-ins.ts";
import { buildClaims } from "./build-claims.ts";
import { buildPayouts, buildReserve, readLadder } from "./build-ladders.ts";
import type { Draft, LocatedDraft, Marking, Written } from "./draft.ts";
import { type Findings, Reader, valuesOf } from "./reader.ts";
import { cleanText, optionalText, type Roster, rosterOf } from "./roster.ts";
import { checkLastIsNoTotal, checkTotals } from "./sheet-totals.ts";

export interface CaseOptions {
  /** Choose `bounded` past 12 players, with a notice. Otherwise the case must declare it. */
  readonly mayChooseBounded?: boolean;
  /** Go on with a reserve that breaks the ladder, so that an audit can warn about it. */
  readonly anyReserve?: boolean;
  /** Add every ordered pair to the all-ins. */
  readonly everyPair?: boolean;
}

const MOST_ENUMERATED_BY_DEFAULT = 6;

/** The one step from a draft to a Case. It reports everything wrong that it can, then returns undefined. */
export function buildCase(
  located: LocatedDraft,
  marking: Marking,
  options: CaseOptions,
  findings: Findings,
): Case | undefined {
  const { draft, locate, refused = new Set() } = located;
  const before = findings.problems.length;
  const read = new Reader(locate, marking, findings);
  const needed = <K extends "stacks" | "payouts">(key: K, advice: string): Draft[K] =>
    draft[key] ?? (refused.has(key) ? undefined : read.refuse([key], `none are given. ${advice}`));

  const id = draft.id === undefined ? "" : cleanText(draft.id);
  if (id === "" && !refused.has("id")) read.refuse(["id"], "is blank. Give the case a name of its own.");
  const decimals = draft.decimals == null ? 2 : read.whole(draft.decimals, ["decimals"], 0, LIMITS.decimals);

  const stacks = buildStacks(
    needed("stacks", 'Add stacks or a chips column to the file, or pass --stacks "5000 3000 2000".'),
    read,
  );
  const roster = stacks && !refused.has("players") ? buildRoster(draft.players, stacks, read) : undefined;
  const method =
    stacks && !refused.has("method") ? chooseMethod(draft.method, stacks.length, options, read) : undefined;

  const ladder = needed("payouts", "Add payouts or a prize column to the file, or pass --payouts 50/30/20.");
  const prizes = ladder && readLadder(ladder, "payouts", read);
  const payouts = prizes && buildPayouts(prizes, draft.prizePool, stacks?.length, read);
  const held = readLadder(draft.reserve ?? [], "reserve", read);
  const reserve = held && payouts && buildReserve(held, payouts, read);
  const broken = reserve && payouts && !options.anyReserve && reserveBreak(payouts, reserve);
  if (broken) read.refuse(held?.[broken.place]?.path ?? ["reserve"], broken.message);

  const unit = draft.unit == null ? null : read.positive(draft.unit, ["unit"]);
  const agreed = draft.agreed == null ? null : read.column(draft.agreed, ["agreed"], stacks?.length);
  if (draft.totals) checkTotals(draft.totals, { stacks, payouts: prizes && valuesOf(prizes), reserve, agreed }, read);
  if (draft.totals && roster) checkLastIsNoTotal(roster, read);

  const declared = draft.allIns ?? (options.everyPair ? "all" : null);
  const allIns = roster && !refused.has("allIns") ? buildAllIns(declared, roster, read) : undefined;
  const claims =
    roster && allIns && buildClaims(draft.claims ?? [], { roster, read, allIns, listedCount: allIns.length });
  if (roster && allIns && options.everyPair && declared !== "all") addMissingPairs(allIns, roster, read);
  if (roster && allIns) checkAllInCount(allIns.length, roster.names.length, read.at("allIns"));

  if (!roster || !method || !payouts || !reserve || !allIns || !claims) return undefined;
  if (decimals === undefined || unit === undefined || agreed === undefined) return undefined;
  if (refused.size > 0 || findings.problems.length > before) return undefined;
  const spot: Case = {
    id,
    title: optionalText(draft.title),
    source: optionalText(draft.source),
    currency: optionalText(draft.currency),
    decimals,
    method,
    players: roster.names,
    stacks: roster.stacks,
    payouts,
    reserve,
    split: draft.split ?? "guarantee",
    splitIsDeclared: draft.split != null,
    unit,
    agreed,
    allIns,
    claims,
    decimalMark: marking.mark,
    locate,
  };
  checkWork(spot, read.at());
  return findings.problems.length > before ? undefined : spot;
}

export function buildStacks(list: readonly Written[] | undefined, read: Reader): Exact[] | undefined {
  const entries = list && read.entries(list, ["stacks"], true);
  if (entries === undefined) return undefined;
  // Shares of the chips do as well as counts, but the two do not mix.
  const counted = entries.find(({ amount }) => amount.kind !== "percent" && amount.value.sign > 0);
  const share = entries.find(({ amount }) => amount.kind === "percent");
  if (counted && share)
    return read.refuse(share.path, "this stack is a percentage and others are not. Write all of them one way.");
  let stacks: Exact[] | undefined = valuesOf(entries);
  checkStacks(stacks, (path, message) => {
    stacks = read.refuse(path, message);
  });
  return stacks;
}

function buildRoster(players: Draft["players"], stacks: readonly Exact[], read: Reader): Roster | undefined {
  const names = players?.map(cleanText) ?? stacks.map((_, index) => defaultName(index));
  if (players) checkNames(names, read.at());
  return read.oneEach(names.length, stacks.length, ["players"], "name") ? rosterOf(names, stacks, read) : undefined;
}

function chooseMethod(
  declared: Draft["method"],
  players: number,
  options: CaseOptions,
  read: Reader,
): Method | undefined {
  if (declared != null) {
    checkMethod(declared, players, read.at());
    return declared;
  }
  if (players <= MOST_ENUMERATED_BY_DEFAULT) return "enumerated";
  if (players <= LIMITS.exactPlayers) return "closed-form";
  const tooMany = `${count(players)} players are past the limit of ${LIMITS.exactPlayers} for exact fractions`;
  if (!options.mayChooseBounded) {
    return read.refuse(
      ["stacks"],
      `${tooMany}. For proven bounds instead, declare "method: bounded" or pass --method bounded.`,
    );
  }
  read.notice(["stacks"], `${tooMany}, so the method is bounded: each ICM figure is a proven interval.`);
  return "bounded";
}

function addMissingPairs(allIns: AllIn[], roster: Roster, read: Reader): void {
  const key = ({ hero, villain }: AllIn): string => `${hero} ${villain}`;
  const listed = new Set(allIns.filter((allIn) => isPlain(allIn, roster.stacks)).map(key));
  allIns.push(...(buildEveryPair(roster, read) ?? []).filter((pair) => !listed.has(key(pair))));
}
