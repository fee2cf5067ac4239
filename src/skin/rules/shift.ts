import { hasLabel, NO_LABEL } from "../../template/body-plan.ts";
import type { Frame } from "../../template/model.ts";
import { shiftedFrame } from "../../template/shifted.ts";
import { frontSign, type Operation } from "../operation.ts";
import { defineRule } from "./definition.ts";
import { inkExposed } from "./shrink.ts";

export const shift = defineRule({
  kind: "shape",
  followsFacing: true,
  // Each item is drawn alone, so it can move only a part that it stands in for.
  warningInItem:
    "an item's `shift` draws a moved copy of the part, and the body and other items stay where they are; move the rule to the recipe, or add the part to `replaces`",
  schema: ({ z, partExpression, pixelOffset }) =>
    z.object({
      part: partExpression,
      dx: pixelOffset.default(0),
      dy: pixelOffset.default(0),
      over: z.array(partExpression).default([]),
    }),
  compile(keys, { scope, variant, facing, part, painter }) {
    const dx = keys.dx * frontSign(facing);
    const { dy } = keys;
    const covered = keys.over.map((expression, index) =>
      scope.parts(expression, variant.placeOf("over", index)),
    );
    const landing = covered.reduce((labels, more) => labels | more, 1 << NO_LABEL);

    const move = (frame: Frame): Frame => shiftedFrame(frame, scope.plan, part, { x: dx, y: dy });

    const run: Operation = (canvas) => {
      const { pixels } = canvas.mask(part, true);
      const offset = dy * canvas.stride + dx;
      const moved: number[] = [];
      // Moving the leading pixel first frees each place before the next one lands on it.
      for (const index of offset > 0 ? pixels.toReversed() : pixels) {
        const x = canvas.xOf(index) + dx;
        const y = canvas.yOf(index) + dy;
        const isInCell = x >= 0 && y >= 0 && x < canvas.frame.width && y < canvas.frame.height;
        if (offset === 0 || (isInCell && hasLabel(landing, canvas.labelAt(index + offset)))) {
          canvas.copy(index, index + offset);
          moved.push(index + offset);
        }
        if (offset !== 0) canvas.erase(index);
      }
      inkExposed(canvas, moved, painter);
      canvas.frame = move(canvas.frame);
    };
    return Object.assign(run, { move });
  },
});
