import { defineRule } from "./definition.ts";
import { paintRule, paintRun } from "./paint-rule.ts";

export const all = defineRule({
  kind: "paint",
  isGround: true,
  schema: ({ z, paintKeys }) => z.object(paintKeys),
  compile: (keys, context) =>
    paintRule(keys, context, (canvas, mask, brush, painter) => {
      paintRun(canvas, mask, 0, mask.pixels.length, brush, painter);
    }),
});
