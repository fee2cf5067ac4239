import { roundHalfEven } from "../../pixels/geometry.ts";
import { defineRule } from "./definition.ts";
import { paintRule, paintRun } from "./paint-rule.ts";
import { compileStripe } from "./stripe.ts";

export const band = defineRule({
  kind: "paint",
  followsFacing: true,
  schema: ({ z, pixelCount, paintKeys, stripeKeys, stripeAnchor }) =>
    z.object({
      ...paintKeys,
      ...stripeKeys,
      at: z.number().min(-16).max(16).default(0.5),
      n: pixelCount.default(1),
      anchor: stripeAnchor.optional(),
      w: pixelCount.default(1),
    }),
  compile(keys, context) {
    const { anchor, at, n, w, offset } = keys;
    const offsets = Array.from({ length: w }, (_, column) => offset + column - Math.floor(w / 2));
    const paintStripe = anchor && compileStripe({ ...keys, anchor, offsets, top: 0 }, context.facing);

    return paintRule(keys, context, (canvas, mask, brush, painter) => {
      const { pixels, rowStarts, rowCount } = mask;
      const first = pixels[0] >> canvas.rowShift;
      const last = pixels[pixels.length - 1] >> canvas.rowShift;
      const firstLine = first + roundHalfEven(at * (last - first));
      if (paintStripe) {
        paintStripe(canvas, mask, brush, painter, firstLine, firstLine + n);
        return;
      }
      for (let row = 0; row < rowCount; row++) {
        const line = pixels[rowStarts[row]] >> canvas.rowShift;
        if (line < firstLine || line >= firstLine + n) continue;
        paintRun(canvas, mask, rowStarts[row], rowStarts[row + 1], brush, painter);
      }
    });
  },
});
