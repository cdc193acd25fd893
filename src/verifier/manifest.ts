import { createHash } from "node:crypto";
import { closeSync, lstatSync, openSync, readdirSync, readFileSync, readSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { listOf, text } from "./input.ts";
import type { Node } from "./node.ts";
import { brief, type Report, Unchecked } from "./report.ts";

export const MANIFEST = "MANIFEST.sha256";
const OUTPUTS = ["out/casebook.csv", "out/casebook.svg", "out/results.json"];
const MOST_BYTES_READ = 250_000_000;

/** The only way to a file. A path or a link that leaves the bundle is never opened. */
function locate(dir: string, path: string): { real: string; size: number } {
  if (/^[a-z]:|[\\\0]/i.test(path) || path.split("/").some((part) => ["", ".", ".."].includes(part))) {
    throw new Unchecked("unsafe-path", path, "is not a plain path inside the bundle, and was not opened");
  }
  let real: string;
  try {
    real = realpathSync(join(dir, path));
  } catch {
    throw new Unchecked(
      "missing-file",
      path,
      path === MANIFEST ? `is missing, so ${brief(dir)} is not a bundle` : "is missing",
    );
  }
  if (!real.startsWith(join(realpathSync(dir), sep)))
    throw new Unchecked("unsafe-path", path, "is a link that leaves the bundle, and was not opened");
  const stats = statSync(real);
  if (!stats.isFile()) throw new Unchecked("missing-file", path, "is not an ordinary file");
  return { real, size: stats.size };
}

export function readText(dir: string, path: string): string {
  const { real, size } = locate(dir, path);
  if (size > MOST_BYTES_READ)
    throw new Unchecked("too-large", path, `is past the verifier's limit of ${MOST_BYTES_READ / 1e6} MB`);
  return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(real));
}

function checkHash(dir: string, path: string, wanted: string, report: Report): void {
  const descriptor = openSync(locate(dir, path).real, "r");
  const hash = createHash("sha256");
  const chunk = Buffer.alloc(1 << 18);
  let hasCrlf = false;
  try {
    for (let length = readSync(descriptor, chunk); length > 0; length = readSync(descriptor, chunk)) {
      hash.update(chunk.subarray(0, length));
      hasCrlf ||= chunk.subarray(0, length).includes("\r\n");
    }
  } finally {
    closeSync(descriptor);
  }
  const found = hash.digest("hex");
  const hint = hasCrlf ? ". It has CRLF line endings: if Git added them, mark the bundle -text in .gitattributes" : "";
  if (found !== wanted) report.add("changed-file", path, `wanted SHA-256 ${wanted}, found ${found}${hint}`);
  report.checked.files++;
}

/** Compares the manifest with the folder both ways. Returns each listed path's hash. */
export function checkManifest(dir: string, report: Report): Map<string, string> {
  const listed = new Map<string, string>();
  const lines = readText(dir, MANIFEST).split("\n", 1_000_000);
  if (lines.at(-1) === "") lines.pop();
  else report.add("malformed-line", `${MANIFEST}:${lines.length}`, "the last line has no line feed");
  let previous = "";
  lines.forEach((line, index) => {
    const where = `${MANIFEST}:${index + 1}`;
    const [, hash, path, end] = /^([0-9a-f]{64}) {2}([^\r]+)(\r?)$/.exec(line) ?? [];
    if (end !== "")
      report.add(
        "malformed-line",
        where,
        `wanted 64 hex digits, two spaces, a path and a line feed, found ${brief(line)}`,
      );
    if (path === undefined) return;
    if (listed.has(path)) report.add("duplicate-line", where, `${brief(path)} is listed twice`);
    else listed.set(path, hash);
    if (Buffer.compare(Buffer.from(path), Buffer.from(previous)) < 0)
      report.add("malformed-line", where, "the paths are not in order");
    previous = path;
    report.attempt(path, () => checkHash(dir, path, hash, report));
  });

  const below = (path: string): string[] => {
    const stats = lstatSync(join(dir, path), { throwIfNoEntry: false });
    if (stats?.isDirectory())
      return readdirSync(join(dir, path))
        .sort()
        .flatMap((name) => below(`${path}/${name}`));
    return stats ? [path] : [];
  };
  for (const path of new Set([...OUTPUTS, ...below("out"), ...below("cases")])) {
    if (!listed.has(path)) report.add("unlisted-file", path, "is not in the manifest");
  }
  return listed;
}

/** The manifest must list exactly the sources, the pinned files and the three outputs. */
export function checkSources(root: Node, listed: ReadonlyMap<string, string>, report: Report): void {
  const unclaimed = new Set(listed.keys());
  const claim = (node: Node): string => {
    const path = text(node);
    if (path.startsWith("out/") || !unclaimed.delete(path))
      report.add("source-mismatch", node.where, `${brief(path)} is named twice, or is no input in the manifest`);
    return path;
  };
  listOf(root.at("sources"), 1, 1_000_000, (source) => {
    source.keys(["path", "sha256"]);
    const hash = listed.get(claim(source.at("path")));
    if (hash !== undefined) source.at("sha256").is(hash, "source-mismatch");
  });
  listOf(root.at("pinned"), 0, 1_000_000, claim);
  for (const path of unclaimed) {
    if (!OUTPUTS.includes(path))
      report.add(
        "source-mismatch",
        path,
        "is in the manifest, but results.json has it neither as a source nor as pinned",
      );
  }
}
