import { add, RIGHT, scale, subtract, unit, type Vector } from "../../pixels/vector.ts";
import type { Limb } from "../model.ts";
import type { RigStamp } from "../stamps.ts";
import type { Posing } from "./piece.ts";
import { HEAD_LAYER } from "./spine.ts";

/** The share of a hand's width that may lie over the head's outline. */
const OVERLAP = 0.25;
/** In heads' widths: how far a hand is taken to be toward its own shoulder, which settles the side that it leaves by. */
const OWN_SIDE = 0.2;
/** How far down the head its mouth is. */
const CHIN = 0.8;

/**
 * The nudge that takes a hand to the edge of the head on screen, as [outward, up, forward].
 * Undefined if it is clear already.
 */
export function outOfHead(
  { head, view }: Posing,
  limb: Limb,
  hand: Vector,
  stamp: RigStamp,
): Vector | undefined {
  if (!head) return undefined;
  const margin = stamp.width * (0.5 - OVERLAP);
  const [wide, high] = [head.width / 2 + margin, head.height / 2 + margin];
  const middle: Vector = [head.x + head.width / 2, head.y + head.height / 2, 0];
  const [x, y] = subtract(hand, middle);
  if ((x / wide) ** 2 + (y / high) ** 2 >= 1) return undefined;

  const side = limb.side === "left" ? -1 : 1;
  const [byRight, byForward] = [view.project([side, 0, 0])[0], view.project([0, 0, 1])[0]];
  const lean = Math.abs(byRight) > 0.5 ? byRight : byForward;
  // A hand never leaves by the crown, which no arm could reach.
  const way = unit([x / wide + Math.sign(lean) * OWN_SIDE, Math.max(y / high, -0.5), 0], RIGHT);
  const [across, down] = [way[0] * wide - x, way[1] * high - y];
  const level = scale([byRight, 0, byForward], across / (byRight * byRight + byForward * byForward));
  const drop = view.project([level[0] * side, 0, level[2]])[1];
  return add(level, [0, (drop - down) / view.settings.up, 0]);
}

/** An arm that is raised past the chin goes behind the head, if the pose asks, so that it never hides the face. */
export function layerUnderHead({ pose, head, trunkLayer }: Posing, wrist: Vector): number {
  const isRaised = pose.clear_head && head && !pose.floor && wrist[1] < head.y + head.height * CHIN;
  return isRaised ? trunkLayer + HEAD_LAYER / 2 : Number.POSITIVE_INFINITY;
}
