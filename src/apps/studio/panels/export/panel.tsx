import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { sum } from "../../../../base/statistics.ts";
import type { Exported, ExportedFile } from "../../jobs/export-build.ts";
import { tab } from "../../state/tabs.ts";
import { DropZone } from "../../ui/drop-zone.tsx";
import { useLatest } from "../../ui/use-latest.ts";
import { currentExport, forgetExport, inputs } from "./current.ts";
import { Delivery } from "./delivery.tsx";
import { FilePreview } from "./file-preview.tsx";
import { ShareLink } from "./link.tsx";
import { Formats, SheetFields } from "./options.tsx";
import { reopenSheet } from "./reopening.ts";
import "./export.css";

export function ExportPanel(): JSX.Element {
  const shownName = useSignal("");
  const isShown = tab.value === "Export";
  useLayoutEffect(forgetExport, [isShown]);
  const { result, error, isBusy } = useLatest(isShown, currentExport, [inputs.value]).value;
  const isFresh = !isBusy && result?.inputs === inputs.value;
  const exported = result?.exported;
  const files = exported?.files ?? [];
  const shown = files.find(({ name }) => name === shownName.value) ?? files.at(0);
  return (
    <div class="columns export" aria-busy={!isFresh && error === undefined}>
      <Formats />
      <div class="middle">
        {shown ? (
          <FilePreview file={shown} />
        ) : (
          <p class={error ? "empty export-error" : "empty"}>{error ?? "Building…"}</p>
        )}
        <SheetFields />
      </div>
      <section class="side" aria-label="Files">
        <div>
          <h2 class="clipped">{exported?.name ?? "Files"}</h2>
          <p class="dim">{isBusy ? "Building…" : exported ? summaryOf(exported) : "Nothing was built"}</p>
        </div>
        <select
          class="export-files"
          aria-label="File to show"
          size={2}
          value={shown?.name}
          onChange={({ currentTarget }) => (shownName.value = currentTarget.value)}
        >
          {files.map((file) => (
            <option key={file.name} value={file.name} title={file.name} data-size={sizeOf([file])}>
              {file.name}
            </option>
          ))}
        </select>
        {exported && exported.warnings.length > 0 && (
          <p class="export-warning">{exported.warnings.join("\n")}</p>
        )}
        <Delivery />
        <ShareLink />
        <DropZone label="Reopen a sheet.png" accept=".png" onFile={reopenSheet}>
          <span>Drop one here to edit its character.</span>
        </DropZone>
      </section>
    </div>
  );
}

function summaryOf({ frames, cell, files }: Exported): string {
  const counted = `${frames} ${frames === 1 ? "frame" : "frames"}`;
  return `${counted} of ${cell.join("×")} · ${files.length} files · ${sizeOf(files)}`;
}

function sizeOf(files: readonly ExportedFile[]): string {
  const kilobytes = sum(files.map(({ content }) => content.length)) / 1000;
  return kilobytes < 1000 ? `${Math.ceil(kilobytes)} kB` : `${(kilobytes / 1000).toFixed(1)} MB`;
}
