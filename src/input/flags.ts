import type { Case, Method } from "../model/case.ts";
import type { Split } from "../model/figures.ts";
import { reserveBreak } from "../model/invariants.ts";
import { type Locate, refuse } from "../model/problem.ts";
import { listed, quoted } from "../model/wording.ts";
import type { Mark } from "../numbers/amount.ts";
import { sum } from "../numbers/exact.ts";
import { buildCase, type CaseOptions } from "./build-case.ts";
import { commaReadings, type ListReading } from "./comma-lists.ts";
import { settleMark } from "./decimal-mark.ts";
import { type Draft, type LocatedDraft, Marked, type Marking } from "./draft.ts";
import type { Findings } from "./reader.ts";

/** The flags that fill in or override what a file says. */
export interface CaseFlags {
  readonly stacks?: string;
  readonly payouts?: string;
  readonly players?: string;
  readonly prizePool?: string;
  readonly reserve?: string;
  readonly agreed?: string;
  readonly split?: Split;
  readonly unit?: string;
  readonly method?: Method;
  readonly decimalMark?: Mark;
}

const LISTS = ["stacks", "payouts", "reserve", "agreed"] as const;
type List = (typeof LISTS)[number];
type Choice = Partial<Record<List, ListReading>>;

export function flagName(key: string): string {
  return `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** Builds a case from a draft under the flags. A list that commas leave open is tried each way. */
export function buildWithFlags(
  located: LocatedDraft,
  marking: Marking,
  flags: CaseFlags,
  options: CaseOptions,
  findings: Findings,
): Case | undefined {
  const build = (choice: Choice, own: CaseOptions, into: Findings): Case | undefined =>
    buildCase(overridden(located, marking, flags, choice, into), marking, own, into);
  const choices = choicesOf(flags, marking.mark);
  const isUsable = (choice: Choice): boolean => Object.values(choice).every((reading) => reading.usable);
  if (choices.length === 1 && isUsable(choices[0])) return build(choices[0], options, findings);

  const isValid = (choice: Choice): boolean => {
    const spot = build(choice, { ...options, anyReserve: true }, { problems: [], notices: [] });
    if (spot === undefined) return false;
    // Whoever types --reserve 1,500 means one amount, even if it turns out to be more than first prize can spare.
    const isOneAmount = choice.reserve?.items.length === 1 && !sum(spot.payouts).isBelow(spot.reserve[0]);
    return choice.reserve === undefined || isOneAmount || reserveBreak(spot.payouts, spot.reserve) === null;
  };
  const valid = choices.filter(isValid);
  if (valid.length === 1 && isUsable(valid[0])) return build(valid[0], options, findings);
  if (valid.length === 0 && isUsable(choices[0])) return build(choices[0], options, findings);

  return refuseAmbiguous(valid.length > 0 ? valid : choices, flags);
}

/** Every combination of the ways to read each list. */
function choicesOf(flags: CaseFlags, mark: Mark): Choice[] {
  return LISTS.reduce<Choice[]>(
    (partial, key) => {
      const text = flags[key];
      if (text === undefined) return partial;
      const readings = listReadings(text, key, mark);
      return partial.flatMap((choice) => readings.map((reading) => ({ ...choice, [key]: reading })));
    },
    [{}],
  );
}

function refuseAmbiguous(open: readonly Choice[], flags: CaseFlags): never {
  const readingsOf = (key: List): ListReading[] => [...new Set(open.flatMap((choice) => choice[key] ?? []))];
  const key = LISTS.find((list) => readingsOf(list).length > 1 || readingsOf(list)[0]?.usable === false) as List;
  const text = flags[key] as string;
  const lists = readingsOf(key).map(({ items }) => items);
  const shown = (lists.length > 1 ? lists : [text.split(","), ...lists]).map((items) =>
    items.length === 1 ? `the one amount ${items[0]}` : `the list ${items.join(" / ")}`,
  );
  return refuse(
    flagName(key),
    `${quoted(text)} could be ${listed(shown, "or")}. Separate entries with spaces or slashes, and write a single amount without a comma.`,
    [key],
  );
}

function listReadings(written: string, key: List, mark: Mark): ListReading[] {
  const text = written
    .trim()
    .replace(/^\[(.*)\]$/s, "$1")
    .trim()
    .replace(/(?<=\S)\s*[x×]\s*(?=\d)/gi, "x");
  // A no-break space is how French and Swiss numbers are grouped, so it does not separate.
  if (!/[ \t\r\n/;]/.test(written.trim())) return commaReadings(text, key === "payouts" || key === "reserve", mark);
  const items = text.replace(/[;/,]$/, "").split(/[ \t]*[/;][ \t\r\n]*|,?[ \t\r\n]+/);
  const how = "Separate entries with spaces, slashes or semicolons, and put none of those inside an amount.";
  if (/\d\/\d/.test(text) && /[^/;\s]\s+[^/;\s]|;/.test(text)) {
    refuse(flagName(key), `${quoted(written)} could hold fractions, or be a longer list. ${how}`, [key]);
  }
  if (/^(\d\d? \d{3} )+\d\d? \d{3}$/.test(text)) {
    refuse(
      flagName(key),
      `${quoted(written)} could be ${items.length} amounts, or half as many with spaces in them. Separate entries with slashes.`,
      [key],
    );
  }
  const stray = items.find((item) => /^0\d|^\d{4,},\d{3}|,\d{4}/.test(item));
  if (stray !== undefined) {
    refuse(flagName(key), `${quoted(stray)} in ${quoted(written)} could be part of one amount, or of several. ${how}`, [
      key,
    ]);
  }
  return [{ items, usable: true }];
}

/** Names may hold spaces when something else separates them. */
function namesOf(text: string): string[] {
  const separator = [";", "/", ","].find((sign) => text.includes(sign));
  return text.trim().split(separator ?? /\s+/);
}

function overridden(
  located: LocatedDraft,
  fileMarking: Marking,
  flags: CaseFlags,
  choice: Choice,
  findings: Findings,
): LocatedDraft {
  const isFlag = (key: unknown): boolean => flags[key as keyof CaseFlags] !== undefined;
  const locate: Locate = (path) => (isFlag(path[0]) ? flagName(String(path[0])) : located.locate(path));
  const lists = Object.entries(choice).map(([key, { items }]): [string, readonly string[]] => [key, items]);
  const singles = (["prizePool", "unit"] as const).flatMap((key): [string, string][] =>
    flags[key] === undefined ? [] : [[key, flags[key]]],
  );

  const own = flags.decimalMark
    ? fileMarking
    : settleMark([{ draft: Object.fromEntries([...lists, ...singles]), locate }], findings.problems);
  // The file's numbers show how the file was written, which is only a hint about what was typed here.
  const hinted: Marking = fileMarking.by === "declaration" ? fileMarking : { mark: fileMarking.mark, by: "default" };
  const marking = own.by === "default" ? hinted : own;

  const { draft } = located;
  // A total is about the sheet as it was saved, which a flag may have replaced in part.
  const replacesReserve = isFlag("reserve") && Array.isArray(draft.reserve) && draft.reserve.length > 0;
  const stillHolds = (key: string): boolean => !isFlag(key) && !(replacesReserve && key !== "stacks");
  const changes: Draft = {
    ...Object.fromEntries(lists.map(([key, items]) => [key, items.map((item) => new Marked(item, marking))])),
    ...Object.fromEntries(singles.map(([key, text]) => [key, new Marked(text, marking)])),
    ...(flags.players !== undefined && { players: namesOf(flags.players) }),
    ...(flags.split && { split: flags.split }),
    ...(flags.method && { method: flags.method }),
    totals: draft.totals?.map((row) => Object.fromEntries(Object.entries(row).filter(([key]) => stillHolds(key)))),
  };
  return { ...located, draft: { ...draft, ...changes }, locate };
}
