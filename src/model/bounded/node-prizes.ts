import { type Group, heavyGroup, lightGroup, Workspace } from "./ring-counts.ts";

/** Up to these odds, a short alternating series takes one player out of a group. */
const LIGHT_ODDS = 1 / 3;
/** The series is cut where its next power falls below this. */
const SERIES_CUT = 1e-14;
const SERIES_TERMS = 30;
/** All that one node may drop from its distributions, as a chance. */
const DROPPED = 1e-15;
/** 20,000 players halve in 15 levels, and each level drops from two ends. */
const DROPS = 32;

export interface NodeSummary {
  /** The most roundings that any player's result can have met. */
  readonly roundings: number;
  /** At least this many clocks have rung, but for what was dropped. */
  readonly fewestRung: number;
}

/**
 * Prepares the integrand's main factor. At one moment it finds, for each player i,
 *
 *     P(i has not rung) · Σ_j prizes[j] · P(exactly j others have rung)
 *
 * `prizes` must not rise. `odds` must not fall, and covers the first `active` players; the clocks of
 * the rest have rung.
 */
export function nodePrizes(
  prizes: Float64Array,
  players: number,
): (odds: Float64Array, active: number, results: Float64Array) => NodeSummary {
  const space = new Workspace();
  const negligible = DROPPED / (DROPS * players);

  return (odds, active, results) => {
    space.used = 0;
    let split = active;
    while (split > 0 && odds[split - 1] > LIGHT_ODDS) split--;
    const light = lightGroup(space, odds, 0, split, negligible);
    const heavy = heavyGroup(space, odds, split, active, negligible);
    const fewestRung = players - active + light.fewest + heavy.fewest;

    const span = light.length + heavy.length + SERIES_TERMS;
    const ladder = space.take(span);
    space.cells.set(prizes.subarray(fewestRung, fewestRung + span), ladder);
    const forLight = averaged(space, heavy, ladder, light.length + SERIES_TERMS);
    leaveOneOut(space, averaged(space, light, forLight, SERIES_TERMS), odds, split, results);
    const forHeavy = averaged(space, light, ladder, heavy.length);
    const pushedDown = active > split ? pushDown(space, heavy, forHeavy, results) : 0;

    // The series at most doubles the error of its terms, since (1 + odds) / (1 − odds) ≤ 2.
    const inSeries = 2 * (light.roundings + light.length + heavy.length + 2 * SERIES_TERMS + 2);
    return { roundings: inSeries + light.scaleRoundings + heavy.roundings + pushedDown, fewestRung };
  };
}

/** Σ_j P(group's j-th count) · values[a + j], for each a below `count`. Returns where they start. */
function averaged(space: Workspace, group: Group, values: number, count: number): number {
  const at = space.take(count + 1);
  const cells = space.cells;
  const end = group.at + group.length;
  for (let a = 0; a < count; a += 2) {
    let even = 0;
    let odd = 0;
    let next = values + a;
    let value = cells[next];
    for (let index = group.at; index < end; index++) {
      const chance = cells[index];
      even += chance * value;
      value = cells[++next];
      odd += chance * value;
    }
    cells[at + a] = even;
    cells[at + a + 1] = odd;
  }
  return at;
}

/**
 * `values` holds the prize to expect for each count of the group. Hands that on to each player, and
 * returns the most roundings on the way to any of them.
 */
function pushDown(space: Workspace, group: Group, values: number, results: Float64Array): number {
  if (group.halves === null) {
    results[group.from] = space.cells[group.at] * space.cells[values];
    return 1;
  }
  const [first, second] = group.halves;
  const used = space.used;
  // Counts that were dropped on the way up are worth nothing on the way down.
  const padded = space.take(first.length + second.length);
  const start = padded + group.fewest - first.fewest - second.fewest;
  for (let j = 0; j < group.length; j++) space.cells[start + j] = space.cells[values + j];
  const toFirst = pushDown(space, first, averaged(space, second, padded, first.length), results);
  const toSecond = pushDown(space, second, averaged(space, first, padded, second.length), results);
  space.used = used;
  return Math.max(toFirst + second.length, toSecond + first.length);
}

/**
 * Dividing a group's polynomial by one player's 1 + odds · x leaves Σ_m (−odds)^m · A_m, where A_m
 * is the prize to expect when m more players than the group's count are ahead.
 */
function leaveOneOut(
  space: Workspace,
  shifted: number,
  odds: Float64Array,
  count: number,
  results: Float64Array,
): void {
  const cells = space.cells;
  // Each run of players takes the terms that its largest odds need.
  for (let from = 0; from < count; from += 64) {
    const to = Math.min(from + 64, count);
    let last = shifted;
    for (let power = odds[to - 1]; power > SERIES_CUT; power *= odds[to - 1]) last++;
    for (let player = from; player < to; player += 2) {
      const partner = Math.min(player + 1, to - 1);
      const own = odds[player];
      const other = odds[partner];
      let ownSum = cells[last];
      let otherSum = ownSum;
      for (let term = last - 1; term >= shifted; term--) {
        ownSum = cells[term] - own * ownSum;
        otherSum = cells[term] - other * otherSum;
      }
      results[player] = ownSum;
      results[partner] = otherSum;
    }
  }
}
