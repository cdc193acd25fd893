import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { REWORDED } from "../../src/page/worker/wording.ts";
import { ROOT } from "../support/run.ts";

const library = readdirSync(join(ROOT, "src"), { recursive: true })
  .filter((path) => path.endsWith(".ts") && !/^(page|verifier)\W/.test(path))
  .map((path) => readFileSync(join(ROOT, "src", path), "utf8"))
  .join("\n");

it.each(REWORDED.map(([pattern]) => pattern))("the page rewords advice that the library still gives: %s", (pattern) => {
  const runs = pattern.source.replace(/\\S|\[.*?\]|\(\?:.*?\)/g, "|").match(/[a-z][\w ,:-]*/gi);
  expect(runs.filter((run) => !library.includes(run.trim()))).toEqual([]);
});
