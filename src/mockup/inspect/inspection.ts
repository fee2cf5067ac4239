import type { Box } from "../../pixels/geometry.ts";
import type { LabelSet } from "../../template/body-plan.ts";
import type { Facing } from "../../template/facing.ts";
import type { ComparedView, Comparison } from "../compare.ts";

export type InspectionRow = Readonly<Record<string, string | number | null>>;

/** What an instrument shows: a table, lines of text to be read as a picture, or both. */
export interface Inspection {
  readonly title: string;
  readonly lines?: readonly string[];
  readonly rows?: readonly InspectionRow[];
}

/** Narrows what an instrument looks at. */
export interface Focus {
  /** Default: every view. */
  readonly facings?: readonly Facing[];
  /** In the template's cell. Default: all that is drawn. */
  readonly box?: Box;
  readonly parts?: LabelSet;
  /** How many of the costliest pixels to list. */
  readonly top?: number;
}

export type Instrument = (comparison: Comparison, focus: Focus) => Inspection[];

export function viewsInFocus({ views }: Comparison, { facings }: Focus): ComparedView[] {
  return views.filter(({ facing }) => facings?.includes(facing) ?? true);
}
