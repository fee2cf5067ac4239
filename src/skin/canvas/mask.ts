import { type LabelSet, NO_LABEL } from "../../template/body-plan.ts";
import { Tone } from "../../template/tone.ts";
import { labelIn, toneIn } from "./pixel.ts";

/** Some of a canvas's pixels, in reading order, grouped by the rows that hold any. */
export interface Mask {
  readonly pixels: readonly number[];
  /** Row r is `pixels[rowStarts[r]]` up to, but not including, `pixels[rowStarts[r + 1]]`. */
  readonly rowStarts: readonly number[];
  readonly rowCount: number;
}

/** A canvas's forms, in rows `1 << rowShift` long, and the inclusive edges of a box around them. */
type Forms = { readonly forms: Int32Array } & Readonly<
  Record<"rowShift" | "left" | "top" | "right" | "bottom", number>
>;

/** Lists are made here and then copied, since one that grows keeps spare room, and a template keeps thousands. */
const pixels: number[] = [];
const rowStarts: number[] = [];

export function buildMask(
  { forms, rowShift, left, top, right, bottom }: Forms,
  labels: LabelSet,
  withInk: boolean,
): Mask {
  const labelled = labels & ~(1 << NO_LABEL);
  const leftOut = withInk ? -1 : Tone.ink;
  let count = 0;
  let rowCount = 0;
  for (let y = top; y <= bottom; y++) {
    const start = count;
    for (let index = (y << rowShift) + left, last = (y << rowShift) + right; index <= last; index++) {
      const form = forms[index];
      if ((labelled >>> labelIn(form)) & 1 && toneIn(form) !== leftOut) pixels[count++] = index;
    }
    if (count > start) rowStarts[rowCount++] = start;
  }
  rowStarts[rowCount] = count;
  return { pixels: pixels.slice(0, count), rowStarts: rowStarts.slice(0, rowCount + 1), rowCount };
}
