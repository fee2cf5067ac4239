import { clamp } from "../../pixels/geometry.ts";
import type { RuleFields } from "../../recipe/rule-fields.ts";
import { marking } from "../markings/marking.ts";
import { type MarkingArea, type MarkingShape, pastEnds, pastSides } from "../markings/shapes.ts";
import { defineRule, type KeysOf } from "./definition.ts";

const schema = ({ z, share, markingKeys, markingSize }: RuleFields) =>
  z.object({
    ...markingKeys,
    count: z.int().min(1).max(64).default(3),
    width: markingSize.default(1),
    taper: share.default(0),
    slant: z.number().min(-32).max(32).default(0),
    lengthwise: z.boolean().default(false),
  });

type Keys = Omit<KeysOf<typeof schema>, "part" | "ink">;

export const bands = defineRule({
  kind: "surface",
  schema,
  compile: (keys, context) => marking(keys, context, (area) => bandsShape(keys, area)),
});

export function bandsShape(keys: Keys, area: MarkingArea): MarkingShape {
  const { count, width, taper, slant, lengthwise } = keys;
  const [halfRun, halfBand] = lengthwise
    ? [area.halfWidth, area.halfLength]
    : [area.halfLength, area.halfWidth];
  const period = (2 * halfRun) / count;
  return (down, across) => {
    const [run, onBand] = lengthwise ? [across, down] : [down, across];
    const outward = Math.abs(onBand) / halfBand;
    const place = run + halfRun - slant * outward;
    const nearest = clamp(Math.floor(place / period), 0, count - 1);
    const pastBand = Math.abs(place - (nearest + 0.5) * period) - (width / 2) * (1 - taper * outward);
    return Math.max(pastBand, lengthwise ? pastEnds(area, down) : pastSides(area, across));
  };
}
