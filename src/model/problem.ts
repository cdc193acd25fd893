import { LIMITS } from "./limits.ts";
import { visible } from "./wording.ts";

/** The keys and indexes that lead to a value, such as `["stacks", 1]`. */
export type Path = readonly (string | number)[];

/** Says where a value was written: `file:line:column`, a flag, or nothing. */
export type Locate = (path: Path) => string;

export interface Problem {
  /** `file:line:column`, or a flag; empty for a value passed to the library. */
  readonly where: string;
  /** The keys and indexes that lead to the value, within its case when it has one. */
  readonly path: Path;
  readonly message: string;
}

/** Records a problem with, or a notice about, the value at a path. */
export type Report = (path: Path, message: string) => void;

/** A flag, or a sheet's row and column, names the field already. */
export function describeProblem({ where, path, message }: Problem): string {
  const field = path.filter((key) => typeof key === "string" && !/^\d/.test(key)).join(".");
  return visible([where, /^--|: row \d/.test(where) ? "" : field, message].filter(Boolean).join(": "));
}

/** Input that was refused. The message has a line for each problem. */
export class InputError extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const lines = problems.slice(0, LIMITS.problems).map(describeProblem);
    if (problems.length >= LIMITS.problems) lines.push(`Stopped after ${LIMITS.problems} problems.`);
    super(lines.join("\n"));
    this.name = "InputError";
    this.problems = problems.slice(0, LIMITS.problems);
  }
}

export function refuse(where: string, message: string, path: Path = []): never {
  throw new InputError([{ where, path, message }]);
}

/** Runs a step, and adds what it refuses to `problems`, so that all of them come out together. */
export function collecting<T>(problems: Problem[], step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    problems.push(...problemsOf(error));
    return undefined;
  }
}

/** Any other error is a fault of ours, and goes on up. */
export function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof InputError) return error.problems;
  throw error;
}
