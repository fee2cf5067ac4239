import { angleBetween } from "../../pixels/geometry.ts";
import type { MarkingKeys } from "../../recipe/rule-fields.ts";
import { labelsIn } from "../../template/body-plan.ts";
import type { Operation, RuleContext } from "../operation.ts";
import { arcOf } from "../rules/ranges.ts";
import type { Scope } from "../scope.ts";
import { wobbleAt } from "./noise.ts";
import type { MarkingArea, MarkingShape } from "./shapes.ts";
import { type UnwrappedSize, unwrappedSizeOf } from "./unwrap.ts";

/** How many pixels outside the marking a place on a part is, from the values of its surface planes. */
type Texture = (along: number, around: number) => number;

export const RIM_WIDTH = 1;
/** Keeps a range of no extent from dividing by zero. */
const LEAST_HALF = 0.5;

/** What every marking shares: a texture over `along` and `around`, so that it holds in any pose. */
export function marking(
  keys: MarkingKeys,
  context: RuleContext,
  shapeOf: (area: MarkingArea) => MarkingShape,
): Operation {
  const { scope, variant, part, painter, template } = context;
  const brush = scope.paintBrush(keys.color, variant.placeOf("color"));
  const rim = keys.rim === undefined ? undefined : scope.paintBrush(keys.rim, variant.placeOf("rim"));
  const textures = labelsIn(part).map((label) => ({
    label,
    texture: textureOf(keys, scope, unwrappedSizeOf(template, label), label, shapeOf),
  }));

  return (canvas) => {
    const { along, around } = canvas.frame.surface;
    for (const { label, texture } of textures) {
      for (const index of canvas.mask(1 << label, keys.ink).pixels) {
        const origin = canvas.originAt(index);
        if (canvas.frame.feature?.[origin]) continue;
        const outside = texture(along[origin], around[origin]);
        if (outside <= 0) canvas.paint(index, brush, painter);
        else if (rim && outside <= RIM_WIDTH) canvas.paint(index, rim, painter);
      }
    }
  };
}

/** @param label makes the same marking fall differently on each part. */
export function textureOf(
  keys: Omit<MarkingKeys, "part" | "ink">,
  scope: Scope,
  { length, girth }: UnwrappedSize,
  label: number,
  shapeOf: (area: MarkingArea) => MarkingShape,
): Texture {
  const [first, last] = keys.along;
  const { middle, reach } = arcOf(keys.around, scope);
  const seed = Math.imul(keys.seed, 32) + label;
  const shape = shapeOf({
    halfLength: Math.max(LEAST_HALF, ((last - first) / 2) * length),
    halfWidth: Math.max(LEAST_HALF, (Math.min(reach, 180) / 360) * girth),
    isRing: reach >= 180,
    isOpen: [first === 0, last === 1],
    seed,
  });

  return (along, around) => {
    const down = (along / 255 - (first + last) / 2) * length;
    const onSide = (degrees: number): number => shape(down, (angleBetween(degrees, middle) / 360) * girth);
    const outside = keys.mirror ? Math.min(onSide(around), onSide(-around)) : onSide(around);
    if (keys.rough === 0) return outside;
    const turn = ((keys.mirror ? Math.abs(around) : around) + 180) / 360;
    return outside + keys.rough * wobbleAt(seed, (along / 255) * length, turn, girth);
  };
}
