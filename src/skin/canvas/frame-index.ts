import { remembered } from "../../base/remembered.ts";
import { alphaOf } from "../../pixels/color.ts";
import type { Box } from "../../pixels/geometry.ts";
import { KEPT_LABEL } from "../../template/body-plan.ts";
import type { Frame } from "../../template/model.ts";
import { Feature, Tone } from "../../template/tone.ts";
import type { Mask } from "./mask.ts";

/** Where a cell lies in a canvas: `margin` pixels in from the top and the left. */
export interface CanvasLayout {
  readonly rowShift: number;
  readonly margin: number;
}

/** A frame's pixel lists. They are made once and kept with the frame, so every later character reuses them. */
export interface FrameIndex {
  /** The figure's pixels, in reading order: positions in the canvas, and the same ones in the frame. */
  readonly pixels: readonly number[];
  readonly origins: readonly number[];
  /** Positions in the canvas of the eyes, and of opaque pixels that are kept as drawn. */
  readonly features: readonly number[];
  readonly kept: readonly number[];
  /** Translucent kept pixels, such as a ground shadow. They lie under the figure and count as background. */
  readonly shadow: readonly number[];
  readonly bounds: Box;
  readonly masks: Map<number, Mask>;
}

type Planes = Pick<Frame, "width" | "height" | "tone" | "label" | "feature" | "drawn">;

const indexes = new WeakMap<Frame, Map<number, FrameIndex>>();

export function indexOfFrame(frame: Frame, layout: CanvasLayout): FrameIndex {
  const byLayout = remembered(indexes, frame, () => new Map());
  return remembered(byLayout, layout.rowShift, () => {
    // Frames come in many shapes, and the loop over their pixels is compiled again for each that it meets.
    const { width, height, tone, label, feature, drawn } = frame;
    return buildIndex({ width, height, tone, label, feature, drawn }, layout);
  });
}

function buildIndex(planes: Planes, { rowShift, margin }: CanvasLayout): FrameIndex {
  const { width, height, tone, label, feature, drawn } = planes;
  const pixels: number[] = [];
  const origins: number[] = [];
  const features: number[] = [];
  const kept: number[] = [];
  const shadow: number[] = [];
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0, origin = 0; y < height; y++) {
    for (let x = 0; x < width; x++, origin++) {
      if (tone[origin] === Tone.none) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
      const index = ((y + margin) << rowShift) + x + margin;
      const isKept = drawn !== undefined && label[origin] === KEPT_LABEL;
      if (isKept && alphaOf(drawn[origin]) < 255) {
        shadow.push(index);
        continue;
      }
      pixels.push(index);
      origins.push(origin);
      if (isKept) kept.push(index);
      else if (feature && feature[origin] !== Feature.none) features.push(index);
    }
  }
  // An empty frame gets a box of one pixel.
  const [x, y] = [Math.min(left, right), Math.min(top, bottom)];
  const bounds = { x: x + margin, y: y + margin, width: right - x + 1, height: bottom - y + 1 };
  return {
    pixels: pixels.slice(),
    origins: origins.slice(),
    features,
    kept,
    shadow,
    bounds,
    masks: new Map(),
  };
}
