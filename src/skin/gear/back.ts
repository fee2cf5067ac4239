import { remembered } from "../../base/remembered.ts";
import { atEase } from "../../template/at-ease.ts";
import { type BodyPlan, labelOf, rootOf } from "../../template/body-plan.ts";
import { boxOfLabels } from "../../template/centroid.ts";
import type { Anchor, Frame, Template } from "../../template/model.ts";
import { SADDLE } from "../../template/mount.ts";
import { standingFrames } from "../../template/steps.ts";

/** In pixels, with the outline: the trunk that gear on the back is drawn for, which is a horse's. */
const USUAL_DEPTH = 14;
/** Gear is used as drawn on a trunk that is this near to that. */
const NEAR = 0.2;

const scales = new WeakMap<Template, number>();

/** The middle of a level trunk's spine: its `saddle`, or else the top of its drawing. It has none while belly up. */
export function backOf(frame: Frame, plan: BodyPlan): Anchor | undefined {
  const trunk = labelOf(plan, rootOf(plan).name);
  const box = boxOfLabels(frame, 1 << trunk);
  if (!box) return undefined;
  const { anchors, label, width } = frame;
  const middle = box.y + box.height / 2;
  const feet = plan.feet.flatMap((foot) => anchors[foot] ?? []);
  if (feet.length > 0 && feet.every(({ y }) => y < middle)) return undefined;
  if (anchors[SADDLE]) return anchors[SADDLE];
  const x = box.x + box.width / 2;
  let y = box.y;
  while (y < middle && label[y * width + Math.floor(x)] !== trunk) y++;
  // From the front, the head may hide it.
  return { x, y: (y < middle ? y : box.y) + 1, depth: 0 };
}

/** What gear on the back is multiplied by, for the depth of the trunk in profile. */
export function backScaleOf(template: Template): number {
  return remembered(scales, template, () => {
    const standing = standingFrames(atEase(template));
    const [first] = standing.values();
    const trunk = labelOf(template.plan, rootOf(template.plan).name);
    const ratio =
      (boxOfLabels(standing.get("side") ?? first, 1 << trunk)?.height ?? USUAL_DEPTH) / USUAL_DEPTH;
    return Math.abs(ratio - 1) <= NEAR ? 1 : ratio;
  });
}
