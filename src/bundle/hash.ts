import { createHash } from "node:crypto";
import { attempt, eachChunk } from "./files.ts";

export function sha256(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

export function sha256OfFile(path: string): string {
  const hash = createHash("sha256");
  attempt("read", path, () => eachChunk(path, (chunk) => hash.update(chunk)));
  return hash.digest("hex");
}
