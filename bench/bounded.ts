import { plainQuadrature } from "./baselines.ts";
import { generateAfresh, type Table } from "./exact.ts";
import { BIN, folderWith, LIBRARY_URL, library, node, peakMemory, race, report, timed, vectors } from "./measure.ts";

export function bounded(): void {
  const { fields } = vectors<{ fields: (Table & { id: string })[] }>("large");
  for (const { id, stacks, payouts } of fields) {
    let plain: number[] = [];
    const ours = (): unknown => library.boundedEquities(stacks, payouts);
    const baseline = (): void => {
      plain = plainQuadrature(stacks, payouts);
    };
    const ms = stacks.length > 1000 ? { ...race({ ours }, 5), baseline: timed(baseline) } : race({ ours, baseline }, 5);
    if (
      !library.boundedEquities(stacks, payouts).every(({ low }, player) => Math.abs(plain[player] / low - 1) < 1e-8)
    ) {
      throw new Error(`the baseline disagrees with boundedEquities on ${id}`);
    }
    report(`boundedEquities, ${id}: ${stacks.length} players, ${payouts.length} paid`, ms.ours, "ms");
    report("baseline over ours", ms.baseline / ms.ours, "x");
  }

  const largest = fields[fields.length - 1];
  const script = `(await import("${LIBRARY_URL}")).boundedEquities(${JSON.stringify(largest.stacks)}, ${JSON.stringify(largest.payouts)});`;
  report(`peak memory, ${largest.id}`, peakMemory(["run.mjs"], folderWith("run.mjs", script)), "MB", { under: 300 });
  for (const { id, stacks, payouts } of [fields[1], largest]) {
    const dir = folderWith("cases/field.json", JSON.stringify({ cases: [{ id, method: "bounded", stacks, payouts }] }));
    report(
      `generate, ${id}`,
      timed(() => generateAfresh(dir)),
      "ms",
    );
    report(
      `verify, ${id}`,
      timed(() => node([BIN, "verify"], dir)),
      "ms",
    );
  }
}
