import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX, TargetedSubmitEvent } from "preact";
import type { Cutting } from "../../jobs/import-source.ts";
import { attempt } from "../../state/notices.ts";
import { bound } from "../../ui/bound.ts";
import { Select } from "../../ui/select.tsx";
import { Busy } from "./busy.tsx";
import { type Dropped, importDropped } from "./work.ts";

interface Props {
  readonly source: Dropped;
  readonly cutting: Cutting;
  readonly character?: number;
  readonly isReady: boolean;
  readonly notes: readonly string[];
  /** What the pictures leave unclear. */
  readonly doubts: readonly string[];
  readonly fault?: string;
  /** Shown above the fields. */
  readonly children: ComponentChildren;
}

/** Names the template that a file is to become, and starts the import. */
export function ImportForm({
  source,
  cutting,
  character,
  isReady,
  notes,
  doubts,
  fault,
  children,
}: Props): JSX.Element {
  const { files } = source;
  const plan = useSignal(source.plans[0]);
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [name, credit] = ["name", "credit"].map((key) => String(form.get(key)).trim());
    attempt(() => importDropped({ files, cutting, character, name, credit, plan: plan.value }));
  };
  return (
    <form class="side" onSubmit={submit}>
      {children}
      <label class="field">
        Template name
        <input name="name" defaultValue={source.name} required />
      </label>
      <Select label="Body plan" options={source.plans} {...bound(plan)} />
      <label class="field">
        Credit
        <input name="credit" placeholder="Artist and licence, if any" />
      </label>
      <div class="notes" aria-live="polite">
        {fault && <p class="fault">{fault}</p>}
        {doubts.map((doubt) => (
          <p key={doubt} class="doubt">
            {doubt}
          </p>
        ))}
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      <div class="action foot">
        <Busy>
          <button type="submit" class="primary" disabled={!isReady}>
            Import
          </button>
        </Busy>
      </div>
    </form>
  );
}
