import { existsSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Source } from "../input/draft.ts";
import { readSource } from "../input/read-source.ts";
import { type Problem, problemsOf, refuse } from "../model/problem.ts";
import { quoted } from "../model/wording.ts";
import type { Mark } from "../numbers/amount.ts";
import { readInputFile } from "./files.ts";
import { byPath, checkLinks, checkListable, filesBelow, inputsBelow, isFolder, pathInBundle } from "./paths.ts";

/** A file that cases are read from. */
export interface Input {
  /** As the user would call it, for messages. */
  readonly name: string;
  readonly bytes: Buffer;
}

export interface BundleInput extends Input {
  readonly path: string;
  /** It comes from outside, and the bundle gets a copy at `path`. */
  readonly isCopy: boolean;
}

/** Files, and the inputs below folders, in the order given. */
export function namedFiles(paths: readonly string[], skipFolder?: string): { name: string; copyName: string }[] {
  return paths.flatMap((path) =>
    isFolder(path)
      ? inputsBelow(path, skipFolder).map((inner) => ({ name: join(path, inner), copyName: inner }))
      : [{ name: path, copyName: basename(path) }],
  );
}

/** Sorted by their path in the bundle, so that the order of arguments does not matter. */
export function bundleInputs(dir: string, paths: readonly string[], extra: readonly BundleInput[]): BundleInput[] {
  const files = namedFiles(paths, resolve(dir)).map(({ name, copyName }): BundleInput => {
    const bytes = readInputFile(name);
    // A sheet's case is named after its file, so a link under another name gets a copy under that name.
    const found = pathInBundle(dir, name);
    const inside = found !== null && basename(found) === basename(name) ? found : null;
    return { name, bytes, path: inside ?? `cases/${copyName}`, isCopy: inside === null };
  });
  const inputs = new Map<string, BundleInput>();
  for (const input of [...files, ...extra]) {
    checkLinks(dir, input.path);
    const twin = inputs.get(input.path);
    if (twin && !twin.bytes.equals(input.bytes))
      refuse(input.name, `this and ${twin.name} would both be ${input.path} in the bundle. Rename one.`);
    inputs.set(input.path, input);
  }
  return [...inputs.values()].sort((a, b) => byPath(a.path, b.path));
}

/** A file that cannot be read at all becomes a source of nothing but problems, so that all come out together. */
export async function readSources(inputs: readonly Input[], flagMark?: Mark): Promise<Source[]> {
  const sources: Source[] = [];
  for (const { name, bytes } of inputs) {
    sources.push(
      await readSource(bytes, name, flagMark).catch((error) => ({ name, drafts: [], problems: problemsOf(error) })),
    );
  }
  return sources;
}

/** The manifest's other files: those that case files pin, and whatever else lies in cases/. */
export function pinnedFiles(
  dir: string,
  sources: readonly Source[],
  inputs: readonly BundleInput[],
  notices: Problem[],
): string[] {
  const solved = new Set(inputs.map(({ path }) => path));
  const below = (path: string): string[] =>
    isFolder(join(dir, path)) ? filesBelow(join(dir, path)).map((inner) => `${path}/${inner}`) : [path];
  const pinned = new Set(
    sources
      .flatMap((source) => source.pins ?? [])
      .flatMap(({ path, where }) => {
        const inside = pathInBundle(dir, resolve(dir, path));
        if (!inside)
          refuse(where, `${quoted(path)} is not a file or folder inside the bundle. Pin only what the bundle holds.`, [
            "pin",
          ]);
        if (!solved.has(inside) && !existsSync(join(dir, inside))) {
          refuse(where, `the bundle has no ${quoted(path)}. A pin is a path from the bundle's folder, ${dir}.`, [
            "pin",
          ]);
        }
        checkListable(inside, where);
        return below(inside);
      }),
  );
  for (const path of existsSync(join(dir, "cases")) ? below("cases") : []) {
    if (solved.has(path) || pinned.has(path)) continue;
    pinned.add(path);
    notices.push({
      where: join(dir, path),
      path: [],
      message: "is not among the inputs. The manifest lists it, but no case is read from it.",
    });
  }
  const others = [...pinned].filter((path) => !solved.has(path));
  for (const path of others) {
    const full = join(dir, path);
    checkLinks(dir, path);
    if (!existsSync(full) || !statSync(full).isFile())
      refuse(full, "this is not an ordinary file, so the manifest cannot list it. Remove it.");
  }
  return others.sort(byPath);
}
