import type { Rgba } from "../../pixels/color.ts";
import type { Image } from "../../pixels/image.ts";
import type { ExportedStrip } from "../baseline.ts";
import type { StepName } from "../slots.ts";

/** A pixel that differs from the export, and has been taken. */
export interface Stroke {
  readonly index: number;
  readonly color: Rgba;
  readonly role: string;
  /** The role that it covered, which undoing it brings back. */
  readonly was: string;
  /** That role was the painting's own, rather than the generated frame's. */
  readonly wasPainted?: boolean;
  /** No role had its colour, so `--add-colors` looks at it again. */
  readonly isStray?: boolean;
}

/** A frame of a file as the last import found it. Only what has changed since then is the artist's news. */
export interface SeenFrame {
  /** The position of the exported frame that it is, or is a copy of. */
  readonly origin: number;
  readonly isCopy?: boolean;
  readonly isDeleted?: boolean;
  /** Where it was put, if it is a copy or has been moved. */
  readonly at?: StepName;
  readonly ms: number;
  /** Its duration is not the exported one. */
  readonly isRetimed?: boolean;
  /** The painting's own duration before the file changed it. */
  readonly wasMs?: number;
  /** And before the file deleted the frame. */
  readonly playedMs?: number;
  /** A checksum of the paintings on it that the file shows. */
  readonly paint: string;
  readonly strokes: readonly Stroke[];
  /** The file that its changes were stored in. */
  readonly painting?: string;
  /** Or the one that they emptied, and so removed. */
  readonly removed?: string;
}

/** A file as the last import found it, by its rows' addresses. */
export type Seen = ReadonlyMap<string, readonly SeenFrame[]>;

/** A strip that has not been imported yet. */
export function asExported({ frames }: ExportedStrip): SeenFrame[] {
  return frames.map(({ ms, paint }, origin) => ({ origin, ms, paint, strokes: [] }));
}

export function withStrokes(exported: Image, strokes: readonly Pick<Stroke, "index" | "color">[]): Image {
  if (strokes.length === 0) return exported;
  const pixels = exported.pixels.slice();
  for (const { index, color } of strokes) pixels[index] = color;
  return { width: exported.width, height: exported.height, pixels };
}

/** Forgets what was stored in paintings that have since been deleted, so that it is taken again. */
export function withoutLost(
  seen: readonly SeenFrame[],
  strip: ExportedStrip,
  isLost: (painting: string) => boolean,
): SeenFrame[] {
  const fresh = asExported(strip);
  const lost = seen.filter(({ painting }) => painting !== undefined && isLost(painting));
  if (lost.length === 0) return [...seen];
  if (seen.every((frame) => frame.painting === undefined || lost.includes(frame))) return fresh;
  return seen.flatMap((frame) => {
    if (!lost.includes(frame) || (frame.at && !frame.isCopy)) return frame;
    return frame.isCopy ? [] : fresh[frame.origin];
  });
}
