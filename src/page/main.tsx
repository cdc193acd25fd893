import { type JSX, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Editing } from "./field.tsx";
import { type Detail, DetailPanel, ShowDetail } from "./figure.tsx";
import { EXAMPLE, type PageState, withForm } from "./form.ts";
import { Importer } from "./importer.tsx";
import { Players, Prizes, Settings } from "./inputs.tsx";
import { fromLink, toLink } from "./link.ts";
import { Results } from "./results.tsx";
import { useJob } from "./runner.ts";

/** Null when the address holds a damaged case. */
function linkedState(): PageState | null {
  return location.hash.length > 1 ? fromLink(location.hash) : EXAMPLE;
}

let retry: number | undefined;

function keepInAddress(state: PageState): void {
  window.clearTimeout(retry);
  try {
    history.replaceState(null, "", toLink(state));
  } catch {
    // Some browsers cap how often the address may change.
    retry = window.setTimeout(() => keepInAddress(state), 1000);
  }
}

function App(): JSX.Element {
  const [linked, setState] = useState(linkedState);
  const [detail, setDetail] = useState<Detail | null>(null);
  const state = linked ?? EXAMPLE;
  const latest = useJob("spot", [state.form]);
  const onState = (next: PageState): void => {
    setState(next);
    setDetail(null);
    keepInAddress(next);
  };
  useEffect(() => {
    window.addEventListener("hashchange", () => {
      setState(linkedState());
      setDetail(null);
    });
    window.addEventListener("keydown", ({ key }) => key === "Escape" && setDetail(null));
  }, []);

  const editing: Editing = {
    form: state.form,
    problems: latest.problems,
    onChange: (form) => onState(withForm(state, form)),
  };
  return (
    <ShowDetail.Provider value={setDetail}>
      <header>
        <h1>ICM worksheet</h1>
        <p class="note">
          Tournament money in exact fractions. Choose any figure to see it in full. Nothing leaves this page.
        </p>
      </header>
      <main>
        {linked === null && (
          <p class="verdict bad" role="alert">
            <strong>This link is damaged or cut short, so its case cannot be read.</strong> Ask for it again. The page
            shows the worked example instead.
          </p>
        )}
        <Importer {...editing}>
          <Players {...editing} />
          <Prizes {...editing} />
          <Settings {...editing} />
        </Importer>
        <Results state={state} latest={latest} editing={editing} onState={onState} />
      </main>
      <DetailPanel detail={detail} onClose={() => setDetail(null)} />
    </ShowDetail.Provider>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
