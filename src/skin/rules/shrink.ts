import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { stepOf } from "../operation.ts";
import { defineRule } from "./definition.ts";

export const shrink = defineRule({
  kind: "shape",
  schema: ({ z, resizeKeys }) => z.object(resizeKeys),
  compile(keys, { facing, part, painter }) {
    const steps = keys.sides.map((side) => stepOf(side, facing));

    return (canvas) => {
      const { tone, stride } = canvas;
      const { pixels } = canvas.mask(part, true);
      for (let repeat = 0; repeat < keys.n; repeat++) {
        for (const { dx, dy } of steps) {
          const outermost = pixels.filter((index) => tone[index + dy * stride + dx] === Tone.none);
          for (const index of outermost) canvas.erase(index);
          inkExposed(canvas, pixels, painter);
        }
      }
      canvas.reshaped();
    };
  },
});

/** Closes the outline around those of `pixels` that are still drawn. */
export function inkExposed(canvas: Canvas, pixels: readonly number[], painter: number): void {
  const { tone } = canvas;
  for (const index of pixels) {
    const isFill = tone[index] !== Tone.none && tone[index] !== Tone.ink;
    if (isFill && canvas.isExposed(index, tone)) canvas.ink(index, painter);
  }
}
