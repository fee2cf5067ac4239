import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { stepOf } from "../operation.ts";
import { defineRule } from "./definition.ts";

export const shrink = defineRule({
  kind: "shape",
  followsFacing: true,
  schema: ({ z, resizeKeys }) => z.object(resizeKeys),
  compile(keys, { facing, part, painter }) {
    const steps = keys.sides.map((side) => stepOf(side, facing));

    return (canvas) => {
      const { stride } = canvas;
      const { pixels } = canvas.mask(part, true);
      for (let repeat = 0; repeat < keys.n; repeat++) {
        for (const { dx, dy } of steps) {
          const outermost = pixels.filter((index) => canvas.toneAt(index + dy * stride + dx) === Tone.none);
          for (const index of outermost) canvas.erase(index);
          inkExposed(canvas, pixels, painter);
        }
      }
    };
  },
});

/** Closes the outline around those of `pixels` that are still drawn. */
export function inkExposed(canvas: Canvas, pixels: readonly number[], painter: number): void {
  for (const index of pixels) {
    const isFill = canvas.toneAt(index) !== Tone.none && canvas.toneAt(index) !== Tone.ink;
    if (isFill && canvas.isExposed(index)) canvas.ink(index, painter);
  }
}
