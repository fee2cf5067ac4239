import { hasLabel } from "../../template/body-plan.ts";
import { labelIn } from "../canvas/pixel.ts";
import { stepOf } from "../operation.ts";
import { defineRule } from "./definition.ts";
import { paintRule } from "./paint-rule.ts";

export const edge = defineRule({
  kind: "paint",
  followsFacing: true,
  schema: ({ z, partExpression, paintKeys }) =>
    z.object({
      ...paintKeys,
      touching: partExpression,
      sides: z.array(z.enum(["up", "down", "left", "right"])).default(["up", "down", "left", "right"]),
    }),
  compile(keys, context) {
    const touching = context.scope.parts(keys.touching, context.variant.placeOf("touching"), true);
    const steps = [...new Set(keys.sides)].map((side) => stepOf(side, context.facing));

    return paintRule(keys, context, (canvas, { pixels }, brush, painter) => {
      const { forms, stride } = canvas;
      for (const { dx, dy } of steps) {
        const offset = dy * stride + dx;
        for (let at = 0; at < pixels.length; at++) {
          const index = pixels[at];
          const neighbour = index + offset;
          if (hasLabel(touching, labelIn(forms[neighbour])) && canvas.isInCell(neighbour))
            canvas.paint(index, brush, painter);
        }
      }
    });
  },
});
