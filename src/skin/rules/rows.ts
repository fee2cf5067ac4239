import type { CompileRule } from "../operation.ts";
import { paintRule, paintRun } from "./paint-rule.ts";

export const rows: CompileRule<"rows"> = (keys, context) =>
  paintRule(keys, context, (canvas, mask, brush, painter) => {
    const count = Math.min(keys.n, mask.rowCount);
    const first = keys.from === "top" ? 0 : mask.rowCount - count;
    paintRun(canvas, mask, mask.rowStarts[first], mask.rowStarts[first + count], brush, painter);
  });
