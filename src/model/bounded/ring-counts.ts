/**
 * How many clocks of a group of players have rung, as a probability distribution. A player's `odds`
 * are P(rung) / P(not rung). Every sum here has positive terms only.
 */

export interface Group {
  /** The group is players from … to − 1. */
  readonly from: number;
  readonly to: number;
  /** The chance that `fewest` + j have rung is `cells[at + j]`, for j below `length`. */
  readonly fewest: number;
  readonly at: number;
  readonly length: number;
  /** The most roundings behind any one chance, apart from the scale that they all share. */
  readonly roundings: number;
  readonly scaleRoundings: number;
  readonly halves: readonly [Group, Group] | null;
}

/** One node's working memory: a stack of doubles that the next node reuses. */
export class Workspace {
  cells: Float64Array = new Float64Array(1024);
  used = 0;

  /** Returns where `count` zeros start. This may replace `cells`. */
  take(count: number): number {
    const at = this.used;
    this.used += count;
    if (this.used > this.cells.length) {
      const larger = new Float64Array(2 * this.used);
      larger.set(this.cells);
      this.cells = larger;
    }
    for (let index = at; index < this.used; index++) this.cells[index] = 0;
    return at;
  }
}

/** A block this small, or with odds that total this little, is multiplied out directly. */
const BLOCK_PLAYERS = 48;
const BLOCK_ODDS = 0.25;

/**
 * Players whose odds rise and are at most 1/2. Each group may drop a chance of `negligible` for each
 * of its players, from each end.
 */
export function lightGroup(space: Workspace, odds: Float64Array, from: number, to: number, negligible: number): Group {
  const size = to - from;
  if (size <= BLOCK_PLAYERS || size * odds[to - 1] <= BLOCK_ODDS) return block(space, odds, from, to, negligible);
  const middle = from + 2 * (size >> 2);
  const first = lightGroup(space, odds, from, middle, negligible);
  return joined(space, first, lightGroup(space, odds, middle, to, negligible), negligible);
}

/** Players of any odds, halved down to single players so that prizes can be pushed back to each. */
export function heavyGroup(space: Workspace, odds: Float64Array, from: number, to: number, negligible: number): Group {
  if (to - from > 1) {
    const middle = (from + to) >> 1;
    const first = heavyGroup(space, odds, from, middle, negligible);
    return joined(space, first, heavyGroup(space, odds, middle, to, negligible), negligible);
  }
  const at = space.take(2);
  const alone = to > from ? odds[from] : 0;
  space.cells[at] = 1 / (1 + alone);
  space.cells[at + 1] = alone / (1 + alone);
  return { from, to, fewest: 0, at, length: 1 + to - from, roundings: 2, scaleRoundings: 0, halves: null };
}

/** The coefficients of Π (1 + odds · x) / (1 + odds), two players at a time. */
function block(space: Workspace, odds: Float64Array, from: number, to: number, negligible: number): Group {
  const size = to - from;
  let total = 0;
  for (let player = from; player < to; player++) total += odds[player];
  // More than `most` have rung with a chance of at most total^(most+1) / (most+1)!.
  let most = 0;
  for (let tail = total; most < size && tail > size * negligible; tail *= total / (most + 1)) most++;

  const at = space.take(most + 2);
  const cells = space.cells;
  cells[at] = 1;
  let scale = 1;
  for (let player = from; player < to; player += 2) {
    const other = player + 1 < to ? odds[player + 1] : 0;
    const one = odds[player] + other;
    const both = odds[player] * other;
    scale *= 1 + (one + both);
    const top = at + Math.min(most, player - from + 2);
    let twoBelow = 0;
    let oneBelow = 1;
    for (let index = at + 1; index <= top; index++) {
      const before = cells[index];
      cells[index] = before + (one * oneBelow + both * twoBelow);
      twoBelow = oneBelow;
      oneBelow = before;
    }
  }
  for (let index = at; index <= at + most; index++) cells[index] /= scale;
  // A pair costs each chance 1 rounding, and 3 more when it adds to the count; it costs the scale 4.
  const pairs = (size + 1) >> 1;
  const roundings = pairs + 3 * Math.min(pairs, most) + 1;
  return { from, to, fewest: 0, at, length: most + 1, roundings, scaleRoundings: 4 * pairs, halves: null };
}

function joined(space: Workspace, first: Group, second: Group, negligible: number): Group {
  const start = space.take(first.length + second.length + 2);
  const cells = space.cells;
  const secondEnd = second.at + second.length;
  // Four of the first group's chances at a time, which saves three in four loads and stores.
  for (let j = 0; j < first.length; j += 4) {
    const a = cells[first.at + j];
    const b = j + 1 < first.length ? cells[first.at + j + 1] : 0;
    const c = j + 2 < first.length ? cells[first.at + j + 2] : 0;
    const d = j + 3 < first.length ? cells[first.at + j + 3] : 0;
    let target = start + j;
    let oneBelow = 0;
    let twoBelow = 0;
    let threeBelow = 0;
    for (let index = second.at; index < secondEnd + 3; index++) {
      const chance = index < secondEnd ? cells[index] : 0;
      cells[target++] += a * chance + b * oneBelow + (c * twoBelow + d * threeBelow);
      threeBelow = twoBelow;
      twoBelow = oneBelow;
      oneBelow = chance;
    }
  }

  // A sum of so many products has no more roundings than that. In fours, it has 3, and one for each four after the first.
  const terms = Math.min(first.length, second.length);
  const allowance = (second.to - first.from) * negligible;
  let at = start;
  let end = start + first.length + second.length - 1;
  for (let dropped = cells[at]; dropped <= allowance; dropped += cells[at]) at++;
  for (let dropped = cells[end - 1]; dropped <= allowance; dropped += cells[end - 1]) end--;
  return {
    from: first.from,
    to: second.to,
    fewest: first.fewest + second.fewest + at - start,
    at,
    length: end - at,
    roundings: first.roundings + second.roundings + Math.min(terms, (terms >> 2) + 4),
    scaleRoundings: first.scaleRoundings + second.scaleRoundings,
    halves: [first, second],
  };
}
