import { calculateExact } from "@poker-apprentice/icm-calculator";
import { subsetRecurrence } from "./baselines.ts";
import { BIN, folderWith, generateAfresh, library, node, peakMemory, race, report, vectors } from "./measure.ts";

export interface Table {
  readonly stacks: number[];
  readonly payouts: number[];
}

/** Irregular stacks in the millions, with every place paid. */
export function irregular(players: 9 | 10 | 12): Table {
  const all = vectors<{ vectors: { case: Table & { id: string } }[] }>("exact").vectors;
  return all.find((vector) => vector.case.id === `irregular-${players}`)?.case as Table;
}

export function exact(): void {
  const [nine, twelve] = [irregular(9), irregular(12)];
  const seven = { stacks: nine.stacks.slice(0, 7), payouts: nine.payouts.slice(0, 7) };
  const ours = library.equities(seven.stacks, seven.payouts);
  if (!subsetRecurrence(seven.stacks, seven.payouts).every((equity, player) => equity.equals(ours[player]))) {
    throw new Error("the baseline disagrees with equities");
  }
  const dir = folderWith(
    "cases/ten.json",
    JSON.stringify({
      cases: [{ ...irregular(10), reserve: [20000, 5000], unit: 5, agreed: irregular(10).payouts, allIns: "all" }],
    }),
  );
  const ms = race(
    {
      ours9: () => library.equities(nine.stacks, nine.payouts),
      baseline9: () => subsetRecurrence(nine.stacks, nine.payouts),
      peer9: () => calculateExact({ chipStacks: nine.stacks, payouts: nine.payouts }),
      ours12: () => library.equities(twelve.stacks, twelve.payouts),
      baseline7: () => subsetRecurrence(seven.stacks, seven.payouts),
      generate: () => generateAfresh(dir),
      verify: () => node([BIN, "verify"], dir),
    },
    5,
  );
  report("equities, 9 players", ms.ours9, "ms");
  report("baseline, 9 players", ms.baseline9, "ms");
  report("npm peer in floats, 9 players", ms.peer9, "ms");
  report("baseline over ours", ms.baseline9 / ms.ours9, "x", { atLeast: 2000 });
  report("equities, 12 players", ms.ours12, "ms");
  report("baseline, 7 players", ms.baseline7, "ms");
  report("ours at 12 over the baseline at 7", ms.ours12 / ms.baseline7, "x", { under: 1 });
  report("generate, 10 players, every figure, 90 all-ins", ms.generate, "ms");
  report("that over the baseline at 9", ms.generate / ms.baseline9, "x", { under: 2 });
  report("its peak memory", peakMemory([BIN, "generate"], dir), "MB", { under: 300 });
  report("verify over generate", ms.verify / ms.generate, "x", { under: 2 });
}
