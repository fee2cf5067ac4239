import type { RuleFields } from "../../recipe/rule-fields.ts";
import { marking } from "../markings/marking.ts";
import { lengthOf, type MarkingArea, type MarkingShape, pastEnds, pastSides } from "../markings/shapes.ts";
import { defineRule, type KeysOf } from "./definition.ts";

const schema = ({ z, markingKeys }: RuleFields) =>
  z.object({
    ...markingKeys,
    shape: z.enum(["oval", "box"]).default("oval"),
  });

type Keys = Omit<KeysOf<typeof schema>, "part" | "ink">;

export const patch = defineRule({
  kind: "surface",
  schema,
  compile: (keys, context) => marking(keys, context, (area) => patchShape(keys, area)),
});

export function patchShape({ shape }: Keys, area: MarkingArea): MarkingShape {
  const { halfLength, halfWidth, isRing, isOpen } = area;
  if (shape === "box" || isRing)
    return (down, across) => Math.max(pastEnds(area, down), pastSides(area, across));
  return (down, across) => {
    if (isOpen[down < 0 ? 0 : 1]) return pastSides(area, across);
    const radii = lengthOf(down / halfLength, across / halfWidth);
    return radii === 0 ? -Math.min(halfLength, halfWidth) : lengthOf(down, across) * (1 - 1 / radii);
  };
}
