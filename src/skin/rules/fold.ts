import type { Point } from "../../pixels/geometry.ts";
import type { RuleFields } from "../../recipe/rule-fields.ts";
import { labelsIn, partOf } from "../../template/body-plan.ts";
import type { Anchors } from "../../template/model.ts";
import { measuresOf } from "../gear/measures.ts";
import type { Operation, RuleContext } from "../operation.ts";
import { defineRule, type KeysOf } from "./definition.ts";

const schema = ({ z, colorReference, partExpression }: RuleFields) =>
  z.object({
    part: partExpression,
    color: colorReference,
    bend: z.number().min(1).max(180).default(20),
  });

type Keys = KeysOf<typeof schema>;

/** Each limb's root, middle joint and end. */
const JOINTS: Readonly<Record<string, readonly string[] | undefined>> = {
  arm_r: ["shoulder_r", "elbow_r", "hand_r"],
  arm_l: ["shoulder_l", "elbow_l", "hand_l"],
  leg_r: ["hip_r", "knee_r", "foot_r"],
  leg_l: ["hip_l", "knee_l", "foot_l"],
};

/** A limb of this many pixels across has room for a crease on either side of the joint. */
const ROOM_FOR_TWO = 7;
/** A bone that is shorter than this on screen points at the viewer, and shows no bend. */
const SHORTEST_BONE = 2;

export const fold = defineRule({ kind: "surface", schema, compile });

function compile({ color, bend }: Keys, { scope, variant, part, painter, template }: RuleContext): Operation {
  const brush = scope.brush(color, variant.placeOf("color"));
  const limbs = labelsIn(part).flatMap((label) => {
    const name = partOf(scope.plan, label)?.name ?? "";
    const joints = JOINTS[name];
    if (!joints) scope.report(variant.placeOf("part"), `\`${name}\` has no elbow or knee to fold at`);
    return joints ? { label, joints, width: measuresOf(template).parts[label].width } : [];
  });
  // The sum of the two bones' directions is this long at that bend.
  const least = 2 * Math.sin((bend * Math.PI) / 360);

  return (canvas) => {
    for (const { label, joints, width } of limbs) {
      const crook = crookOf(canvas.frame.anchors, joints, least);
      if (!crook) continue;
      const { at, inward } = crook;
      const step = Math.max(Math.abs(inward.x), Math.abs(inward.y));
      for (const index of canvas.mask(1 << label, false).pixels) {
        const [x, y] = [canvas.xOf(index) + 0.5 - at.x, canvas.yOf(index) + 0.5 - at.y];
        const depth = x * inward.x + y * inward.y;
        if (depth < -width / 8 || depth > width) continue;
        // Two creases fan out from the crook.
        const spread = width < ROOM_FOR_TWO ? 0 : Math.max(0, width / 2 - depth) / 2;
        const aside = x * inward.y - y * inward.x;
        const isOn = (line: number): boolean => Math.floor((aside - line) / step + 0.499) === 0;
        if (isOn(spread) || isOn(-spread)) canvas.paint(index, brush, painter);
      }
    }
  };
}

/** Where a limb bends, and the way into the bend. */
function crookOf(
  anchors: Anchors,
  joints: readonly string[],
  least: number,
): { at: Point; inward: Point } | undefined {
  const [root, at, end] = joints.map((name) => anchors[name]);
  if (!root || !at || !end) return undefined;
  const sum = { x: 0, y: 0 };
  for (const { x, y } of [root, end]) {
    const length = Math.sqrt((x - at.x) ** 2 + (y - at.y) ** 2);
    if (length < SHORTEST_BONE) return undefined;
    sum.x += (x - at.x) / length;
    sum.y += (y - at.y) / length;
  }
  const length = Math.sqrt(sum.x ** 2 + sum.y ** 2);
  return length < least ? undefined : { at, inward: { x: sum.x / length, y: sum.y / length } };
}
