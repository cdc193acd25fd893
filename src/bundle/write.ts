import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { Contents } from "./contents.ts";
import { attempt } from "./files.ts";
import { COPY_STAMP, isTemporary, temporaryName } from "./ownership.ts";

export function isUnchanged(path: string, bytes: Buffer): boolean {
  return (
    existsSync(path) &&
    attempt("read", path, () => statSync(path).size === bytes.length && readFileSync(path).equals(bytes))
  );
}

/**
 * Writes every changed file under a temporary name, then renames them in order, the manifest last.
 * A failure before the renames leaves the old bundle. Being killed can leave temporary files in out/,
 * or new files under an old manifest: `verify` rejects both, and the next run repairs both.
 */
export function writeBundle(dir: string, contents: Contents): void {
  const out = join(dir, "out");
  const clearTemporaries = (): void => {
    for (const name of readdirSync(out)) if (isTemporary(name)) rmSync(join(out, name));
  };
  const changed = [...contents]
    .map(([path, bytes], index) => ({
      path,
      bytes,
      target: join(dir, path),
      temporary: join(out, temporaryName(index)),
    }))
    .filter(({ target, bytes }) => !isUnchanged(target, bytes));

  attempt("write", out, () => {
    mkdirSync(out, { recursive: true });
    clearTemporaries();
  });
  try {
    for (const { path, bytes, target, temporary } of changed) {
      attempt("write", target, () => {
        mkdirSync(dirname(target), { recursive: true });
        writeFileSync(temporary, bytes, { flag: "wx", flush: true });
        if (path.startsWith("cases/")) utimesSync(temporary, COPY_STAMP, COPY_STAMP);
      });
    }
    for (const { target, temporary } of changed) attempt("write", target, () => renameSync(temporary, target));
  } finally {
    attempt("write", out, clearTemporaries);
  }
}
