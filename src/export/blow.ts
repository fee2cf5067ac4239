import { cheapest } from "../base/lists.ts";
import {
  type Box,
  boxAround,
  distance,
  lineBetween,
  movedBy,
  type Point,
  pointIn,
} from "../pixels/geometry.ts";
import { UP, unit } from "../pixels/vector.ts";
import type { Recipe, Worn } from "../recipe/model.ts";
import { HELD } from "../recipe/slots.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import { labelAt, pointsWhere } from "../skin/landmarks.ts";
import { ownerName } from "../skin/layers.ts";
import { type BodyPlan, FIGURE, hasLabel, isHumanoid, labelSetOf } from "../template/body-plan.ts";
import { centroidOf } from "../template/centroid.ts";
import { looksLeft, yawOf } from "../template/facing.ts";
import { ACTING, anchorOf, HAND_OF_SIDE } from "../template/holding.ts";
import type { Anchor, Anchors, Step, Template } from "../template/model.ts";
import { mountBox } from "../template/mount.ts";

/** What a frame does to others, in the template's cell. */
export interface Blow {
  readonly box?: Box;
  readonly tip?: Point;
  readonly projectile?: Point;
}

const NO_BLOW: Blow = {};
const PIXEL_MIDDLE: Point = { x: 0.5, y: 0.5 };
/** In pixels at the mannequin's size: a blow starts this far ahead of the middle of the trunk. */
const AHEAD = 3;
/** In pixels, round the anchor that a creature strikes with. */
const LEAST_BITE = 4;

/** @param recipe says what each hand holds. Without it, a box is only the hand's and the smear's. */
export function blowIn(
  character: Character,
  steps: readonly Step<DressedFrame>[],
  position: number,
  landmarks: Anchors,
  recipe: Recipe | undefined,
): Blow {
  const { plan, sourceSize } = character.template;
  const { frame, events } = steps[position];
  const smear = (): Point | undefined => centroidOf(frame.base, labelSetOf(plan, plan.effectParts));
  const releases = events.includes("release");
  // A smear leads up to a hit. An artist's sheet has no events, so there every smear is a blow.
  const mayHit = sourceSize !== undefined || steps[position + 1]?.events.includes("hit");
  const strikes =
    events.includes("hit") || (!releases && (ACTING in landmarks || (mayHit && smear() !== undefined)));
  if (!strikes && !releases && !frame.grips?.length) return NO_BLOW;
  const acting = landmarks[ACTING];
  if (acting && !isHumanoid(plan))
    return {
      projectile: releases ? acting : undefined,
      box: strikes ? creatureAttackBox(acting, frame, plan) : undefined,
    };
  const limb = strikes || releases ? actingLimb(frame, plan, landmarks, smear()) : undefined;

  const armed = frame.grips?.filter(({ tip }) => tip) ?? [];
  const isPointed = (hand: string): number => Number(anchorOf("held", hand) in landmarks);
  const weapon = cheapest(
    armed,
    ({ hand }) => -(4 * Number(hand === limb) + 2 * isPointed(hand) + Number(hand === HAND_OF_SIDE.right)),
  );
  const tip = weapon?.tip && movedBy(weapon.tip, PIXEL_MIDDLE);
  const isInUse = weapon !== undefined && weapon.hand === limb;
  // These count even when the body hides them.
  const unseen = isInUse ? lineBetween(weapon.from, weapon.tip as Point) : [];
  return {
    tip,
    projectile: releases ? (isInUse ? tip : limb ? landmarks[limb] : smear()) : undefined,
    box: strikes ? attackBox(character, frame, limb, unseen, landmarks, recipe) : undefined,
  };
}

/** A creature strikes with whatever is at the anchor that its pose names, and with any smear or breath. */
function creatureAttackBox(anchor: Point, frame: DressedFrame, plan: BodyPlan): Box {
  const { head } = frame.base;
  const reach = Math.max(LEAST_BITE, Math.min(head.width, head.height) / 2);
  const effects = labelSetOf(plan, plan.effectParts);
  const points = pointsWhere(
    frame,
    (index) =>
      hasLabel(effects, labelAt(frame, index)) ||
      distance(movedBy(pointIn(frame, index), PIXEL_MIDDLE), anchor) <= reach,
  );
  return boxAround([...points, { x: Math.floor(anchor.x), y: Math.floor(anchor.y) }]);
}

