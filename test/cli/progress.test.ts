import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folder, icm, ROOT } from "../support/run.ts";

// A terminal, on a machine so slow that a second passes at every look at the clock.
const SLOW_TERMINAL = "process.stderr.isTTY = true; let now = 0; performance.now = () => (now += 1000);";
const CLEAR = "\x1b[K";
const field = { id: "a", method: "bounded", stacks: ["3 x 20", "2 x 30"], payouts: [5, 3, 2] };
const cwd = folder({ "slow.cjs": SLOW_TERMINAL, "cases/a.json": JSON.stringify({ cases: [field] }) });
icm(["generate"], { cwd });

describe("progress", () => {
  it.each([
    [["calc", "cases/a.json"]],
    [["audit", "cases"]],
    [["generate"]],
    [["verify"]],
    [["check"]],
    [["scan", join(ROOT, "docs/examples/article.html")]],
    [["refresh", "--check", join(ROOT, "docs/examples/reserve-worksheet.md"), join(ROOT, "cases")]],
  ])("rises within %j on a terminal, is cleared, and changes nothing else", (args) => {
    const [plain, shown] = [icm(args, { cwd }), icm(args, { cwd, node: ["--require", "./slow.cjs"] })];
    const percents = [...shown.stderr.matchAll(/\r\w+: (\d+)%/g)].map(([, percent]) => Number(percent));
    expect(new Set(percents).size).toBeGreaterThan(3);
    expect(percents).toEqual(percents.toSorted((a, b) => a - b));
    expect(percents.at(-1)).toBeLessThanOrEqual(100);
    expect(plain.stderr).not.toContain(CLEAR);
    expect(shown.stderr.slice(shown.stderr.lastIndexOf("\r"))).toContain(`\r${CLEAR}`);
    expect([shown.status, shown.stdout]).toEqual([plain.status, plain.stdout]);
  });
});
