import * as z from "zod/mini";
import { METHODS } from "../model/case.ts";
import { FIGURES, type FigureName, SPLITS } from "../model/figures.ts";
import { listed } from "../model/wording.ts";
import { MARKS } from "../numbers/amount.ts";
import { isWritten, type Written } from "./draft.ts";

/**
 * The shape of a case file. It validates files and is the source of the JSON Schema. Each `error`
 * says what is wanted, to finish the sentence "found …, but wanted …".
 */

function scalar(wanted: string, type: readonly string[]): z.ZodMiniCustom<Written, Written> {
  return z.custom<Written>(isWritten, { error: wanted }).check(z.meta({ type }));
}

function oneOf<const T extends readonly string[]>(values: T): z.ZodMiniEnum<{ [K in T[number]]: K }> {
  return z.enum(values, { error: listed(values, "or") });
}

function about<T extends z.ZodMiniType>(schema: T, description: string): T {
  return schema.check(z.describe(description));
}

function optional<T extends z.ZodMiniType>(schema: T, description: string): z.ZodMiniOptional<z.ZodMiniNullable<T>> {
  return about(z.nullish(schema), description);
}

const text = scalar("text", ["string", "number"]);
const whole = scalar("a whole number", ["integer", "string"]);
const amount = scalar("an amount", ["string", "number"]);
const names = z.array(text, { error: "a list of names, such as [A, B, C]" });
const amounts = z.array(amount, { error: "a list of amounts, such as [5000, 3000, 2000]" });
const byPlace = z.record(z.string(), amount);

const allInSchema = z.strictObject(
  {
    id: optional(text, "A name for claims to use."),
    hero: about(text, "The player whose decision this is."),
    villain: optional(text, "The opponent. Leave out when giving fold, win and lose."),
    chips: optional(amount, "The chips that move each way. Default: the shorter stack."),
    risk: optional(amount, "With gain: pot odds, priced by the pair's bubble factor."),
    gain: optional(amount, "With risk: the chips that the hero can win."),
    fold: optional(amounts, "Every stack after the hero folds."),
    win: optional(amounts, "Every stack after the hero wins."),
    lose: optional(amounts, "Every stack after the hero loses."),
  },
  { error: "an all-in, such as { hero: B, villain: A }" },
);

const claimSchema = z.strictObject(
  {
    figure: about(oneOf(Object.keys(FIGURES) as FigureName[]), "The figure that was printed."),
    printed: about(
      z.union([amount, z.array(z.nullable(amount))], { error: "a figure as printed, or a list of them" }),
      "The figure exactly as printed, or a column of them with null for a gap.",
    ),
    player: optional(text, "Whose figure it is."),
    place: optional(whole, "For places: which place, from 1."),
    order: optional(names, "For order: every player, from first place down."),
    hero: optional(text, "For an all-in figure, with villain."),
    villain: optional(text, "For an all-in figure, with hero."),
    allIn: optional(text, "For an all-in figure: the id of a listed all-in."),
    tolerance: optional(amount, "How far off the figure may be. On money or a factor, % is relative."),
    erratum: optional(text, "Why this figure is known to be wrong."),
  },
  { error: 'a claim, such as { figure: equity, player: A, printed: "$38.39" }' },
);

export const caseSchema = z.strictObject(
  {
    id: about(scalar("a name for the case", ["string", "number"]), "A name that is unique in the bundle."),
    title: optional(text, "A heading for the case."),
    source: optional(text, "Where the numbers come from."),
    currency: optional(text, "A label. Nothing is converted."),
    decimals: optional(whole, "Digits shown for money, from 0 to 20. Default: 2."),
    decimalMark: optional(oneOf(MARKS), "The decimal mark of this case's amounts."),
    method: optional(oneOf(METHODS), "Default: enumerated up to 6 players, closed-form up to 12."),
    players: optional(names, "Default: A, B, C, …"),
    stacks: about(amounts, 'Chips, one entry a player. "10000 x 98" repeats.'),
    payouts: about(
      z.union([amounts, byPlace], { error: "a list such as [50, 30, 20], or places such as {1: 50, 2-3: 25}" }),
      "Prizes from first place down, or by place. Percentages are of prizePool.",
    ),
    prizePool: optional(amount, "What percentage payouts are of. Default: 100."),
    reserve: optional(
      z.union([amount, amounts, byPlace], { error: "a list such as [300, 100], or places such as {1: 300}" }),
      "What is held back from each place to play for. A percentage is of the pool.",
    ),
    split: optional(oneOf(SPLITS), "The split that is settled and compared with agreed. Default: guarantee."),
    unit: optional(amount, "The smallest amount that can be paid."),
    agreed: optional(amounts, "What each player was paid in a deal."),
    allIns: optional(
      z.union([z.literal("all"), z.array(allInSchema)], { error: "all, or a list of all-ins" }),
      "All-ins to price, or all for every ordered pair.",
    ),
    claims: optional(z.array(claimSchema, { error: "a list of claims" }), "Printed figures to check."),
  },
  { error: "a case, with id, stacks and payouts" },
);

/** The keys of a file, apart from its cases, which are checked one at a time. */
const headShape = {
  $schema: optional(text, "Where an editor finds this schema."),
  format: optional(whole, "The case file format: 1."),
  title: optional(text, "A heading for the file."),
  decimalMark: optional(oneOf(MARKS), "The decimal mark of this file's amounts."),
  pin: optional(
    z.array(text, { error: "a list of paths, such as [LICENSE]" }),
    "More files or folders for the manifest.",
  ),
};

export function fileSchema(eachCase: z.ZodMiniType): z.ZodMiniObject {
  const cases = optional(z.array(eachCase, { error: "a list of cases, each starting with a dash" }), "The cases.");
  return z.strictObject({ ...headShape, cases }, { error: "a case file, which holds a list under cases:" });
}

export function jsonSchema(): object {
  const schema = z.toJSONSchema(fileSchema(caseSchema), { io: "input", unrepresentable: "any", target: "draft-7" });
  return { title: "icm-worksheet case file", ...schema };
}

/** The keys allowed in the mapping at the end of these keys. */
export function knownKeys(within: "file" | "case" | "allIns" | "claims"): string[] {
  const shapes = {
    file: { ...headShape, cases: null },
    case: caseSchema.shape,
    allIns: allInSchema.shape,
    claims: claimSchema.shape,
  };
  return Object.keys(shapes[within]);
}
