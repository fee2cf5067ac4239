import { alphaOf } from "../../pixels/color.ts";
import type { Box } from "../../pixels/geometry.ts";
import { KEPT_LABEL } from "../../template/body-plan.ts";
import type { Frame } from "../../template/model.ts";
import { Feature, Tone } from "../../template/tone.ts";
import type { Mask } from "./mask.ts";
import { bodyForm } from "./pixel.ts";

/** Where a cell lies in a canvas: `margin` pixels in from the top and the left. */
interface CanvasLayout {
  readonly rowShift: number;
  readonly margin: number;
}

/** A frame's pixel lists. They are made once and kept with the frame, so every later character reuses them. */
export interface FrameIndex {
  /** No other frame or layout has it. */
  readonly number: number;
  /** For each of the figure's pixels, in reading order: its position in the canvas, and then its form. */
  readonly pixels: Int32Array;
  /** Positions in the canvas of the eyes, and of opaque pixels that are kept as drawn. */
  readonly features: readonly number[];
  readonly kept: readonly number[];
  /** Translucent kept pixels, such as a ground shadow. They lie under the figure and count as background. */
  readonly shadow: readonly number[];
  readonly bounds: Box;
  readonly masks: Map<number, Mask>;
}

type Planes = Pick<Frame, "width" | "height" | "tone" | "label" | "feature" | "drawn">;

/** By the layout's `rowShift`. */
const indexes: WeakMap<Frame, FrameIndex>[] = [];
let count = 0;
/** A list is made here before its length is known. */
let listed = new Int32Array(0);

export function indexOfFrame(frame: Frame, layout: CanvasLayout): FrameIndex {
  indexes[layout.rowShift] ??= new WeakMap();
  const known = indexes[layout.rowShift].get(frame);
  if (known) return known;
  // Frames come in many shapes, and the loop over their pixels is compiled again for each that it meets.
  const { width, height, tone, label, feature, drawn } = frame;
  const index = buildIndex({ width, height, tone, label, feature, drawn }, layout);
  indexes[layout.rowShift].set(frame, index);
  return index;
}

function buildIndex(planes: Planes, { rowShift, margin }: CanvasLayout): FrameIndex {
  const { width, height, tone, label, feature, drawn } = planes;
  if (listed.length < 2 * tone.length) listed = new Int32Array(2 * tone.length);
  const pixels = listed;
  const features: number[] = [];
  const kept: number[] = [];
  const shadow: number[] = [];
  let length = 0;
  let left = width;
  let top = height;
  let right = 0;
  let bottom = 0;
  for (let y = 0, origin = 0; y < height; y++) {
    for (let x = 0; x < width; x++, origin++) {
      if (tone[origin] === Tone.none) continue;
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      bottom = y;
      const index = ((y + margin) << rowShift) + x + margin;
      const isKept = drawn !== undefined && label[origin] === KEPT_LABEL;
      if (isKept && alphaOf(drawn[origin]) < 255) {
        shadow.push(index);
        continue;
      }
      pixels[length++] = index;
      // A kept pixel is never ink, whatever its colour, so that the outline leaves it alone.
      pixels[length++] = bodyForm(isKept ? Tone.base : tone[origin], label[origin], origin);
      if (isKept) kept.push(index);
      else if (feature && feature[origin] !== Feature.none) features.push(index);
    }
  }
  // An empty frame gets a box of one pixel.
  const [x, y] = [Math.min(left, right), Math.min(top, bottom)];
  const bounds = { x: x + margin, y: y + margin, width: right - x + 1, height: bottom - y + 1 };
  return {
    number: count++,
    pixels: pixels.slice(0, length),
    features,
    kept,
    shadow,
    bounds,
    masks: new Map(),
  };
}
