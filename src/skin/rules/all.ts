import type { CompileRule } from "../operation.ts";
import { paintRule, paintRun } from "./paint-rule.ts";

export const all: CompileRule<"all"> = (keys, context) =>
  paintRule(keys, context, (canvas, mask, brush, painter) => {
    paintRun(canvas, mask, 0, mask.pixels.length, brush, painter);
  });
