import { fstatSync } from "node:fs";
import { readInputFile } from "../bundle/files.ts";
import { type Input, namedFiles, readSources } from "../bundle/inputs.ts";
import type { CaseOptions } from "../input/build-case.ts";
import { checkFileSize } from "../input/file-size.ts";
import type { CaseFlags } from "../input/flags.ts";
import { FLAGS_ONLY, type Loaded, loadCases } from "../input/load.ts";
import { refuse } from "../model/problem.ts";
import { printNotices } from "./terminal.ts";

export async function readStandardInput(): Promise<Input> {
  if (process.stdin.isTTY) process.stderr.write("Paste the table, then press Ctrl-D on an empty line.\n");
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of process.stdin) {
    length += chunk.length;
    checkFileSize(length, "stdin");
    chunks.push(chunk);
  }
  return { name: "stdin", bytes: Buffer.concat(chunks) };
}

function isRedirected(): boolean {
  const stats = fstatSync(0);
  return stats.isFIFO() || stats.isFile();
}

/** The cases of `calc` and `audit`: from files, from standard input, or from flags alone. */
export async function readCases(
  paths: readonly string[],
  flags: CaseFlags,
  options: CaseOptions,
): Promise<Loaded & { inputs: Input[] }> {
  const named = paths.length === 0 && flags.stacks === undefined && isRedirected() ? ["-"] : paths;
  const inputs: Input[] = [];
  let sources = [FLAGS_ONLY];
  if (named.length > 0) {
    for (const { name } of namedFiles([...new Set(named)])) {
      inputs.push(name === "-" ? await readStandardInput() : { name, bytes: readInputFile(name) });
    }
    sources = await readSources(inputs, flags.decimalMark);
  } else if (flags.stacks === undefined) {
    refuse(
      "",
      'Name a file, pass - to read standard input, or give a spot: --stacks "5000 3000 2000" --payouts 50/30/20',
    );
  }
  const loaded = loadCases(sources, flags, { ...options, mayChooseBounded: true });
  if (loaded.cases.length === 0)
    refuse(`${sources[0].name}:1:1`, 'there is no case here. List at least one under "cases:".');
  printNotices(loaded.notices);
  return { ...loaded, inputs };
}
