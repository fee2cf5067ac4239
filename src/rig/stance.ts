import { type Facing, facingAtYaw, yawOf } from "../template/facing.ts";
import type { Anchor, Vector } from "../template/model.ts";
import { type Build, isSmall } from "./build.ts";
import type { Piece } from "./canvas.ts";
import type { Pose } from "./pose.ts";
import type { Skeleton } from "./skeleton.ts";
import type { StampSets } from "./stamps.ts";
import { add, rotate, roundEvenly, scale, ZERO } from "./vector.ts";
import { View } from "./view.ts";

/** A build, ready to be posed. */
export interface Puppet {
  readonly skeleton: Skeleton;
  readonly stamps: StampSets;
  readonly build: Build;
  /** What forward distances over the ground are multiplied by. */
  readonly strideScale: number;
  /** Whether it moves over the ground, as in a walk. */
  readonly travels: boolean;
}

/** Pieces to draw and the anchors among them, measured from the pivot. */
export interface Placement {
  readonly pieces: readonly Piece[];
  readonly anchors: Readonly<Record<string, Anchor>>;
}

/** One end of the spine, from which limbs hang. */
export interface Girdle {
  /** In the figure's space. */
  readonly position: Vector;
  /** A pixel corner on screen. Limbs are snapped from here, so that a body that only moves keeps its pixels. */
  readonly at: Vector;
  orient(offset: Vector): Vector;
}

/** The spine of a posed figure. */
export interface Stance {
  readonly view: View;
  readonly hip: Girdle;
  readonly neck: Girdle;
  /** The pixel corner on which the head stands. */
  readonly chin: Vector;
  /** The layer of the trunk, from which the other layers are counted. */
  readonly layer: number;
  /** Clockwise quarter turns of the head, when the spine is nearer level than upright. */
  readonly turns: number;
}

export const RIGHT: Vector = [1, 0, 0];
const UP: Vector = [0, 1, 0];
export const FORWARD: Vector = [0, 0, 1];

/** The share of a twist of the chest that the hips follow. */
const HIP_TWIST = 0.3;
/** The head carries a lean on by this share, and sinks half as far, or it would look perched. */
const CRANE = 0.3;
/** The head stays upright until the spine is this many times more level than upright. */
const LYING_SLOPE = 1.5;

export function stanceOf({ skeleton, build, strideScale }: Puppet, { body }: Pose, facing: Facing): Stance {
  const view = new View(skeleton.views, facingAtYaw(yawOf(facing) + body.turn));
  const orientBy =
    (twist: number) =>
    (offset: Vector): Vector =>
      rotate(rotate(rotate(offset, 0, 2, twist), 1, 0, body.tilt), 1, 2, body.lean);
  const chest = orientBy(body.twist);

  const size = build.hip_height / skeleton.hip_height;
  // A bob of one pixel stays one pixel on any build; only larger moves are scaled.
  const bob = Math.abs(body.hip[1]);
  const rise = Math.sign(body.hip[1]) * (bob <= 1 ? bob : Math.max(1, bob * size));
  const height = Math.max(build.hip_height + rise, seatHeight(skeleton, build));
  const position: Vector = [body.hip[0] * size, height, body.hip[2] * strideScale];
  const spine = chest(scale(UP, Math.max(2, build.trunk.length - body.squash)));
  const hipAt = toCorner(view.project(position));
  const spineAt = toCorner(view.project(spine));
  const isLying = Math.abs(spineAt[0]) > LYING_SLOPE * Math.abs(spineAt[1]);
  const lyingTurns = spineAt[0] > 0 ? 1 : 3;
  const standingTurns = spineAt[1] > 0 ? 2 : 0;
  const neckAt = add(hipAt, spineAt);
  const crane: Vector =
    isLying || isSmall(build) ? ZERO : [spineAt[0] * CRANE, Math.abs(spineAt[0]) * CRANE * 0.5, 0];
  return {
    view,
    chin: add(neckAt, toCorner(add(crane, view.project(body.head)))),
    hip: { position, at: hipAt, orient: orientBy(body.twist * HIP_TWIST) },
    neck: { position: add(position, spine), at: neckAt, orient: chest },
    layer: hipAt[2] + spineAt[2] / 2,
    turns: isLying ? lyingTurns : standingTurns,
  };
}

/** How low the hip can go before a thigh sinks into the ground. */
function seatHeight({ kinds }: Skeleton, { limbs }: Build): number {
  const legs = Object.keys(kinds)
    .filter((kind) => kinds[kind].stands)
    .map((kind) => limbs[kind]);
  return Math.max(
    0,
    ...legs.map(({ root, widths, root_depth = widths[0] }) => Math.floor(root_depth / 2) - root[1]),
  );
}

function toCorner([x, y, depth]: Vector): Vector {
  return [roundEvenly(x), roundEvenly(y), depth];
}

export function anchorAt([x, y, depth]: Vector, aim?: Vector): Anchor {
  return aim ? { x, y, depth, aim } : { x, y, depth };
}
