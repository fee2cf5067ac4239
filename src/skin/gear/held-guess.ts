import { EIGHTH_TURN, nearestHeading, QUARTER_TURN, WHOLE_TURN } from "../../pixels/headings.ts";
import type { Vector } from "../../pixels/vector.ts";
import type { Anchor, Template } from "../../template/model.ts";
import type { Carry } from "./carry.ts";
import { type HeldPlacing, pinAt } from "./held-placing.ts";
import type { HeldSprites } from "./held-sprites.ts";
import type { UprightPose } from "./upright.ts";

export interface Carrying {
  readonly carry?: "upright" | "raised" | "level";
  readonly upright_within: number;
  readonly lean?: boolean;
}

const STRAIGHT_UP: Vector = [0, -1, 0];
/** What points at the viewer is drawn pointing down the screen, by this many times the camera's tilt. */
const POINTING_TILT = 2.4;
/** Headings from straight up toward the front. */
const [UPRIGHT, LEANING, RAISED, LEVEL] = [0, 1, EIGHTH_TURN, QUARTER_TURN];

/** How a thing lies in a hand that only has an aim: an artist's, or that of a pose which was not written for it. */
export function guessedPlacing(
  pose: UprightPose,
  grip: Anchor,
  carry: Carry | undefined,
  keys: Carrying,
  sprites: HeldSprites,
  { camera, pivot }: Template,
): HeldPlacing & { readonly isLevel: boolean; readonly isAimedUp: boolean } {
  const [right, down, near] = grip.aim ?? STRAIGHT_UP;
  const isMirrored = carry ? carry.outward < 0 : facesLeft(pose, grip);
  const [x, y] = [
    isMirrored ? -right : right,
    down + POINTING_TILT * camera.tilt * near * (1 - Math.abs(down)),
  ];
  // An artist's hands give too rough an aim for fine steps, and a thing that is only carried should not waver.
  const step = camera.views && !carry ? 1 : EIGHTH_TURN;
  const isAimedUp = Math.abs((Math.atan2(x, -y) * 180) / Math.PI) <= keys.upright_within;
  const aimed = isAimedUp ? UPRIGHT : nearestHeading(x, y, step);
  const heading = carry?.isProfile ? headingInProfile(keys, carry, aimed) : aimed;

  // A staff that is drawn leaning to its front is turned over when carried level, so that it rises and does not droop.
  const isTurnedOver = carry?.isProfile && heading === LEVEL && keys.upright_within > 0 && !keys.lean;
  const sprite = sprites.in(
    isTurnedOver
      ? { heading: WHOLE_TURN - LEVEL, isMirrored: !isMirrored }
      : { heading: keys.lean && heading === UPRIGHT ? LEANING : heading, isMirrored },
  );
  // Rather than sink into the ground, it slips up through the hand.
  const lowest = carry && heading === UPRIGHT ? pivot.y - 1 - sprite.y - sprite.height : grip.y;
  const pin = pinAt({ x: grip.x, y: Math.min(grip.y, lowest) }, isMirrored);
  return { sprite, pin, depth: grip.depth, near, isLevel: heading === LEVEL, isAimedUp: aimed === UPRIGHT };
}

/** The head overhangs the hands in profile, the more so in a run, so a long thing is tipped forward to pass it. */
function headingInProfile(
  { carry: manner, upright_within }: Carrying,
  { isFar, isLeaning, isStriding, isBehind }: Carry,
  aimed: number,
): number {
  if (manner === "upright") return UPRIGHT;
  if (manner === "level") return isFar && !isLeaning ? aimed : LEVEL;
  if (isFar) return isLeaning ? RAISED : aimed;
  return isBehind || (upright_within > 0 && (isLeaning || isStriding)) ? LEVEL : RAISED;
}

/** Seen from the front or the back, a thing's front is turned away from the body. */
function facesLeft({ chestYaw, anchors }: UprightPose, grip: Anchor): boolean {
  const sideways = Math.sin((chestYaw * Math.PI) / 180);
  return Math.abs(sideways) > 0.4 ? sideways < 0 : grip.x < (anchors.neck ?? grip).x;
}
