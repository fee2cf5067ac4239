import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Exported, ExportOrder } from "../../jobs/export.ts";
import { ask } from "../../state/dialog.ts";
import { isServed } from "../../state/folder.ts";
import { attempt, tell } from "../../state/notices.ts";
import { download } from "../../ui/download.ts";
import { choices } from "./options.tsx";
import { exporter } from "./share.ts";

interface Props {
  /** Absent while the files are not those of the present recipe and options. */
  readonly ready?: { readonly order: ExportOrder; readonly exported: Exported };
}

const NAMED_CLASHES = 3;

/** The ways to take all of an export's files: as a zip and, behind a server, into a folder. */
export function Delivery({ ready }: Props): JSX.Element {
  const typed = useSignal<string | undefined>(undefined);
  const out = typed.value ?? choices.value?.out ?? "";
  const isWriting = useSignal(false);
  const downloadZip = async (): Promise<void> => {
    if (ready) download(`${ready.exported.name}.zip`, await exporter.run("zipExport", ready.exported));
  };
  const write = async (): Promise<void> => {
    if (!ready) return;
    const { order, exported } = ready;
    const folder = out.trim().replace(/(?<=.)[\\/]+$/, "");
    if (!(await mayReplace(await exporter.run("exportClashes", { out: folder, exported })))) return;
    await exporter.run("writeExport", { ...order, out: folder });
    tell(`Wrote ${exported.files.length} files to ${folder}/${exported.name}`);
  };
  return (
    <>
      <button type="button" class="primary" disabled={!ready} onClick={() => attempt(downloadZip)}>
        Download as a zip
      </button>
      {isServed.value && (
        <form
          class="row"
          onSubmit={async (event) => {
            event.preventDefault();
            if (isWriting.value) return;
            isWriting.value = true;
            await attempt(write);
            isWriting.value = false;
          }}
        >
          <button type="submit" class="export-write" disabled={!ready}>
            {isWriting.value ? "Writing…" : "Write to folder:"}
          </button>
          <input
            class="grow"
            aria-label="Output folder"
            title="The output folder"
            required
            value={out}
            onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
          />
        </form>
      )}
    </>
  );
}

async function mayReplace(clashes: readonly string[]): Promise<boolean> {
  if (clashes.length === 0) return true;
  const more = clashes.length > NAMED_CLASHES ? ` and ${clashes.length - NAMED_CLASHES} more` : "";
  const text = `Writing would change ${clashes.slice(0, NAMED_CLASHES).join(", ")}${more}.`;
  return (await ask("Replace the files that are there?", text, ["Replace"])) === "Replace";
}
