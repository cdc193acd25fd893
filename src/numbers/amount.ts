import { CHIPS, CURRENCY, HEDGE, PERCENT, POINTS, SCALES } from "./amount-words.ts";
import { Exact, ONE } from "./exact.ts";

export const MAX_AMOUNT_DIGITS = 100;
const MAX_AMOUNT_LENGTH = 400;

export const DECIMAL_MARKS = ["point", "comma"] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

export interface Amount {
  /** The number as written: 50 for "50%". */
  readonly value: Exact;
  /** One in the last digit written; null for a fraction, which claims to be exact. */
  readonly step: Exact | null;
  /** Kept apart from the value for "-0.0...". */
  readonly negative: boolean;
  /** Written with an ellipsis: the digits begin so. */
  readonly cutOff: boolean;
  readonly kind: "plain" | "currency" | "chips" | "percent" | "points" | "factor";
  /** The currency or unit, in lower case. */
  readonly label: string | null;
}

/** What a text means under each decimal mark. At least one is not null, and they are one object when they agree. */
export type Readings = Readonly<Record<DecimalMark, Amount | null>>;

/** Finishes a sentence that starts with the quoted text. */
export interface NotAnAmount {
  readonly refusal: string;
}

const BODY = /\d(?:[\d.,'_ ]*\d)?(?:[.,]-|\.(?!\.))?|(?<![a-z.])[.,]\d+/.source;

const GRAMMAR = new RegExp(
  `^(?:(?:${HEDGE}) ?){0,2}(?<sign>[+-])? ?(?<before>${CURRENCY})? ?(?<innerSign>[+-])? ?` +
    `(?<body>${BODY})(?:e(?<exponent>[+-]?\\d+)| ?/ ?(?<divisor>${BODY}))?(?<dots> ?\\.\\.\\.)? ?` +
    `(?:(?<scale>${Object.keys(SCALES).join("|")})(?!\\p{L})\\.?)? ?` +
    `(?:(?<percent>${PERCENT})|(?<points>${POINTS})|(?<chips>${CHIPS})|(?<factor>[x×])|(?<after>${CURRENCY}))?(?<lateDots> ?\\.\\.\\.)?$`,
  "u",
);

const NOT_AN_AMOUNT: NotAnAmount = {
  refusal: "is not an amount. Write a number such as 1200, $1,200.50, 57.9k or 1/3",
};
const TOO_LONG: NotAnAmount = {
  refusal: `is past the limit of ${MAX_AMOUNT_DIGITS} digits in an amount, once written out`,
};

/** The one grammar of amounts, for case files, sheets, flags and claims. */
export function readAmount(text: string): Readings | NotAnAmount {
  if (text.length > MAX_AMOUNT_LENGTH) return /\d/.test(text) ? TOO_LONG : NOT_AN_AMOUNT;
  if (/^\d{1,15}$/.test(text)) {
    const amount: Amount = {
      value: Exact.of(BigInt(text)),
      step: ONE,
      negative: false,
      cutOff: false,
      kind: "plain",
      label: null,
    };
    return { point: amount, comma: amount };
  }
  const parts = GRAMMAR.exec(plainForm(text))?.groups as Parts | undefined;
  if (parts === undefined || (parts.sign && parts.innerSign)) return NOT_AN_AMOUNT;
  if (parts.before && (parts.percent || parts.points || parts.chips || parts.factor)) return NOT_AN_AMOUNT;
  if (parts.scale && (parts.percent || parts.exponent || parts.divisor)) return NOT_AN_AMOUNT;
  if (parts.body.endsWith("-") && (parts.exponent || parts.divisor)) return NOT_AN_AMOUNT;
  if (parts.divisor && (parts.dots || parts.lateDots)) return NOT_AN_AMOUNT;

  const point = underMark(parts, "point");
  const hasMark = /[.,](?!-)/.test(parts.body + (parts.divisor ?? ""));
  const comma = hasMark ? underMark(parts, "comma") : point;
  if (point !== null && "refusal" in point) return point;
  if (comma !== null && "refusal" in comma) return point === null ? comma : { point, comma: null };
  if (point === null && comma === null) {
    return { refusal: "has points, commas or spaces that make no number. Write it like 1200.50, 1,200.50 or 1.200,50" };
  }
  return { point, comma };
}

export function isAmount(text: string): boolean {
  return !("refusal" in readAmount(text));
}

type Parts = { readonly body: string } & Readonly<Record<string, string | undefined>>;

/** Maps typographic forms one by one. NFKC would also turn "1½" into "11⁄2" and "10²" into "102". */
function plainForm(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .replace(/[‘’ʼ′´`]/g, "'")
    .replace(/[−‐‑‒–—﹣]/g, "-")
    .replace(/[⁄∕]/g, "/")
    .replace(/…/g, "...")
    .trim()
    .toLowerCase();
}

function underMark(parts: Parts, mark: DecimalMark): Amount | NotAnAmount | null {
  // Nobody groups thousands in a percentage or before an exponent, so "33,333%" has a decimal comma.
  const number = digitsOf(parts.body, mark, !parts.percent && !parts.exponent);
  if (number === null) return null;
  const power = Number(parts.exponent ?? 0) + (parts.scale ? SCALES[parts.scale] : 0) - number.decimals;
  const length = number.digits.replace(/^0+/, "").length;
  if (Math.max(length + power, length, -power) > MAX_AMOUNT_DIGITS) return TOO_LONG;

  const negative = (parts.sign ?? parts.innerSign) === "-";
  let step: Exact | null = Exact.tenTo(power);
  let value = Exact.decimal(BigInt(number.digits) * (negative ? -1n : 1n), power);
  if (parts.divisor) {
    const divisor = digitsOf(parts.divisor, mark, true);
    if (divisor === null || number.decimals + divisor.decimals > 0) return null;
    if (divisor.digits.length > MAX_AMOUNT_DIGITS) return TOO_LONG;
    if (BigInt(divisor.digits) === 0n) return { refusal: "divides by zero" };
    value = value.over(Exact.of(BigInt(divisor.digits)));
    step = null;
  }
  const label = parts.before ?? parts.after ?? parts.chips ?? parts.points ?? parts.percent ?? null;
  const kind =
    (["percent", "points", "chips", "factor"] as const).find((own) => parts[own]) ?? (label ? "currency" : "plain");
  return { value, step, negative, cutOff: Boolean(parts.dots ?? parts.lateDots), kind, label };
}

/** Thousands, or lakhs and crores, with one separator throughout. */
const GROUPED = /^[1-9]\d{0,2}([.,'_ ])\d{3}(?:\1\d{3})*$|^[1-9]\d?(?:,\d\d)+,\d{3}$/;

function digitsOf(body: string, mark: DecimalMark, markMayGroup: boolean): { digits: string; decimals: number } | null {
  const [whole, decimals = "", ...more] = body.replace(/[.,]-$/, "").split(mark === "point" ? "." : ",");
  if (more.length > 0 || /\D/.test(decimals) || (decimals !== "" && body.endsWith("-"))) return null;
  if (/\D/.test(whole) && !(GROUPED.test(whole) && (markMayGroup || !/[.,]/.test(whole)))) return null;
  return { digits: whole.replace(/\D/g, "") + decimals, decimals: decimals.length };
}
