import { Tone } from "../../template/tone.ts";
import { lookOf } from "../canvas/pixel.ts";
import { stepOf } from "../operation.ts";
import { defineRule } from "./definition.ts";

export const grow = defineRule({
  kind: "shape",
  followsFacing: true,
  schema: ({ z, colorReference, resizeKeys }) =>
    z.object({
      ...resizeKeys,
      color: colorReference.optional(),
    }),
  compile(keys, { scope, variant, facing, part, painter, partMaterials }) {
    const steps = keys.sides.map((side) => stepOf(side, facing));
    const fill = keys.color === undefined ? undefined : scope.material(keys.color, variant.placeOf("color"));

    return (canvas) => {
      const { stride } = canvas;
      for (let repeat = 0; repeat < keys.n; repeat++) {
        const { pixels } = canvas.mask(part, true);
        const formerInk: number[] = [];
        for (const { dx, dy } of steps) {
          for (const index of pixels) {
            const neighbour = index + dy * stride + dx;
            if (canvas.toneAt(neighbour) !== Tone.none || !canvas.isInCell(neighbour)) continue;
            canvas.copy(index, neighbour);
            if (canvas.toneAt(index) !== Tone.ink) continue;
            canvas.retone(index, Tone.base, lookOf(fill ?? partMaterials[canvas.labelAt(index)], painter));
            formerInk.push(index);
          }
        }
        for (const index of formerInk) if (canvas.isExposed(index)) canvas.ink(index, painter);
      }
    };
  },
});
