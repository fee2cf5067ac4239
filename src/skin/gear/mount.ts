import { unknownName } from "../../base/suggest.ts";
import type { Vector } from "../../pixels/vector.ts";
import type { PlaceKeys } from "../../recipe/rule-fields.ts";
import { BACK, CROWN, MUZZLE } from "../../template/anchor-parts.ts";
import { type BodyPlan, labelOf, NO_LABEL, rootOf } from "../../template/body-plan.ts";
import { toScreen } from "../../template/camera.ts";
import { yawOf } from "../../template/facing.ts";
import { tipOfRow } from "../../template/head-tip.ts";
import { anchorOf, HANDS } from "../../template/holding.ts";
import type { Anchor } from "../../template/model.ts";
import { standingFrames } from "../../template/steps.ts";
import { unwrappedSizeOf } from "../markings/unwrap.ts";
import type { RuleContext } from "../operation.ts";
import { sidedAngle } from "../rules/ranges.ts";
import { scaleOn } from "./fit.ts";
import { measuresOf } from "./measures.ts";
import { sectionAt } from "./torso-shape.ts";
import type { UprightPose } from "./upright.ts";

/** Where a piece of gear is fixed in one pose, and which way the body faces there. */
export interface Mount extends Anchor {
  readonly yaw: number;
}

/** In pixels. */
const OUTLINE = 1;

/** A vector of the figure's, on the side where the item is worn. */
export function sidedVector([right, up, forward]: Vector, { scope }: RuleContext): Vector {
  return [scope.isMirrored ? -right : right, up, forward];
}

/** The anchor that a rule's `on` names, on the side where the item is worn. An unknown one is reported. */
export function anchorName(
  on: string,
  others: readonly string[],
  { scope, variant, template }: RuleContext,
): string {
  const frames = [...standingFrames(template).values()];
  const known = new Set([...others, ...frames.flatMap((frame) => Object.keys(frame.anchors))]);
  if (!known.has(on)) scope.report(variant.placeOf("on"), unknownName("anchor", on, known));
  return scope.sided(on);
}

/** Compiles `on`, `along`, `around` and `offset`. A pose that lacks the anchor has no mount. */
export function compileMount(
  keys: PlaceKeys,
  context: RuleContext,
): (pose: UprightPose) => Mount | undefined {
  const scale = scaleOn(keys.on, context.fit);
  const on = anchorName(keys.on, placesOn(context.template.plan), context);
  const offset = sidedVector(keys.offset, context).map((pixels) => pixels * scale);
  const angle =
    keys.around === undefined ? undefined : (sidedAngle(keys.around, context.scope) * Math.PI) / 180;
  const { along } = keys;

  const [sin, cos] = angle === undefined ? [0, 0] : [Math.sin(angle), Math.cos(angle)];
  const { plan } = context.template;
  const { halfHips } = measuresOf(context.template);
  const depth = depthOfTorso(context, along, cos < 0);
  // Round a level torso, the angle runs from the belly to the spine.
  const barrel =
    plan.spine === "level"
      ? unwrappedSizeOf(context.template, labelOf(plan, rootOf(plan).name)).girth / (2 * Math.PI)
      : undefined;

  const moved = ({ x, y, depth }: Anchor, yaw: number, across = 0, through = 0, below = 0): Mount => {
    const place: Vector = [offset[0] + sin * across, offset[1] - cos * below, offset[2] + cos * through];
    const [dx, dy, dz] = toScreen(place, yaw);
    return { x: x + dx, y: y + dy, depth: depth + dz, yaw };
  };

  return ({ head, headDepth, anchors, muzzle, back, chestYaw, hipYaw }) => {
    if (on === BACK) return back && moved(back, hipYaw);
    if (on === MUZZLE) return muzzle && moved(muzzle, yawOf(head.facing));
    if (on === CROWN) {
      const x = head.x + head.width / 2 + tipOfRow(0, head.height, head.tip);
      return moved({ x, y: head.y + OUTLINE, depth: headDepth }, yawOf(head.facing));
    }
    if (on === "head") {
      const x = head.x + head.width / 2 + tipOfRow(Math.floor(head.height * along), head.height, head.tip);
      const centre = { x, y: head.y + head.height * along, depth: headDepth };
      const radius = (head.width / 2 - 1) * Math.sqrt(Math.max(0, 1 - (along * 2 - 1) ** 4));
      return moved(centre, yawOf(head.facing), radius, radius);
    }
    // A hand that the pose points keeps its shield to the front, however the shoulders twist.
    const goesByHips =
      /^(?:hip|knee|foot)/.test(on) || (HANDS.includes(on) && anchorOf("held", on) in anchors);
    if (on !== "torso") return anchors[on] && moved(anchors[on], goesByHips ? hipYaw : chestYaw);
    const { neck, hip } = anchors;
    if (!neck || !hip) return undefined;
    const between = (axis: "x" | "y" | "depth"): number => neck[axis] + (hip[axis] - neck[axis]) * along;
    const centre = { x: between("x"), y: between("y"), depth: between("depth") };
    const yaw = along < 0.7 ? chestYaw : hipYaw;
    return barrel ? moved(centre, yaw, barrel, 0, barrel) : moved(centre, yaw, halfHips, depth);
  };
}

/** Where gear may be fixed, besides anchors. */
function placesOn(plan: BodyPlan): string[] {
  const muzzle = labelOf(plan, MUZZLE) === NO_LABEL ? [] : [MUZZLE];
  return ["head", "torso", CROWN, ...muzzle, ...(plan.spine === "level" ? [BACK] : [])];
}

/** From the spine to the back or the front. A large figure has a waist and a hunch, so it is measured at the very row. */
function depthOfTorso({ template, fit }: RuleContext, along: number, isBehind: boolean): number {
  if (template.scale <= 1 || template.plan.spine === "level") return measuresOf(template).halfDepth;
  const { behind, ahead } = sectionAt(template, along);
  // An enlarged drawing's outline is no thicker, so it sits that much closer in to touch the body as it did.
  return (isBehind ? behind : ahead) - (fit.bulk - 1) * OUTLINE;
}
