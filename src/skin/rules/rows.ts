import { defineRule } from "./definition.ts";
import { type MaskPainter, paintRule, paintRun } from "./paint-rule.ts";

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
    paintRule(keys, context, (keys.contour ? alongContour : wholeRows)(keys.n, keys.from === "top")),
});

function wholeRows(n: number, isFromTop: boolean): MaskPainter {
  return (canvas, mask, brush, painter) => {
    const count = Math.min(n, mask.rowCount);
    const first = isFromTop ? 0 : mask.rowCount - count;
    paintRun(canvas, mask, mask.rowStarts[first], mask.rowStarts[first + count], brush, painter);
  };
}

function alongContour(n: number, isFromTop: boolean): MaskPainter {
  let passed = new Uint16Array(0);
  return (canvas, { pixels }, brush, painter) => {
    passed = passed.length === canvas.stride ? passed.fill(0) : new Uint16Array(canvas.stride);
    for (let at = 0; at < pixels.length; at++) {
      const index = pixels[isFromTop ? at : pixels.length - 1 - at];
      if (passed[index & (canvas.stride - 1)]++ < n) canvas.paint(index, brush, painter);
    }
  };
}
