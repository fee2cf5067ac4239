import { surfaceOf } from "../../template/estimate/surface.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas.ts";
import type { CompileRule } from "./operation.ts";
import { patchTest } from "./patch.ts";

export const puff: CompileRule<"puff"> = (keys, { scope, part, template, needs }) => {
  const isOnPatch = patchTest(keys.along, keys.around, scope);
  needs.reach += keys.n;

  return (canvas) => {
    const surface = surfaceOf(canvas.frame, scope.plan);
    const { tone, origin, stride } = canvas;
    const sides = [-1, 1, -stride, stride];
    const groundStart = canvas.at(-canvas.margin, template.pivot.y - 1);

    for (let repeat = 0; repeat < keys.n; repeat++) {
      // The soles stay on the ground, so the lowest row of outline stays where it is.
      const rim = canvas
        .mask(part, true)
        .pixels.filter(
          (index) =>
            tone[index] === Tone.ink &&
            index < groundStart &&
            isOnPatch(surface, origin[index]) &&
            canvas.isExposed(index, tone),
        );
      const fills = rim.map((index) => fillBeside(canvas, index, sides));
      for (const [position, index] of rim.entries()) {
        if (fills[position] === undefined) continue;
        for (const side of sides) if (tone[index + side] === Tone.none) canvas.copy(index, index + side);
        canvas.copy(fills[position], index);
      }
      canvas.reshaped();
    }
  };
};

/** A neighbour that is fill of the same part, whose colour the outline pixel takes as it moves out. */
function fillBeside({ tone, label }: Canvas, index: number, sides: readonly number[]): number | undefined {
  const side = sides.find((step) => label[index + step] === label[index] && tone[index + step] !== Tone.ink);
  return side === undefined ? undefined : index + side;
}
