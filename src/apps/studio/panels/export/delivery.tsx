import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Exported, ExportOrder } from "../../jobs/export-build.ts";
import { ask, withList } from "../../state/dialog.ts";
import { isServed, lookAtFolder } from "../../state/folder.ts";
import { attempt, tell } from "../../state/notices.ts";
import { download } from "../../ui/download.ts";
import { choices } from "./options.tsx";
import { exporter } from "./share.ts";

interface Ready {
  readonly order: ExportOrder;
  readonly exported: Exported;
}

interface Props {
  /** Absent while the files are not those of the present recipe and options. */
  readonly ready?: Ready;
}

/** The ways to take all of an export's files: as a zip and, behind a server, into a folder. */
export function Delivery({ ready }: Props): JSX.Element {
  const typed = useSignal<string | undefined>(undefined);
  const out = typed.value ?? choices.value?.out ?? "";
  const isWriting = useSignal(false);
  const downloadZip = async (): Promise<void> => {
    if (ready) download(`${ready.exported.name}.zip`, await exporter.run("zipBuild", ready.exported));
  };
  const write = async (): Promise<void> => {
    if (ready) await writeTo(out.trim().replace(/(?<=.)[\\/]+$/, ""), ready);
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

async function writeTo(out: string, ready: Ready, force = false): Promise<void> {
  const { order, exported } = ready;
  const written = await exporter.run("writeBuild", { ...order, out, force });
  if ("refused" in written) {
    const text =
      "These files are not as this character's last build left them. A backup will be kept of each.";
    if (await ask("Replace these files?", withList(text, written.refused), ["Replace"]))
      await writeTo(out, ready, true);
    return;
  }
  // The panel shows the character's own warnings already. These name backups and left-over files.
  const news = written.warnings.filter((warning) => !exported.warnings.includes(warning));
  tell(withList(`Wrote ${written.files.length} files to ${out}/${exported.name}`, news), {
    stays: news.length > 0,
  });
  await lookAtFolder();
}
