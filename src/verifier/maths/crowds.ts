/**
 * A large field, as a few hundred clocks. All that the quadrature asks about a player is a smooth function of the
 * stack. So among many stacks within a factor of two, it is the polynomial through its values at 20 Chebyshev points,
 * to about 5.8⁻²⁰. Each player counts as a blend of those points, and gets the same blend of their results.
 */

/** `count` players at one rate. In a blend it need not be whole, or above 0. */
export interface Clock {
  readonly rate: number;
  readonly count: number;
}

/** Players of like stacks. The counts of the clocks add up to `size`. */
export interface Crowd {
  readonly size: number;
  readonly clocks: readonly Clock[];
}

export interface Crowds {
  readonly crowds: readonly Crowd[];
  /** One player of the field, from the values of a smooth function at the clocks' rates. */
  readonly blended: (rate: number, valueAt: (rate: number) => number) => number;
}

const POINTS = 20;
/** With this many, a wave has died away before the frequencies at which it is not smooth in the stack. */
const SMALLEST_BLEND = 96;

const ANGLES = Array.from({ length: POINTS }, (_, point) => (Math.PI * (point + 0.5)) / POINTS);
const PLACES = ANGLES.map(Math.cos);
const BARYCENTRIC = ANGLES.map((angle, point) => (point % 2 === 0 ? 1 : -1) * Math.sin(angle));

export function crowdsOf(rates: readonly number[]): Crowds {
  const crowds: Crowd[] = [];
  const spans = new Map<number, Span>();
  for (const octave of octavesOf(rates)) {
    const size = octave.reduce((sum, { count }) => sum + count, 0);
    if (size < SMALLEST_BLEND || octave.length <= POINTS) {
      for (const clock of octave) crowds.push({ size: clock.count, clocks: [clock] });
    } else {
      const span = spanOf(octave[0].rate, octave[octave.length - 1].rate);
      for (const { rate } of octave) spans.set(rate, span);
      crowds.push({ size, clocks: gathered(octave, span) });
    }
  }
  const blended: Crowds["blended"] = (rate, valueAt) => {
    const span = spans.get(rate);
    return span ? span.partsOf(rate).reduce((sum, part, at) => sum + part * valueAt(span.rates[at]), 0) : valueAt(rate);
  };
  return { crowds, blended };
}

/** The distinct rates, rising, in runs that at most double. */
function octavesOf(rates: readonly number[]): Clock[][] {
  const counts = new Map<number, number>();
  for (const rate of Float64Array.from(rates).sort()) counts.set(rate, (counts.get(rate) ?? 0) + 1);
  const octaves: Clock[][] = [];
  for (const [rate, count] of counts) {
    const last = octaves.at(-1);
    if (last && rate <= 2 * last[0].rate) last.push({ rate, count });
    else octaves.push([{ rate, count }]);
  }
  return octaves;
}

interface Span {
  readonly rates: readonly number[];
  /** Lagrange's polynomials at a rate. They add up to 1. */
  readonly partsOf: (rate: number) => number[];
}

function spanOf(least: number, most: number): Span {
  const [middle, half] = [(least + most) / 2, (most - least) / 2];
  return {
    rates: PLACES.map((place) => middle + half * place),
    partsOf: (rate) => {
      const parts = PLACES.map((place, point) => BARYCENTRIC[point] / ((rate - middle) / half - place || 1e-100));
      const whole = parts.reduce((sum, part) => sum + part);
      return parts.map((part) => part / whole);
    },
  };
}

/** Thousands of roundings could lean one way, so each sum carries what it lost into its next step (Kahan). */
function gathered(clocks: readonly Clock[], span: Span): Clock[] {
  const [sums, lost] = [new Float64Array(POINTS), new Float64Array(POINTS)];
  for (const { rate, count } of clocks) {
    span.partsOf(rate).forEach((part, point) => {
      const term = count * part + lost[point];
      const sum = sums[point] + term;
      lost[point] = term - (sum - sums[point]);
      sums[point] = sum;
    });
  }
  return span.rates.map((rate, point) => ({ rate, count: sums[point] }));
}
