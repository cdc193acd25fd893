import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { run } from "../src/cli/program.ts";
import * as library from "../src/index.ts";
import { callOn, commandsOn } from "./support/replay.ts";
import { fixture } from "./support/run.ts";

const records = readFileSync(fixture("release-1.0.0/recorded.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line, index) => ({ line: index + 1, ...JSON.parse(line) }));

/** Records that were wrong, or refused without need. The readers' own tests hold the right values. */
const CORRECTED = {
  135: "a title with a year is left out, with a notice",
  136: "a fact below numbered lines is left out, with a notice",
  137: "money among chips is left out, with a notice",
  934: "a line that starts with // carries on a plain YAML value",
  973: "money that is printed as a percentage is judged as a share of the pool",
  993: "format 2 is read",
};

describe("what release 1.0.0 gave", () => {
  it.each(records.filter(({ call }) => call))("is given by $call for record $line", (record) => {
    expect(callOn(record, library)).toEqual(record.gives);
  });

  it.each(records.filter(({ files }) => files))("is given by the commands for record $line", async (record) => {
    const found = expect(await commandsOn(record, run));
    (record.line in CORRECTED ? found.not : found).toEqual(record.gives);
  });
});
