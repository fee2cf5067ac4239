import { remembered } from "../../base/remembered.ts";
import type { Point } from "../../pixels/geometry.ts";
import { mirrorStamp, type Stamp } from "../../pixels/stamp.ts";
import type { PlaceKeys } from "../../recipe/rule-fields.ts";
import { BACK } from "../../template/anchor-parts.ts";
import { atEase } from "../../template/at-ease.ts";
import { FACINGS, type Facing, facingAtYaw, twinOf } from "../../template/facing.ts";
import type { Anchor } from "../../template/model.ts";
import { standingFrames } from "../../template/steps.ts";
import { eyeLineOf, type HeadDrawing, headStamps, ownOrTwin } from "../head/fit.ts";
import type { RuleContext } from "../operation.ts";
import type { GearColor } from "../scope.ts";
import { backScaleOf } from "./back.ts";
import { fittedToBust } from "./bust-fit.ts";
import { scaleOn } from "./fit.ts";
import { sizedToHead } from "./head-size.ts";
import { pinAt } from "./held-placing.ts";
import { compileMount } from "./mount.ts";
import { resized } from "./resize.ts";
import { trimmed } from "./trim.ts";
import type { UprightPose } from "./upright.ts";

interface HeadKeys {
  readonly padding: readonly [left: number, top: number];
  readonly head_size: readonly [width: number, height: number];
  readonly eye_line: number;
  readonly outline: string;
}

/** Which drawing goes where in one pose. */
export interface StampPlacement extends Point {
  readonly stamp: Stamp;
  readonly depth: number;
  /** Rows from here down hang clear of the head, in front of the shoulders. */
  readonly hangsFrom: number;
}

/** @param slung where a thing that is put away lies on the back, facing outward. */
export type Placer = (pose: UprightPose, slung?: Anchor) => StampPlacement | undefined;

export function placeOnHead(
  keys: HeadKeys,
  drawings: ReadonlyMap<Facing, Stamp>,
  colors: readonly GearColor[],
  context: RuleContext,
): Placer {
  const { trimAbove } = context;
  const [left, top] = keys.padding;
  const size = { width: keys.head_size[0], height: keys.head_size[1] };
  const isFitted = context.template.plan.gearHeight !== undefined;
  const [{ head }] = standingFrames(atEase(context.template)).values();
  const eyeLine = isFitted ? eyeLineOf(context.template) : undefined;
  const sized = new Map<Stamp, HeadDrawing>();
  const onHead = (drawing: Stamp): HeadDrawing => {
    const whole = { ...drawing, x: -left, y: -top };
    const worn = trimAbove === undefined ? whole : trimmed(whole, trimAbove, size);
    return isFitted
      ? sizedToHead({ stamp: worn, size, eyeLine: keys.eye_line }, head, eyeLine, colors)
      : { stamp: resized(worn, context.fit.head, colors) };
  };
  const stampFor = headStamps(
    (facing) => {
      const found = drawingFor(drawings, facing, context);
      return found && { ...found, drawing: remembered(sized, found.drawing, () => onHead(found.drawing)) };
    },
    context.template,
    keys.outline === "none",
  );
  return ({ head, headDepth, anchors: { neck } }) => {
    const fitted = stampFor(head);
    // A large figure's head may be sunk between its shoulders.
    const shoulders = neck && context.template.scale > 1 ? neck.y - head.y : head.height;
    const hangsFrom = Math.min(head.height, shoulders);
    return fitted && { stamp: fitted, x: head.x, y: head.y, depth: headDepth, hangsFrom };
  };
}

export function placeOnBody(
  keys: PlaceKeys,
  drawings: ReadonlyMap<Facing, Stamp>,
  colors: readonly GearColor[],
  context: RuleContext,
): Placer {
  const mountOf = compileMount(keys, context);
  const byFacing = new Map(FACINGS.map((facing) => [facing, drawingFor(drawings, facing, context)]));
  const stamps = new Map<Facing, Stamp>();
  return (pose, slung) => {
    const mount = slung ? { ...slung, yaw: pose.chestYaw + 180 } : mountOf(pose);
    const facing = facingAtYaw(mount?.yaw ?? 0);
    const found = byFacing.get(facing);
    if (!mount || !found) return undefined;
    const fitted = remembered(stamps, facing, () => {
      const scale = keys.on === BACK ? backScaleOf(context.template) : scaleOn(keys.on, context.fit);
      const scaled = resized(found.drawing, scale, colors);
      return found.isMirrored ? mirrorStamp(scaled, 1) : scaled;
    });
    return {
      stamp: fitted,
      x: pinAt(mount, found.isMirrored).x,
      y: Math.floor(mount.y + 0.01),
      depth: mount.depth,
      hangsFrom: Number.POSITIVE_INFINITY,
    };
  };
}

/** For a drawing of the neck and shoulders in a portrait. */
export function placeOnBust(drawings: ReadonlyMap<Facing, Stamp>, context: RuleContext): Placer {
  const [bust] = standingFrames(context.template).values();
  const found = drawingFor(drawings, bust.facing, context);
  const stamp = found && fittedToBust(found.isMirrored ? mirrorStamp(found.drawing, 1) : found.drawing, bust);
  return ({ head, headDepth }) =>
    stamp && { stamp, x: head.x, y: head.y, depth: headDepth, hangsFrom: head.height };
}

/** An item worn on its other side looks, from any side, like the mirror image of its twin facing. */
function drawingFor<T>(
  drawings: ReadonlyMap<Facing, T>,
  facing: Facing,
  { scope }: RuleContext,
): ReturnType<typeof ownOrTwin<T>> {
  const found = ownOrTwin(drawings, scope.isMirrored ? twinOf(facing) : facing);
  return found && { ...found, isMirrored: found.isMirrored !== scope.isMirrored };
}
