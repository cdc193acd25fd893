import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { describeProblem } from "../model/problem.ts";
import { plural } from "../model/wording.ts";
import { type Editing, Select } from "./field.tsx";
import type { Choice, Form } from "./form.ts";
import { Runner } from "./runner.ts";
import type { Download } from "./worker/jobs.ts";

/** Tables and files coming in, and files going out. */

interface Import {
  readonly messages: readonly string[];
  readonly failed: boolean;
  readonly forms: readonly Form[];
  /** What was typed before, so that an import loses nothing. */
  readonly previous: Form | null;
}

const NOTHING: Import = { messages: [], failed: false, forms: [], previous: null };

/** Wraps the editors, so that a table pasted into any of their fields is read as a table. */
export function Importer({
  form,
  onChange,
  children,
}: Editing & { readonly children: ComponentChildren }): JSX.Element {
  const runner = useMemo(() => new Runner("open"), []);
  const [pasted, setPasted] = useState<string | null>(null);
  const [last, setLast] = useState(NOTHING);

  const open = (file: File): void =>
    runner.run([file, form], ({ value, problems }) => {
      if (problems) return setLast({ ...NOTHING, failed: true, messages: problems.map(describeProblem) });
      const read = `Read ${plural(value.forms[0].players.length, "player")} from ${file.name}.`;
      setLast({ messages: [read, ...value.notices.slice(0, 10)], failed: false, forms: value.forms, previous: form });
      return onChange(value.forms[0]);
    });
  const openText = (text: string): void => open(new File([text], "paste"));
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!(event.target instanceof HTMLInputElement) || !/\S[\r\n]+\s*\S/.test(text)) return;
    event.preventDefault();
    setPasted(text);
    if (/^(players|stacks)-/.test(event.target.id)) openText(text);
  };
  const onFile = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (currentTarget.files?.[0]) open(currentTarget.files[0]);
    currentTarget.value = "";
  };
  const undo = (): void => {
    onChange(last.previous ?? form);
    setLast(NOTHING);
  };

  return (
    <section class="card inputs" aria-label="The spot" onPaste={onPaste}>
      <div class="buttons">
        <button type="button" aria-expanded={pasted !== null} onClick={() => setPasted(pasted === null ? "" : null)}>
          Paste a table
        </button>
        <label class="button">
          Open a file
          <input type="file" class="unseen" accept=".csv,.tsv,.txt,.md,.xlsx,.xls,.yaml,.yml,.json" onChange={onFile} />
        </label>
      </div>
      {pasted !== null && (
        <div class="field">
          <label for="paste">Chip counts, spreadsheet cells or a hand history</label>
          <textarea
            id="paste"
            rows={5}
            spellcheck={false}
            placeholder={"A 4,200,000\nB 2,650,000"}
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
          <button type="button" class="primary" onClick={() => openText(pasted)}>
            Use this table
          </button>
        </div>
      )}
      <div role="status">
        {last.messages.map((message) => (
          <p key={message} class={last.failed ? "error" : "note"}>
            {message}
          </p>
        ))}
      </div>
      {last.forms.length > 1 && (
        <Select
          id="case"
          label="Case in the file"
          value={form.id}
          options={last.forms.map(({ id }) => [id, id])}
          onChange={(id) => onChange(last.forms.find((other) => other.id === id) ?? form)}
        />
      )}
      {last.previous && (
        <button type="button" onClick={undo}>
          Undo the import
        </button>
      )}
      {children}
    </section>
  );
}

const DOWNLOADS: readonly (readonly [Download, label: string, type: string])[] = [
  ["yaml", "Case file", "application/yaml"],
  ["csv", "CSV", "text/csv"],
  ["svg", "SVG", "image/svg+xml"],
];

interface DownloadsProps {
  readonly form: Form;
  readonly choice: Choice | undefined;
  readonly disabled: boolean;
}

export function Downloads({ form, choice, disabled }: DownloadsProps): JSX.Element {
  const runners = useMemo(() => DOWNLOADS.map(() => new Runner("download")), []);
  const [message, setMessage] = useState("");
  const save = (index: number): void => {
    const [kind, , type] = DOWNLOADS[index];
    runners[index].run([form, choice, kind], ({ value, problems }) => {
      setMessage(problems?.map(describeProblem).join(" ") ?? "");
      if (value === undefined) return;
      const href = URL.createObjectURL(new Blob([value], { type }));
      Object.assign(document.createElement("a"), { href, download: `${form.id}.${kind}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });
  };
  const copyLink = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(location.href);
      setMessage("The link is copied.");
    } catch {
      setMessage("Copy the address from the address bar: it holds the whole case.");
    }
  };
  return (
    <div class="buttons downloads">
      <span class="note">Download</span>
      {DOWNLOADS.map(([kind, label], index) => (
        <button
          key={kind}
          type="button"
          aria-label={`Download ${label}`}
          disabled={disabled}
          onClick={() => save(index)}
        >
          {label}
        </button>
      ))}
      <button type="button" onClick={copyLink}>
        Copy link
      </button>
      <span class="note" role="status">
        {message}
      </span>
    </div>
  );
}
