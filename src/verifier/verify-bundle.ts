import type { Solved } from "./claims.ts";
import { CSV, checkCsv, rowsOf } from "./csv.ts";
import { MOST_DRAWN, marksOf } from "./figure.ts";
import { checkManifest, checkSources, MANIFEST, readText } from "./manifest.ts";
import { type Finding, Report } from "./report.ts";
import { checkCases, RESULTS, readResults, titleOf } from "./results.ts";
import { checkSvg, SVG } from "./svg.ts";

export type { Finding };

export interface Verification {
  readonly ok: boolean;
  readonly findings: readonly Finding[];
  /** `boundedValues` counts those of the `values` that are bounds, checked numerically. */
  readonly checked: {
    readonly files: number;
    readonly cases: number;
    readonly values: number;
    readonly boundedValues: number;
  };
  /** What a pass leaves to `generate --check`. */
  readonly notChecked: string;
}

/** Rebuilds every value of the bundle in a folder, and checks its files. Damage is reported, never thrown. */
export function verifyBundle(dir: string): Verification {
  if (typeof dir !== "string") throw new TypeError("verifyBundle wants the path of a bundle's folder");
  const report = new Report();
  const listed = report.attempt(MANIFEST, () => checkManifest(dir, report));
  const root = report.attempt(RESULTS, () => readResults(readText(dir, RESULTS), report));
  if (root && listed) report.attempt(RESULTS, () => checkSources(root, listed, report));

  const rows: string[][] = [];
  const drawn: Solved[] = [];
  const use = (solved: Solved): void => {
    for (const row of rowsOf(solved)) rows.push(row);
    if (drawn.length < MOST_DRAWN) drawn.push(solved);
  };
  if (root && report.attempt(RESULTS, () => checkCases(root, report, use))) {
    report.attempt(CSV, () => checkCsv(readText(dir, CSV), rows, report));
    report.attempt(SVG, () =>
      checkSvg(readText(dir, SVG), marksOf(titleOf(root), drawn, report.checked.cases), report),
    );
  } else {
    for (const path of [CSV, SVG])
      report.add("unchecked", path, "was not checked, since not every case could be rebuilt");
  }

  // A missing output is met twice: in the manifest, and when it is read.
  const findings = [
    ...new Map(report.findings.map((finding) => [`${finding.where} ${finding.message}`, finding])).values(),
  ];
  return {
    ok: findings.length === 0,
    findings,
    checked: report.checked,
    notChecked: "that each echoed input is what its case file says, and the layout of the files",
  };
}
