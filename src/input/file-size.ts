import { LIMITS } from "../model/limits.ts";
import { refuse } from "../model/problem.ts";
import { megabytes } from "../model/wording.ts";

export function checkFileSize(bytes: number, name: string): void {
  if (bytes <= LIMITS.fileBytes) return;
  refuse(
    `${name}:1:1`,
    `the file is past the limit of ${megabytes(LIMITS.fileBytes)}. Split it, or remove what is not needed.`,
  );
}
