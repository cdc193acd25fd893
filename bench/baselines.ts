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

/**
 * The same integral as the bounded method, done plainly in doubles and with no bounds: a trapezoid
 * rule of about the same nodes, and at each node one pass forward over the players and one back.
 * It takes players × prizes steps a node.
 */
export function plainQuadrature(stacks: readonly number[], payouts: readonly number[]): number[] {
  const chips = stacks.reduce((a, b) => a + b, 0);
  const paid = payouts.length;
  const step = Math.min(0.25, 0.87 / Math.sqrt(paid));
  const equities = stacks.map((stack) => (payouts[0] * step * 1e-6 * stack) / chips / Math.expm1(step));
  const before = new Float64Array((stacks.length + 1) * paid);
  before[0] = 1;
  for (let time = 1e-6 / chips, inMoney = 1; inMoney > 1e-15; time *= Math.exp(step)) {
    const rung = stacks.map((stack) => -Math.expm1(-stack * time));
    rung.forEach((chance, player) => {
      for (let count = 0, at = player * paid; count < paid; count++, at++) {
        const next = before[at] * (1 - chance) + (count > 0 ? before[at - 1] * chance : 0);
        // Subnormal numbers would slow the baseline down unfairly.
        before[at + paid] = next < 1e-200 ? 0 : next;
      }
    });
    const prizes = Float64Array.from([...payouts, 0]);
    for (let player = stacks.length - 1; player >= 0; player--) {
      const chance = rung[player];
      let expected = 0;
      for (let count = 0; count < paid; count++) {
        expected += before[player * paid + count] * prizes[count];
        const next = prizes[count] * (1 - chance) + prizes[count + 1] * chance;
        prizes[count] = next < 1e-200 ? 0 : next;
      }
      equities[player] += step * stacks[player] * time * (1 - chance) * expected;
    }
    inMoney = before.subarray(stacks.length * paid).reduce((a, b) => a + b) + prizes[0] / payouts[0];
    if (rung.every((chance) => chance === 1)) break;
  }
  return equities;
}
