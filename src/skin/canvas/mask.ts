import type { LabelSet } from "../../template/body-plan.ts";
import { Tone } from "../../template/tone.ts";

/** Some of a canvas's pixels, in reading order, grouped by the rows that hold any. */
export interface Mask {
  readonly pixels: readonly number[];
  /** Row r is `pixels[rowStarts[r]]` up to, but not including, `pixels[rowStarts[r + 1]]`. */
  readonly rowStarts: readonly number[];
  readonly rowCount: number;
}

interface Planes {
  readonly label: Uint8Array;
  readonly tone: Uint8Array;
  /** A row is `1 << rowShift` pixels long. */
  readonly rowShift: number;
}

/** Those of `candidates`, which are in reading order, that bear one of the labels. */
export function buildMask(
  planes: Planes,
  candidates: readonly number[],
  labels: LabelSet,
  withInk: boolean,
): Mask {
  const { label, tone, rowShift } = planes;
  const pixels: number[] = [];
  const rowStarts: number[] = [];
  let row = -1;
  for (let position = 0; position < candidates.length; position++) {
    const index = candidates[position];
    if (((labels >>> label[index]) & 1) === 0 || (!withInk && tone[index] === Tone.ink)) continue;
    if (index >> rowShift !== row) {
      row = index >> rowShift;
      rowStarts.push(pixels.length);
    }
    pixels.push(index);
  }
  rowStarts.push(pixels.length);
  // A template keeps thousands of masks, and a copy sheds the spare room that a growing list takes.
  return { pixels: pixels.slice(), rowStarts: rowStarts.slice(), rowCount: rowStarts.length - 1 };
}
