import { defineRule } from "./definition.ts";
import { paintRule, paintRun } from "./paint-rule.ts";

export const rows = defineRule({
  kind: "paint",
  schema: ({ z, pixelCount, paintKeys }) =>
    z.object({
      ...paintKeys,
      from: z.enum(["bottom", "top"]).default("bottom"),
      n: pixelCount.default(1),
      contour: z.boolean().optional(),
    }),
  compile: (keys, context) =>
    paintRule(keys, context, (canvas, mask, brush, painter) => {
      if (keys.contour) {
        const counts = new Map<number, number>();
        for (const index of keys.from === "top" ? mask.pixels : mask.pixels.toReversed()) {
          const passed = counts.get(canvas.xOf(index)) ?? 0;
          if (passed < keys.n) canvas.paint(index, brush, painter);
          counts.set(canvas.xOf(index), passed + 1);
        }
        return;
      }
      const count = Math.min(keys.n, mask.rowCount);
      const first = keys.from === "top" ? 0 : mask.rowCount - count;
      paintRun(canvas, mask, mask.rowStarts[first], mask.rowStarts[first + count], brush, painter);
    }),
});
