import fc from "fast-check";

const stack = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: 1, max: 5_000_000 }) },
  { weight: 2, arbitrary: fc.constantFrom(1, 1000, 1000, 2000, 1e12) },
  { weight: 1, arbitrary: fc.constant(0) },
);

export const stacksOf = (most) =>
  fc.array(stack, { minLength: 2, maxLength: most, size: "max" }).filter((stacks) => stacks.some((chips) => chips > 0));

const jumps = (length) =>
  fc.array(fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 5000 })), { minLength: length, maxLength: length });
const ladderOf = (steps) => steps.map((_, place) => steps.slice(place).reduce((a, b) => a + b));

/** A valid case. What the reserve leaves is a ladder of smaller jumps, so the reserve itself may rise. */
export const spotOf = (most) =>
  stacksOf(most).chain((stacks) =>
    fc
      .tuple(jumps(stacks.length), jumps(stacks.length), fc.boolean())
      .filter(([steps]) => steps.some((step) => step > 0))
      .map(([steps, other, holdsBack]) => {
        const payouts = ladderOf(steps);
        const left = ladderOf(other).map((prize, place) => Math.min(prize, payouts[place]));
        return {
          id: "x",
          stacks,
          payouts,
          reserve: payouts.map((prize, place) => (holdsBack ? prize - left[place] : 0)),
        };
      }),
  );
