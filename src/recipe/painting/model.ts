import type { Place } from "../../base/problem.ts";
import type { Point, Size } from "../../pixels/geometry.ts";
import type { PaintingName } from "./name.ts";

/** One pixel of a painting, counted from the foot pivot or from the anchor that its patch rides on. */
export interface Cell extends Point {
  /** `ramp.slot`, `item:ramp.slot`, `ink` or `clear`. */
  readonly role: string;
  readonly place?: Place;
}

/** Where a part of the body lies, in pixels from the foot pivot. */
export interface PartPlace {
  /** From its root to its tip: crown and chin, neck and hip, or a limb's joints. A hand has one. */
  readonly joints: readonly (readonly [x: number, y: number])[];
  /** For the head and the trunk. */
  readonly width?: number;
}

export interface Patch {
  /** The worn item that it belongs to, and goes with. */
  readonly item?: string;
  readonly anchor?: string;
  /** The Aseprite file that it came from, so that undoing it there undoes it here. */
  readonly source?: string;
  readonly cells: readonly Cell[];
  /** The part that it follows, and where that lies for these cells. With neither this nor an anchor, it stays put. */
  readonly on?: PartPlace & { readonly part: string };
  /** Once it has been moved to the present pose: where its file has the part, and how far it came from there. */
  readonly moved?: { readonly from: PartPlace; readonly by: Point };
}

/** The figure that a painting was made on. */
export interface PaintedFigure {
  readonly template: string;
  readonly plan: string;
  /** In pixels, standing. */
  readonly height: number;
}

/** What someone changed by hand in one frame, or in every frame of a strip. */
export interface Painting extends PaintingName {
  readonly path: string;
  readonly figure?: PaintedFigure;
  /** All that version 1 says of the figure: its template's cell. It is read, and never written. */
  readonly cell?: Size;
  /** It was made for a build, a parent or any character, and not for this one alone. */
  readonly isShared?: boolean;
  /** A new duration. 0 leaves the frame out. */
  readonly ms?: number;
  /** It replaces the generated frame, rather than patching it. */
  readonly whole: boolean;
  readonly patches: readonly Patch[];
  /** What lay under it when it was painted, by which it is known to have gone stale. */
  readonly beneath: readonly Cell[];
  /** A checksum of the bare body that `beneath` was recorded on. On any other, it is only compared loosely. */
  readonly body?: string;
  readonly comments: readonly string[];
}
