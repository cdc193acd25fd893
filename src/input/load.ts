import type { Case } from "../model/case.ts";
import { LIMITS } from "../model/limits.ts";
import { collecting, InputError, type Problem } from "../model/problem.ts";
import { count, megabytes, quoted } from "../model/wording.ts";
import { estimatedBytes } from "../model/workload.ts";
import type { Mark } from "../numbers/amount.ts";
import type { CaseOptions } from "./build-case.ts";
import { settleMark } from "./decimal-mark.ts";
import type { Marking, Source } from "./draft.ts";
import { buildWithFlags, type CaseFlags } from "./flags.ts";
import type { Findings } from "./reader.ts";

export interface Loaded {
  readonly cases: readonly Case[];
  readonly notices: readonly Problem[];
  /** The title of the file, when the cases all come from one. */
  readonly title: string | null;
}

export interface LoadOptions extends CaseOptions {
  /** A bundle needs each id once. Elsewhere two files may share one. */
  readonly uniqueIds?: boolean;
}

/** The source for a case that is given by flags alone. */
export const FLAGS_ONLY: Source = {
  name: "flags",
  drafts: [{ draft: { id: "spot" }, locate: ([key]) => (key === "allIns" ? "--all-ins" : `--${key ?? "stacks"}`) }],
};

/** Turns what the sources declare into Cases, or throws every problem with them at once. */
export function loadCases(sources: readonly Source[], flags: CaseFlags = {}, options: LoadOptions = {}): Loaded {
  const findings: Findings = { problems: [], notices: [] };
  const { problems, notices } = findings;
  const cases: Case[] = [];
  const ids = new Map<string, Case>();
  let bytes = 0;

  for (const source of sources) {
    const start = problems.length;
    problems.push(...(source.problems ?? []).slice(0, LIMITS.problems));
    notices.push(...(source.notices ?? []));
    if (!options.uniqueIds) ids.clear();
    const fileMarking =
      declared(flags.decimalMark ?? source.decimalMark) ??
      settleMark(
        source.drafts.filter(({ draft }) => draft.decimalMark == null),
        problems,
      );

    for (const located of source.drafts) {
      if (problems.length >= LIMITS.problems) throw new InputError(problems);
      const marking = declared(flags.decimalMark ?? located.draft.decimalMark) ?? fileMarking;
      const spot = collecting(problems, () => buildWithFlags(located, marking, flags, options, findings));
      if (spot === undefined) continue;
      const twin = ids.get(spot.id);
      if (twin)
        problems.push(
          problemWith(
            spot,
            "id",
            `${quoted(spot.id)} is the id of the case at ${twin.locate(["id"])} too. Rename one.`,
          ),
        );
      ids.set(spot.id, spot);
      cases.push(spot);
      bytes += estimatedBytes(spot);
      const excess = excessOf(spot, cases.length, bytes);
      if (excess) throw new InputError([...problems, excess]);
    }
    problems.push(...inFileOrder(problems.splice(start)));
  }
  if (problems.length > 0) throw new InputError(problems);
  const withCases = sources.filter((source) => source.drafts.length > 0);
  return { cases, notices, title: (withCases.length === 1 && withCases[0].title?.trim()) || null };
}

function problemWith(spot: Case, key: string, message: string): Problem {
  return { where: spot.locate([key]), path: [key], message };
}

/** The limits on a whole run, as they stand once this case is added. */
function excessOf(spot: Case, cases: number, bytes: number): Problem | undefined {
  if (cases > LIMITS.cases) {
    return problemWith(
      spot,
      "id",
      `this case is past the limit of ${count(LIMITS.cases)} cases in one run. Split them between bundles.`,
    );
  }
  if (bytes <= LIMITS.resultBytes) return undefined;
  const advice =
    "Ask for fewer cases or all-ins, or use a method with shorter output: closed-form lists no orders, and bounded no long fractions.";
  return problemWith(
    spot,
    "stacks",
    `with this case the results could pass the limit of ${megabytes(LIMITS.resultBytes)}. ${advice}`,
  );
}

function declared(mark: Mark | null | undefined): Marking | undefined {
  return mark == null ? undefined : { mark, by: "declaration" };
}

/** Sorts by line. A problem with a flag is found once for each case, and kept once. */
function inFileOrder(problems: readonly Problem[]): Problem[] {
  const line = ({ where }: Problem): number => Number(/:(\d+):\d+/.exec(where)?.[1] ?? 0);
  const distinct = new Map(problems.map((problem) => [`${problem.where || problem.path}${problem.message}`, problem]));
  return [...distinct.values()].sort((a, b) => line(a) - line(b));
}
