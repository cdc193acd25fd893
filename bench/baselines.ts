import Fraction from "fraction.js";

/** The usual subset recurrence on fraction.js: the chance of each set of top finishers, place by place. */
export function subsetRecurrence(stacks: readonly number[], payouts: readonly number[]): Fraction[] {
  const total = stacks.reduce((a, b) => a + b, 0);
  const equities = stacks.map(() => new Fraction(0n));
  const reached = Array.from({ length: 1 << stacks.length }, (_, set) => new Fraction(set === 0 ? 1n : 0n));
  for (let set = 0; set < reached.length; set++) {
    const placed = stacks.filter((_, player) => set & (1 << player));
    if (placed.length >= payouts.length) continue;
    const left = BigInt(total - placed.reduce((a, b) => a + b, 0));
    stacks.forEach((stack, player) => {
      if (set & (1 << player)) return;
      const chance = reached[set].mul(new Fraction(BigInt(stack), left));
      equities[player] = equities[player].add(chance.mul(BigInt(payouts[placed.length])));
      reached[set | (1 << player)] = reached[set | (1 << player)].add(chance);
    });
  }
  return equities;
}