/** Around the hand or foot that strikes, whatever it holds, and any smear. With neither, the whole body strikes. */
function attackBox(
  { template, painters }: Character,
  frame: DressedFrame,
  limb: string | undefined,
  unseen: readonly Point[],
  landmarks: Anchors,
  recipe: Recipe | undefined,
): Box | undefined {
  const { plan, scale } = template;
  const labels = labelSetOf(plan, [limb ?? FIGURE, plan.effectParts].flat());
  const isStowed = limb !== undefined && anchorOf("belt", limb) in landmarks;
  const isHeld = ({ slot, side, anims }: Worn): boolean =>
    slot === HELD && HAND_OF_SIDE[side] === limb && !(isStowed && !anims);
  const owners = recipe?.wear.filter(isHeld).map((worn) => ownerName(worn, recipe)) ?? [];
  const isOwned = painters.map(({ item = "" }) => owners.includes(item));
  const { painter } = frame;
  const drawn = pointsWhere(
    frame,
    (index) => isOwned[painter[index]] || hasLabel(labels, labelAt(frame, index)),
  );
  const end = limb ? [{ x: Math.floor(landmarks[limb].x), y: Math.floor(landmarks[limb].y) }] : [];
  const points = [...drawn, ...unseen.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })), ...end];
  const ahead = points.filter(aheadOf(landmarks, scale));
  if (points.length === 0) return undefined;
  return boxAround([
    ...(ahead.length > 0 ? ahead : points),
    ...hiddenTarget(frame, landmarks),
    ...pastMount(template, frame),
  ]);
}

/** From behind, the head hides what is straight ahead. So a pose draws its blow beside the head, but means it there. */
function hiddenTarget({ base: { facing, head } }: DressedFrame, landmarks: Anchors): Point[] {
  return facing === "up" && ACTING in landmarks ? [{ x: Math.floor(landmarks.hip.x), y: head.y }] : [];
}

/** A rider's blow is drawn beside the mount, but is meant for whatever the mount has come up to. */
function pastMount({ mount, pivot }: Template, { base }: DressedFrame): Point[] {
  const box = mount && mountBox(base, mount);
  if (!box || base.facing === "up") return [];
  if (base.facing === "down")
    return [-AHEAD, AHEAD - 1].map((by) => ({ x: pivot.x + by, y: box.y + box.height }));
  const x = looksLeft(base.facing) ? box.x - AHEAD : box.x + box.width - 1 + AHEAD;
  return [{ x, y: box.y + (box.height >> 1) }];
}

/** The butt of a spear and the start of a swing hurt nobody, where the pose says which way its blow goes. */
function aheadOf({ [ACTING]: acting, neck, hip }: Anchors, scale: number): (pixel: Point) => boolean {
  if (!acting?.aim) return () => true;
  const [wayX, wayY] = unit([acting.aim[0], acting.aim[1], 0], UP);
  const middle = { x: (neck.x + hip.x) / 2, y: (neck.y + hip.y) / 2 };
  // On a diagonal, a box round the whole of the half that is ahead would have a corner behind.
  return ({ x, y }) => {
    const across = (x + 0.5 - middle.x) * wayX;
    return across >= 0 && across + (y + 0.5 - middle.y) * wayY > AHEAD * scale;
  };
}

/**
 * The one that the pose names. Otherwise the hand that reaches furthest the way the figure faces, unless a foot is
 * nearer than it to a smear.
 */
function actingLimb(
  { base }: DressedFrame,
  plan: BodyPlan,
  landmarks: Anchors,
  smear?: Point,
): string | undefined {
  const best = (
    names: readonly string[],
    score: (anchor: Anchor) => number,
    among = landmarks,
  ): string | undefined =>
    names.filter((name) => among[name]).sort((a, b) => score(among[b]) - score(among[a]))[0];
  const { anchors } = base.unshifted ?? base;
  const acting = anchors[ACTING];
  if (acting) {
    const nearness = (anchor: Anchor): number =>
      -distance(anchor, acting) - Math.abs(anchor.depth - acting.depth);
    return best([...plan.strikers, ...plan.feet], nearness, anchors);
  }
  const yaw = (yawOf(base.facing) * Math.PI) / 180;
  const hand = best(plan.strikers, ({ x, depth }) => x * Math.sin(yaw) + depth * Math.cos(yaw));
  return smear ? best([hand ?? [], plan.feet].flat(), (anchor) => -distance(anchor, smear)) : hand;
}
