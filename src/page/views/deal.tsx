import type { JSX } from "preact";
import { Said } from "../field.tsx";
import { Figure } from "../figure.tsx";
import type { Latest } from "../runner.ts";
import { type Column, figureColumn, PlayerTable } from "../table.tsx";
import type { Deal } from "../worker/deal.ts";
import type { Spot } from "../worker/spot.ts";
import { DealInputs } from "./deal-inputs.tsx";
import { DealSheet, Warnings } from "./deal-sheet.tsx";

/** The deal first, then its terms, then what it is compared with. On paper there is only the deal sheet. */
export function DealView({
  latest: { value: spot, problems, isBusy },
}: {
  readonly latest: Latest<Spot>;
}): JSX.Element {
  const [problem] = problems;
  const obstacle = problem
    ? [problem.where, problem.text].filter(Boolean).join(": ")
    : isBusy
      ? "It is still being worked out."
      : (spot?.deal.obstacle ?? null);
  return (
    <>
      {spot && <TheDeal spot={spot} canPrint={!problem && spot.deal.obstacle === null} />}
      <DealInputs />
      {spot && <Comparison spot={spot} />}
      <DealSheet spot={spot} obstacle={obstacle} />
    </>
  );
}

function TheDeal({ spot, canPrint }: { readonly spot: Spot; readonly canPrint: boolean }): JSX.Element {
  const { title, rows, total, notes, audit, warnings } = spot.deal;
  const columns: Column[] = [
    {
      heading: "To pay",
      cell: ({ figures }, isSkipped, row) => (
        <Figure name="equity" label={`To pay to ${figures.name}`} value={rows[row].toPay} isSkipped={isSkipped} />
      ),
      total,
      class: "main",
    },
    {
      heading: "Against ICM",
      cell: (_player, _isSkipped, row) => <span class="figure">{rows[row].againstIcm}</span>,
      class: "words",
    },
  ];
  return (
    <div class="result unprinted">
      <h2>{title}</h2>
      <PlayerTable spot={spot} caption="The deal" kind="deal" columns={columns} />
      {notes.map((note) => (
        <Said key={note.text} message={note} class="lead" />
      ))}
      {audit && (
        <Said message={audit.addsUp} class={audit.addsUp.isError ? "verdict bad" : "verdict"}>
          <strong>Does it add up? {audit.addsUp.isError ? "No." : "Yes."}</strong>{" "}
        </Said>
      )}
      <Warnings warnings={warnings} />
      <div class="buttons">
        <button type="button" class="primary" disabled={!canPrint} onClick={() => window.print()}>
          Print the deal sheet
        </button>
      </div>
    </div>
  );
}

function Comparison({ spot }: { readonly spot: Spot }): JSX.Element {
  const { audit } = spot.deal;
  const splits = spot.splitColumns.map(({ name, label }) => figureColumn(spot, name, label));
  const reserve = [
    figureColumn(spot, "guarantee"),
    figureColumn(spot, "contingent", "Expected reserve"),
    figureColumn(spot, "equity"),
  ];
  const gap = audit?.split ? [figureColumn(spot, "agreedGap", `Agreed\u00a0less ${audit.split}`)] : [];
  return (
    <div class="result unprinted">
      {audit && <WhichSplit audit={audit} />}
      <h2>Other splits, to compare</h2>
      <p class="lead">
        These are not what to pay. The chip chop gives everyone last prize, and shares the rest by chips.
        {spot.hasReserve &&
          " The guarantee is ICM on the prizes less the reserve; with the expected reserve it makes a player's equity. The haircut instead cuts every equity by the same percentage, and the equal cut by the same amount."}{" "}
        Each figure is rounded by itself, so a column may miss its total by a cent.
      </p>
      <PlayerTable spot={spot} caption="Other splits" columns={[...gap, ...splits]} />
      {spot.hasReserve && <PlayerTable spot={spot} caption="With the reserve" columns={reserve} />}
    </div>
  );
}

function WhichSplit({ audit }: { readonly audit: NonNullable<Deal["audit"]> }): JSX.Element {
  return (
    <>
      <h2>Which split is it?</h2>
      <Said message={audit.whichSplit} class="verdict" />
      <p class="lead">A gap is the largest difference between an agreed amount and what that split gives the player.</p>
      <dl class="tiles small">
        {audit.splits.map(({ label, largestGap, matches }) => (
          <div key={label} class={matches ? "main" : undefined}>
            <dt>{label}</dt>
            <dd>
              <span class="note">gap</span> <Figure name="equity" label={`Gap to ${label}`} value={largestGap} />
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
