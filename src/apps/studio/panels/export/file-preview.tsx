import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { dataViewOf } from "../../../../base/bytes.ts";
import type { Size } from "../../../../pixels/geometry.ts";
import type { ExportedFile } from "../../jobs/export-build.ts";
import { attempt } from "../../state/notices.ts";
import { download } from "../../ui/download.ts";
import { RadioRow } from "../../ui/radio-row.tsx";
import { scaleToFit, useSize } from "../../ui/use-size.ts";
import { currentExport } from "./current.ts";

const ZOOMS = ["fit", "1×", "2×", "4×"] as const;
const SHOWN_TEXT_BYTES = 20_000;
const MARGIN = 24;

/** One file of an export, as a picture or as text, with a button that downloads it alone. */
export function FilePreview({ file }: { file: ExportedFile }): JSX.Element {
  const chosen = useSignal<(typeof ZOOMS)[number] | undefined>(undefined);
  const [stage, room] = useSize();
  const size = pictureSize(file);
  const fitted = size ? fitting(size, room) : 1;
  // Pixel art is not reduced unasked.
  const zoom = chosen.value ?? (fitted < 1 ? "1×" : "fit");
  return (
    <>
      <div class="toolbar">
        <h2 class="clipped">{file.name}</h2>
        <span class="dim grow">{size && `${size.width}×${size.height}`}</span>
        {size && (
          <RadioRow label="Zoom" options={ZOOMS} value={zoom} onChange={(next) => (chosen.value = next)} />
        )}
        <button type="button" onClick={() => attempt(() => downloadFile(file.name))}>
          Download this file
        </button>
      </div>
      <div class="stage" ref={stage}>
        {size ? (
          <Picture
            file={file}
            width={size.width}
            scale={zoom === "fit" ? fitted : Number.parseInt(zoom, 10)}
          />
        ) : (
          <Text file={file} />
        )}
      </div>
    </>
  );
}

/** The file on show may be from before the last change of options. */
async function downloadFile(name: string): Promise<void> {
  const file = (await currentExport()).exported.files.find((other) => other.name === name);
  if (!file) throw new Error(`${name} is no longer among the files; choose another`);
  download(name.replace(/.*\//, ""), file.content);
}

/** An image element, so that a GIF or an APNG plays. */
function Picture({ file, width, scale }: { file: ExportedFile; width: number; scale: number }): JSX.Element {
  const url = useMemo(() => URL.createObjectURL(new Blob([file.content as BlobPart])), [file]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  const style = { width: `${width * scale}px`, imageRendering: scale < 1 ? "auto" : undefined };
  return <img class="pixels checks" src={url} alt={file.name} style={style} />;
}

function Text({ file: { content } }: { file: ExportedFile }): JSX.Element {
  const start = content.subarray(0, SHOWN_TEXT_BYTES);
  if (start.includes(0)) return <p class="empty">This kind of file has no preview.</p>;
  return (
    <pre class="export-text">
      {new TextDecoder().decode(start)}
      {content.length > start.length && "…"}
    </pre>
  );
}

/** A whole enlargement, or the reduction at which all of the picture shows. */
function fitting(size: Size, room: Size): number {
  const inner = { width: Math.max(1, room.width - MARGIN), height: Math.max(1, room.height - MARGIN) };
  return Math.min(scaleToFit(size, inner, 8), inner.width / size.width, inner.height / size.height);
}

/** From the header of a PNG or a GIF. */
function pictureSize({ name, content }: ExportedFile): Size | undefined {
  const header = dataViewOf(content);
  if (name.endsWith(".png")) return { width: header.getUint32(16), height: header.getUint32(20) };
  if (name.endsWith(".gif")) return { width: header.getUint16(6, true), height: header.getUint16(8, true) };
  return undefined;
}
