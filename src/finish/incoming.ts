import type { Point } from "../pixels/geometry.ts";
import type { Image } from "../pixels/image.ts";
import type { Baseline, ExportedStrip } from "./baseline.ts";
import type { SeenFrame } from "./merge/seen.ts";

/** One frame as the artist saved it, at its true size. */
export interface IncomingFrame extends Image {
  /** Where the foot pivot lies in it. */
  readonly pivot: Point;
  /** For each pixel, how unsure its colour is. Absent for a file that is exact. */
  readonly spread?: Uint8Array;
  /** The frame as it was exported, if the file kept that. */
  readonly exported?: Image;
  /** Which exported frame the file says that it is, or is a copy of. */
  readonly label?: string;
  readonly ms?: number;
  /** The name of the topmost layer with a pixel at a position. */
  layerAt?(index: number): string | undefined;
}

export interface IncomingRow {
  /** Where its frames go. */
  readonly address: string;
  readonly frames: readonly IncomingFrame[];
  /** Without this, they are compared with the present. */
  readonly exported?: ExportedStrip;
  /** The row as it was when this file was last imported. */
  readonly seen?: readonly SeenFrame[];
}

/** A file's frames, and what was known when it was exported. */
export interface Incoming extends Partial<Pick<Baseline, "roles" | "items">> {
  readonly file: string;
  readonly rows: readonly IncomingRow[];
}
