import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { ask, withList } from "../../state/dialog.ts";
import { isServed, lookAtFolder } from "../../state/folder.ts";
import { attempt, tell } from "../../state/notices.ts";
import { download } from "../../ui/download.ts";
import { type Built, currentExport } from "./current.ts";
import { choices } from "./options.tsx";
import { exporter } from "./runner.ts";

/** The ways to take all of an export's files: as a zip and, behind a server, into a folder. */
export function Delivery(): JSX.Element {
  const typed = useSignal<string | undefined>(undefined);
  const out = typed.value ?? choices.value?.out ?? "";
  const isWriting = useSignal(false);
  const isZipping = useSignal(false);
  const downloadZip = async (): Promise<void> => {
    const { exported } = await currentExport();
    download(`${exported.name}.zip`, await exporter.run("zipBuild", exported));
  };
  const write = async (): Promise<void> => {
    const built = await currentExport();
    await writeTo(out.trim().replace(/(?<=.)[\\/]+$/, ""), built);
  };
  return (
    <>
      <button type="button" class="primary" onClick={() => oneAtATime(isZipping, downloadZip)}>
        {isZipping.value ? "Zipping…" : "Download as a zip"}
      </button>
      {isServed.value && (
        <form
          class="row"
          onSubmit={(event) => {
            event.preventDefault();
            oneAtATime(isWriting, write);
          }}
        >
          <button type="submit" class="export-write">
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

async function oneAtATime(isUnderWay: Signal<boolean>, action: () => Promise<void>): Promise<void> {
  if (isUnderWay.value) return;
  isUnderWay.value = true;
  await attempt(action);
  isUnderWay.value = false;
}

async function writeTo(out: string, built: Built, force = false): Promise<void> {
  const { order, exported } = built;
  const written = await exporter.run("writeBuild", { ...order, out, force });
  if ("refused" in written) {
    const text =
      "These files are not as this character's last build left them. A backup will be kept of each.";
    if (await ask("Replace these files?", withList(text, written.refused), ["Replace"]))
      await writeTo(out, built, true);
    return;
  }
  // The panel shows the character's own warnings already. These name backups and left-over files.
  const news = written.warnings.filter((warning) => !exported.warnings.includes(warning));
  tell(withList(`Wrote ${written.files.length} files to ${out}/${exported.name}`, news), {
    stays: news.length > 0,
  });
  await lookAtFolder();
}
