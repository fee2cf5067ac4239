import type { Painting } from "../../recipe/painting/model.ts";
import type { PixelChange } from "../changes.ts";
import type { RolePicker } from "../role-picker.ts";
import type { Subject } from "../slots.ts";
import type { Homes, PaintingDrafts } from "./drafts.ts";

export interface TakeInOptions extends Homes {
  /** An anchor on which the changes ride through the whole strip. */
  readonly ride?: string;
  readonly whole?: boolean;
  /** Look again at strokes whose colours no role had. */
  readonly addColors?: boolean;
  /** Take frames that fail their checks, and the file's side of a conflict. */
  readonly force?: boolean;
}

/** What becomes of one frame. Nothing has been written yet. */
export interface Taken {
  readonly address: string;
  readonly status: "unchanged" | "painted" | "added" | "moved" | "dropped" | "skipped";
  readonly changes: readonly PixelChange[];
  /** Why it was skipped, or would have been. */
  readonly reasons: readonly string[];
  /** The painting to store. A later frame may revise it further. */
  readonly painting?: Painting;
  /** The painting has nothing left to say, so its file is to be removed. */
  readonly isEmptied?: boolean;
  /** It was forced over a change that had been made here since the export. */
  readonly overrules?: boolean;
  /** What the artist should know, though the frame was taken. */
  readonly notes?: readonly string[];
}

/** What every step of one import works with. */
export interface Merging {
  readonly subject: Subject;
  readonly picker: RolePicker;
  readonly drafts: PaintingDrafts;
  readonly options: TakeInOptions;
  /** The items that have layers in the file, whether or not they are still worn. */
  readonly items: readonly string[];
}
