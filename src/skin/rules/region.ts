import { stepOf } from "../operation.ts";
import { defineRule } from "./definition.ts";
import { paintRule, paintRun } from "./paint-rule.ts";

export const region = defineRule({
  kind: "paint",
  followsFacing: true,
  isGround: true,
  schema: ({ z, pixelCount, paintKeys, stripeKeys, topRows }) =>
    z.object({
      ...paintKeys,
      anchor: z.enum(["back", "front", "left", "right"]).default("back"),
      n: pixelCount.default(1),
      skip: stripeKeys.skip,
      top: topRows,
    }),
  compile(keys, context) {
    const { n, skip, top } = keys;
    const isOnTheLeft = stepOf(keys.anchor, context.facing).dx < 0;

    return paintRule(keys, context, (canvas, mask, brush, painter) => {
      const endRow = top > 0 ? Math.min(mask.rowCount, skip + top) : mask.rowCount;
      for (let row = skip; row < endRow; row++) {
        const start = mask.rowStarts[row];
        const end = mask.rowStarts[row + 1];
        if (isOnTheLeft) paintRun(canvas, mask, start, Math.min(end, start + n), brush, painter);
        else paintRun(canvas, mask, Math.max(start, end - n), end, brush, painter);
      }
    });
  },
});
