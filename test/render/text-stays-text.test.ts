import { parse } from "csv-parse/sync";
import stringWidth from "string-width";
import { describe, expect, it } from "vitest";
import { verifyBundle } from "../../src/verifier/verify-bundle.ts";
import { bundleOf, textOf } from "../support/bundle.ts";
import { icm } from "../support/run.ts";

const NAMES = [
  "=SUM(A1)",
  "<script>alert(1)</script>",
  'O"Neil, Jr. & co',
  "\u001b[31mred\u0007",
  "🂡🃏 ace",
  "陈伟",
  "-1+1",
  "two\nlines",
  "\u202eevil",
  "W".repeat(150),
];
const CONTROLS = /[^\P{Cc}\n]|\u202e/u;

describe("users' text", async () => {
  const claims = [{ figure: "equity", player: NAMES[3], printed: "1", erratum: NAMES[3] }];
  const dir = await bundleOf([
    {
      id: "@id",
      title: NAMES[1],
      source: NAMES[3],
      players: NAMES,
      stacks: NAMES.map((_, index) => 10 - index),
      payouts: [50, 30, 20],
      agreed: ["10 x 10"],
      claims,
    },
  ]);

  it("is kept whole in results.json, and the bundle verifies", () => {
    expect(JSON.parse(textOf(dir, "out/results.json")).cases[0].input.players).toEqual(NAMES);
    expect(textOf(dir, "out/results.json")).not.toMatch(CONTROLS);
    expect(verifyBundle(dir).findings).toEqual([]);
  });

  it("cannot run as a formula in the CSV, where numbers stay numbers", () => {
    const rows = parse(textOf(dir, "out/casebook.csv"), { columns: true });
    expect([rows[0].case, rows[0].player, rows[2].player, rows[6].player]).toEqual([
      "'@id",
      "'=SUM(A1)",
      NAMES[2],
      "'-1+1",
    ]);
    expect([rows[0].gap, rows[0].payable]).toEqual([expect.stringMatching(/^-\d/), ""]);
  });

  it("cannot become markup in the SVG", () => {
    const svg = textOf(dir, "out/casebook.svg");
    expect(svg).toContain("&lt;script&gt;");
    expect(svg).not.toMatch(/<script/);
    expect(svg).not.toMatch(CONTROLS);
  });

  it.each(["calc", "audit"])("cannot steer the terminal in %s, whose columns still line up", (command) => {
    const { stdout } = icm([command, "cases/cases.json"], { cwd: dir });
    expect(stdout).not.toMatch(CONTROLS);
    const bars = stdout.split("\n").filter((line) => line.includes("  |  "));
    expect([bars.length, new Set(bars.map((line) => stringWidth(line.split("  |  ")[0]))).size]).toEqual([12, 1]);
  });

  it("cannot steer the terminal through an error", () => {
    const { stderr } = icm(["calc", "--stacks", "1 \u001b[2J", "--payouts", "1"]);
    expect(stderr).toContain("\\u001b[2J");
  });
});

describe("a large bundle's figure and table", async () => {
  const small = Array.from({ length: 13 }, (_, index) => ({ id: `c${index}`, stacks: [2, 1], payouts: [1] }));
  const dir = await bundleOf([
    { id: "field", method: "bounded", stacks: ["5 x 30", "9 x 10"], payouts: [50, 30, 20] },
    ...small,
  ]);

  it("say what is left out, and what is not exact", () => {
    const svg = textOf(dir, "out/casebook.svg");
    for (const words of ["Only the first 12 of 14 cases", "Only 12 of 40 players", "bounded, not exact"])
      expect(svg).toContain(words);
    const rows = parse(textOf(dir, "out/casebook.csv"), { columns: true });
    expect([rows.length, rows[0].method, rows[40].method]).toEqual([66, "bounded", "enumerated"]);
    expect(verifyBundle(dir).findings).toEqual([]);
  });
});
