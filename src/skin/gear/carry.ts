import type { Point } from "../../pixels/geometry.ts";
import type { Template } from "../../template/model.ts";
import { FIGURE_SIZES } from "../../template/sizes.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { CLEAR } from "../materials.ts";
import { measuresOf } from "./measures.ts";
import type { GearSprite } from "./sprite.ts";
import type { UprightPose } from "./upright.ts";

/** How a hand stands to the body while it only carries a thing, rather than wields it. */
export interface Carry {
  /** The side of the screen that is clear of the body: the front in profile, and otherwise the hand's own. */
  readonly outward: 1 | -1;
  readonly isProfile: boolean;
  readonly isFar: boolean;
  /** Leaning forward, as in a run. */
  readonly isLeaning: boolean;
  readonly isStriding: boolean;
  /** The hand has swung behind the hip. */
  readonly isBehind: boolean;
  /** Pixels across the screen that bring a far hand's grip out from behind the body. */
  readonly slide: number;
}

/** A hand that carries aims at least this steeply upward. */
const LEAST_RISE = 0.3;
/** In pixels: how far behind the spine a far hand is, and how far ahead of the hip a leaning neck. */
const FAR_HAND = 1;
const LEANING = 1.5;
const BEHIND_HIP = 1;
/** In pixels: how far past the chest a grip is brought, and how far at most past the shoulders. */
const PAST_CHEST = 2;
const PAST_SHOULDERS = 4;
/** In pixels, across. */
const FINGERS = 2;

/**
 * Undefined if the pose raises the hand or aims it at something.
 * @param room further pixels between the body and a far grip.
 */
export function carryOf(
  pose: UprightPose,
  hand: string,
  template: Template,
  canvas: Canvas,
  room = 0,
): Carry | undefined {
  const { neck, hip, [hand]: grip } = pose.anchors;
  if (!grip || !neck || !hip || pose.turns !== 0) return undefined;
  if (grip.y < neck.y + 3 * template.scale || (grip.aim?.[1] ?? -1) > -LEAST_RISE) return undefined;

  const measures = measuresOf(template);
  const unit = template.size ? FIGURE_SIZES[template.size].unit : 1;
  const yaw = (pose.hipYaw * Math.PI) / 180;
  const isProfile = Math.abs(Math.sin(yaw)) > 0.9;
  const handSide = hand.endsWith("_l") ? -1 : 1;
  const outward = (isProfile ? Math.sin(yaw) : -Math.cos(yaw) * handSide) < 0 ? -1 : 1;
  const isFar = Math.sin(yaw) * handSide * measures.halfShoulders < -FAR_HAND;
  const isLeaning = isProfile && (neck.x - hip.x) * outward > LEANING * unit * Math.max(1, template.scale);
  const isStriding = canvas.sway.ripple > 0;
  const isBehind = (hip.x - grip.x) * outward > BEHIND_HIP * Math.max(1, template.scale) ** 2;
  const carry = { outward, isProfile, isFar, isLeaning, isStriding, isBehind } as const;
  if (!isFar) return { ...carry, slide: 0 };

  // On a diagonal, whatever hangs from the shoulders hides the hand too.
  const spine = isLeaning ? neck.x : (neck.x + hip.x) / 2;
  const isCovered = (reach: number): boolean =>
    canvas.materialAt(canvas.at(Math.floor(spine + outward * reach), Math.floor(grip.y))) !== CLEAR;
  let reach = isProfile ? measures.halfDepth + PAST_CHEST * unit : measures.halfShoulders;
  while (!isProfile && reach < measures.halfShoulders + PAST_SHOULDERS * unit && isCovered(reach + 0.5))
    reach++;
  const shortfall = Math.round(reach + room * unit - (grip.x - spine) * outward);
  return { ...carry, slide: outward * Math.max(0, shortfall) };
}

/** As much of a slide as leaves a drawing, pinned at `pin`, in touch with the figure. */
export function slideInTouch(slide: number, { pixels }: GearSprite, pin: Point, canvas: Canvas): number {
  const step = Math.sign(slide);
  const touches = (by: number): boolean =>
    pixels.some(({ x, y }) =>
      [0, 1, 2].some((gap) => canvas.materialAt(canvas.at(pin.x + by + x - gap * step, pin.y + y)) > CLEAR),
    );
  let kept = slide;
  while (kept !== 0 && !touches(kept)) kept -= step;
  return kept;
}

/**
 * Fingers on a grip that has slid to `pin`, and a wrist that rises from them to the body; counted from `pin`.
 * @param fist in pixels, across.
 */
export function reachingHand(pin: Point, slide: number, canvas: Canvas, fist = FINGERS): Point[] {
  const pixels: Point[] = [];
  const past = (fist - FINGERS) >> 1;
  for (let column = -past; column <= Math.max(1, Math.abs(slide)) + past; column++) {
    const x = -column * Math.sign(slide);
    const y = -Math.floor(Math.max(0, column - past) / FINGERS);
    if (column >= FINGERS && canvas.materialAt(canvas.at(pin.x + x, pin.y + y)) > CLEAR) break;
    const rounded = Number(past > 0 && column === -past);
    for (let row = rounded; row < fist - rounded; row++) pixels.push({ x, y: y + row - (fist >> 1) });
  }
  return pixels;
}
