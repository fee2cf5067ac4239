import { Tone } from "../../template/tone.ts";
import { stepOf } from "../operation.ts";
import { defineRule } from "./definition.ts";

export const grow = defineRule({
  kind: "shape",
  schema: ({ z, colorReference, resizeKeys }) =>
    z.object({
      ...resizeKeys,
      color: colorReference.optional(),
    }),
  compile(keys, { scope, variant, facing, part, painter, partMaterials }) {
    const steps = keys.sides.map((side) => stepOf(side, facing));
    const fill = keys.color === undefined ? undefined : scope.material(keys.color, variant.placeOf("color"));

    return (canvas) => {
      const { tone, label, inCell, stride } = canvas;
      for (let repeat = 0; repeat < keys.n; repeat++) {
        const { pixels } = canvas.mask(part, true);
        const formerInk: number[] = [];
        for (const { dx, dy } of steps) {
          for (const index of pixels) {
            const neighbour = index + dy * stride + dx;
            if (tone[neighbour] !== Tone.none || !inCell[neighbour]) continue;
            canvas.copy(index, neighbour);
            if (tone[index] !== Tone.ink) continue;
            tone[index] = Tone.base;
            canvas.setMaterial(index, fill ?? partMaterials[label[index]], painter);
            formerInk.push(index);
          }
        }
        for (const index of formerInk) if (canvas.isExposed(index, tone)) canvas.ink(index, painter);
        canvas.reshaped();
      }
    };
  },
});
