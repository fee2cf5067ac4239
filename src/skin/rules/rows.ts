import { defineRule } from "./definition.ts";
import { paintRule, paintRun } from "./paint-rule.ts";

export const rows = defineRule({
  kind: "paint",
  schema: ({ z, pixelCount, paintKeys }) =>
    z
      .object({ ...paintKeys, from: z.enum(["bottom", "top"]).default("bottom"), n: pixelCount.default(1) })
      .describe("Paints the last or first n rows."),
  compile: (keys, context) =>
    paintRule(keys, context, (canvas, mask, brush, painter) => {
      const count = Math.min(keys.n, mask.rowCount);
      const first = keys.from === "top" ? 0 : mask.rowCount - count;
      paintRun(canvas, mask, mask.rowStarts[first], mask.rowStarts[first + count], brush, painter);
    }),
});
