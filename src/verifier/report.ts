export interface Finding {
  readonly code: string;
  /** A file, with a line or a JSON Pointer where one applies. */
  readonly where: string;
  readonly message: string;
  readonly wanted?: string;
  readonly found?: string;
}

/** Thrown when something cannot be checked at all. It ends the work on one case or file, as a finding. */
export class Unchecked extends Error {
  readonly code: string;
  readonly where: string;

  constructor(code: string, where: string, message: string) {
    super(message);
    this.code = code;
    this.where = where;
  }
}

const MOST_FINDINGS = 100_000;

export class Report {
  readonly findings: Finding[] = [];
  readonly checked = { files: 0, cases: 0, values: 0, boundedValues: 0, estimatedValues: 0 };
  /** How many values results.json holds. */
  published = 0;
  private readonly onProgress?: (done: number) => void;

  constructor(onProgress?: (done: number) => void) {
    this.onProgress = onProgress;
  }

  countValue(): void {
    this.onProgress?.(Math.min(1, this.checked.values / (this.published + 1)));
    this.checked.values++;
  }

  add(code: string, where: string, message: string): void {
    if (this.findings.length < MOST_FINDINGS) this.findings.push({ code, where, message });
  }

  differs(code: string, where: string, wantedValue: unknown, foundValue: unknown): void {
    const [wanted, found] = [brief(wantedValue), brief(foundValue)];
    if (this.findings.length < MOST_FINDINGS) {
      this.findings.push({ code, where, message: `wanted ${wanted}, found ${found}`, wanted, found });
    }
  }

  /** Whatever goes wrong in a step becomes a finding, so that no damage ends in a pass or a crash. */
  attempt<T>(where: string, step: () => T): T | undefined {
    try {
      return step();
    } catch (error) {
      if (error instanceof Unchecked) this.add(error.code, error.where, error.message);
      else this.add("unreadable", where, `could not be checked: ${(error as Error).message.slice(0, 200)}`);
      return undefined;
    }
  }
}

/** Long fractions and texts keep their two ends. */
export function brief(value: unknown): string {
  if (value === undefined) return "nothing";
  const isFlat =
    typeof value !== "object" || value === null || Object.values(value).every((item) => typeof item !== "object");
  const text = isFlat ? JSON.stringify(value) : Array.isArray(value) ? "a list" : "an object";
  const short = text.replace(/\d{70,}/g, (digits) => `${digits.slice(0, 10)}…${digits.slice(-10)}`);
  return short.length > 160 ? `${short.slice(0, 100)}…${short.slice(-40)}` : short;
}

/** Control and direction characters as escapes, the way the SVG and the terminal show them. */
export function visible(
  text: string,
  hidden = /[\p{Cc}\p{Cs}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu,
): string {
  return text.replace(hidden, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
