import type { AllIn, Case, Claim } from "../model/case.ts";
import type { AllInEcho, CaseEcho, ClaimEcho } from "./result.ts";

/** The echo is itself a valid case, and is all that the verifier starts from. */
export function echoCase(spot: Case): CaseEcho {
  const { id, title, source, currency, decimals, method, players } = spot;
  return {
    id,
    title,
    source,
    currency,
    decimals,
    method,
    players,
    stacks: spot.stacks.map(String),
    payouts: spot.payouts.map(String),
    reserve: spot.reserve.map(String),
    split: spot.split,
    unit: spot.unit?.toString() ?? null,
    agreed: spot.agreed?.map(String) ?? null,
    allIns: spot.allIns.map((allIn) => echoAllIn(allIn, players)),
    decimalMark: spot.claims.length > 0 ? spot.decimalMark : null,
    claims: spot.claims.map((claim) => echoClaim(claim, spot)),
  };
}

function echoAllIn(allIn: AllIn, players: readonly string[]): AllInEcho {
  const who = { id: allIn.id, hero: players[allIn.hero] };
  if (allIn.villain === null) {
    return { ...who, fold: allIn.fold.map(String), win: allIn.win.map(String), lose: allIn.lose.map(String) };
  }
  return {
    ...who,
    villain: players[allIn.villain],
    chips: allIn.chips.toString(),
    risk: allIn.potOdds?.risk.toString() ?? null,
    gain: allIn.potOdds?.gain.toString() ?? null,
  };
}

export function echoClaim(claim: Claim, { players, allIns }: Case): ClaimEcho {
  const { figure, player, place, order, printed, tolerance, erratum } = claim;
  const allIn = claim.allIn === undefined ? null : allIns[claim.allIn];
  return {
    figure,
    ...(player !== undefined && { player: players[player] }),
    ...(place !== undefined && { place: place + 1 }),
    ...(order !== undefined && { order: order.map((index) => players[index]) }),
    ...(allIn?.id != null && { allIn: allIn.id }),
    ...(allIn?.villain != null && { hero: players[allIn.hero], villain: players[allIn.villain] }),
    printed,
    tolerance,
    erratum,
  };
}
