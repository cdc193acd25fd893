import type { Draft, Source } from "../../input/draft.ts";
import { type Loaded, loadCases } from "../../input/load.ts";
import { readSource } from "../../input/read-source.ts";
import { type Case, defaultName } from "../../model/case.ts";
import { LIMITS } from "../../model/limits.ts";
import { describeProblem, refuse } from "../../model/problem.ts";
import { inFull } from "../../numbers/display.ts";
import type { Exact } from "../../numbers/exact.ts";
import type { Choice, Form } from "../form.ts";

/** From the form to a Case, and from a file to forms. */

function isBlank(text: string): boolean {
  return text.trim() === "";
}

function given(text: string): string | undefined {
  return isBlank(text) ? undefined : text;
}

function withoutBlankEnd(list: readonly string[]): string[] {
  return list.slice(0, list.findLastIndex((text) => !isBlank(text)) + 1);
}

function draftOf(form: Form): Draft {
  return {
    id: form.id,
    title: form.title,
    source: form.source,
    currency: form.currency,
    decimals: given(form.decimals),
    decimalMark: form.decimalMark || undefined,
    method: form.method || undefined,
    players: form.players.map((name, player) => given(name) ?? defaultName(player)),
    stacks: [...form.stacks],
    payouts: withoutBlankEnd(form.payouts),
    prizePool: given(form.prizePool),
    reserve: withoutBlankEnd(form.reserve).map((held) => given(held) ?? "0"),
    split: form.split || undefined,
    unit: given(form.unit),
    agreed: form.agreed.every(isBlank) ? undefined : [...form.agreed],
  };
}

export function loadForm(form: Form, allIns?: "all" | Choice): Loaded {
  const draft = draftOf(form);
  const name = (player: number): string => String(draft.players?.[player] ?? "");
  const listed =
    typeof allIns === "object"
      ? [{ hero: name(allIns.hero), villain: name(allIns.villain), risk: given(allIns.risk), gain: given(allIns.gain) }]
      : allIns;
  const source = { name: "page", drafts: [{ draft: { ...draft, allIns: listed }, locate: () => "" }] };
  return loadCases([source], {}, { mayChooseBounded: true });
}

export interface Opened {
  readonly forms: readonly Form[];
  readonly notices: readonly string[];
}

/** A table of stacks alone keeps the prizes that are on the page. */
export async function openFile(bytes: Uint8Array, name: string, present: Form): Promise<Opened> {
  const decimalMark = present.decimalMark || undefined;
  const read = await readSource(bytes, name, decimalMark);
  const keepsPrizes = read.drafts.length === 1 && read.drafts[0].draft.payouts === undefined;
  const source: Source = keepsPrizes ? withStandInPrize(read) : read;
  const { cases, notices } = loadCases([source], { decimalMark }, { mayChooseBounded: true, anyReserve: true });
  if (cases.length === 0) refuse(name, "there is no case here.");
  const forms = cases.map((spot, index) => {
    const form = formOf(spot, source.drafts[index].draft.method ?? "", present.decimalMark);
    const reserve = form.reserve.length > 0 ? form.reserve : present.reserve;
    return keepsPrizes
      ? { ...present, players: form.players, stacks: form.stacks, agreed: form.agreed, reserve }
      : form;
  });
  const leftOut = cases.some(({ claims, allIns }) => claims.length + allIns.length > 0);
  return {
    forms,
    notices: [
      ...notices.map(describeProblem),
      ...(keepsPrizes ? ["There are no prizes in it, so the prizes on the page are kept."] : []),
      ...(leftOut
        ? [
            "Its claims and listed all-ins are not shown here, or kept in downloads. The audit and calc commands show them.",
          ]
        : []),
    ],
  };
}

/** Lets the rest of the table be checked. The stand-in itself is never shown. */
function withStandInPrize(source: Source): Source {
  const [located] = source.drafts;
  if (JSON.stringify(located.draft.reserve ?? "").includes("%"))
    refuse(source.name, "a reserve in percent needs the prizes beside it.");
  return { ...source, drafts: [{ ...located, draft: { ...located.draft, payouts: ["1"], prizePool: undefined } }] };
}

/** Ungrouped, and with a fourth decimal after three, so that it reads one way whatever else is on the page. */
function typedWith(mark: Form["decimalMark"]): (amount: Exact) => string {
  return (amount) =>
    inFull(amount)
      .replace(/\.\d{3}$/, "$&0")
      .replace(".", mark === "comma" ? "," : ".");
}

function formOf(spot: Case, method: Form["method"], decimalMark: Form["decimalMark"]): Form {
  const typed = typedWith(decimalMark);
  const ladder = (amounts: readonly Exact[]): string[] =>
    withoutBlankEnd(amounts.map((amount) => (amount.sign === 0 ? "" : typed(amount))));
  return {
    id: spot.id,
    title: spot.title ?? "",
    source: spot.source ?? "",
    currency: spot.currency ?? "",
    decimals: spot.decimals === 2 ? "" : String(spot.decimals),
    decimalMark,
    method: method === "bounded" && spot.players.length <= LIMITS.exactPlayers ? method : "",
    players: spot.players,
    stacks: spot.stacks.map(typed),
    agreed: spot.agreed?.map(typed) ?? spot.players.map(() => ""),
    payouts: ladder(spot.payouts),
    prizePool: "",
    reserve: ladder(spot.reserve),
    split: spot.splitIsDeclared ? spot.split : "",
    unit: spot.unit ? typed(spot.unit) : "",
  };
}
