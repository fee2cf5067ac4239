import { cheapest } from "../../base/lists.ts";
import { distance, type Point } from "../../pixels/geometry.ts";
import { nearestHeading, QUARTER_TURN, turnedBy, WHOLE_TURN } from "../../pixels/headings.ts";
import { UP } from "../../pixels/vector.ts";
import { hasLevelGround } from "../../template/camera.ts";
import { anchorOf, SHORT_UNIT } from "../../template/holding.ts";
import type { Anchor, Template } from "../../template/model.ts";
import type { HeldSprite, HeldSprites, Turn } from "./held-sprites.ts";
import type { UprightPose } from "./upright.ts";

export const STOWS = ["hip", "back", "hilt-up", "hidden"] as const;
export type StowPlace = (typeof STOWS)[number];

/** Where a held thing is drawn in one pose. */
export interface HeldPlacing {
  readonly sprite: HeldSprite;
  /** The pixel that its grip lies on. */
  readonly pin: Point;
  /** The depth of its grip, and how much it points toward the viewer. */
  readonly depth: number;
  readonly near: number;
}

/** What points this much at the viewer is lower on screen because it is nearer, and not because it is in the ground. */
const TOWARD_US = 0.35;
/** Lifting a thing by a pixel is as bad as turning it by this many steps. */
const LIFT_COST = 1.5;
/** What goes across the screen by less than this for each pixel down cannot be turned clear of level ground. */
const END_ON = 0.45;
/** The shares of its length that such a thing may be shortened to. Any less, and a sword would pass for a knife. */
const SHORTER = [0.85, 0.7, 0.55];

/** The pixel under an anchor. One on the line between two goes to the one that its mirror image would not. */
export function pinAt({ x, y }: Point, isMirrored: boolean): Point {
  return { x: isMirrored ? Math.ceil(x - 0.01) - 1 : Math.floor(x + 0.01), y: Math.floor(y) };
}

/**
 * As the rig has pointed it.
 * @param uprightWithin degrees from up within which it stays upright.
 */
export function pointedPlacing(
  pose: UprightPose,
  hand: string,
  sprites: HeldSprites,
  uprightWithin: number,
  template: Template,
): HeldPlacing {
  const held = pose.anchors[anchorOf("held", hand)];
  const [x, y, near] = held.aim ?? UP;
  const [edgeX, edgeY] = pose.anchors[anchorOf("edge", hand)].aim ?? UP;
  const isMirrored = x * edgeY - y * edgeX < 0;
  const aimed = turnedBy(nearestHeading(isMirrored ? -x : x, y), -sprites.lead);
  const heading = degreesFromUp(aimed) <= uprightWithin ? 0 : aimed;
  const pin = pinAt(held, isMirrored);
  const short = pose.anchors[anchorOf("short", hand)];
  const turn = { heading, isMirrored, length: short && distance(short, held) / SHORT_UNIT };
  const isLevel = hasLevelGround(template.camera);
  const isEndOn = Math.abs(x) < y * END_ON;
  const placed =
    near > TOWARD_US && (isEndOn || !isLevel)
      ? { sprite: isLevel ? foreshortened(sprites, turn, pin, pose, template) : sprites.in(turn), pin }
      : aboveGround(sprites, turn, () => pin, pose, template, uprightWithin < 180);
  // It stays in the hand even so, unless it hangs from that or the figure lies on it.
  return { ...placed, ...(uprightWithin < 180 && !pose.floor && { pin }), depth: held.depth, near };
}

/** On level ground nothing can be lower for being nearer, so it is foreshortened until it clears that, if it can. */
function foreshortened(
  sprites: HeldSprites,
  turn: Turn,
  pin: Point,
  { turns }: UprightPose,
  { pivot }: Template,
): HeldSprite {
  let sprite = sprites.in(turn);
  // A bow's length lies across the view.
  if (sprites.lead !== 0 || turns !== 0) return sprite;
  for (const length of SHORTER.filter((share) => share < (turn.length ?? 1))) {
    if (pin.y + sprite.y + sprite.height < pivot.y) break;
    sprite = sprites.in({ ...turn, length });
  }
  return sprite;
}

/**
 * At the hip it hangs by its grip. On the back it lies by its middle.
 * @param edge the side of the screen that its edge faces, by its sign. Otherwise that faces the ground.
 */
export function stowedPlacing(
  pose: UprightPose,
  hand: string,
  sprites: HeldSprites,
  place: Exclude<StowPlace, "hidden">,
  hangs: boolean,
  template: Template,
  edge?: number,
): HeldPlacing {
  const at: Anchor = pose.anchors[anchorOf(place === "hip" ? "belt" : "sling", hand)];
  const [x, y] = (at.aim ?? UP).map((part) => (place === "hilt-up" ? -part : part));
  const isMirrored = (edge ?? x) < 0;
  const isWide = sprites.upright.width > sprites.upright.height;
  const lead = isWide ? QUARTER_TURN : 0;
  const heading = hangs ? 0 : turnedBy(nearestHeading(isMirrored ? -x : x, y), -lead);
  const pinOf = ({ x: left, y: top, width, height }: HeldSprite): Point =>
    pinAt(
      place === "hip" ? at : { x: at.x - left - width / 2 + 0.5, y: at.y - top - height / 2 + 0.5 },
      isMirrored,
    );
  return {
    ...aboveGround(sprites, { heading, isMirrored }, pinOf, pose, template, !hangs),
    depth: at.depth,
    near: 0,
  };
}

/** A thing that would go into the ground is turned as little as will keep it out, and failing that, lifted. */
function aboveGround(
  sprites: HeldSprites,
  { heading, ...turn }: Turn,
  pinOf: (sprite: HeldSprite) => Point,
  { turns, floor }: UprightPose,
  { pivot }: Template,
  mayTurn: boolean,
): Pick<HeldPlacing, "sprite" | "pin"> {
  // In the upright pose, the ground of a figure that lies down is at its side.
  const down = [
    { x: 0, y: 1 },
    { x: 1, y: 0 },
    { x: 0, y: -1 },
    { x: -1, y: 0 },
  ][turns];
  const placedBy = (steps: number): { sprite: HeldSprite; pin: Point; sunk: number; steps: number } => {
    const sprite = sprites.in({ ...turn, heading: turnedBy(heading, steps) });
    const pin = pinOf(sprite);
    const { x, y, width, height } = sprite;
    const lowest = Math.max(
      ...[0, 1].map((far) => (pin.x + x + far * width) * down.x + (pin.y + y + far * height) * down.y),
    );
    return { sprite, pin, steps, sunk: floor?.isSolid === false ? 0 : Math.max(0, lowest + 1 - pivot.y) };
  };
  const costOf = ({ sunk, steps }: ReturnType<typeof placedBy>): number => sunk * LIFT_COST + Math.abs(steps);
  let best = placedBy(0);
  for (let steps = 1; mayTurn && steps <= QUARTER_TURN && steps < costOf(best); steps++)
    best = cheapest([best, placedBy(-steps), placedBy(steps)], costOf);
  const { sprite, pin, sunk } = best;
  return { sprite, pin: { x: pin.x - down.x * sunk, y: pin.y - down.y * sunk } };
}

function degreesFromUp(heading: number): number {
  return (Math.min(heading, WHOLE_TURN - heading) * 90) / QUARTER_TURN;
}
