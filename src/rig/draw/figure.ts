import { FORWARD } from "../../pixels/vector.ts";
import { twinName } from "../../template/body-plan.ts";
import { hasLevelGround, View } from "../../template/camera.ts";
import { type Facing, facingAtYaw, looksLeft, yawOf } from "../../template/facing.ts";
import { ALOFT } from "../../template/floor.ts";
import { ACTING } from "../../template/holding.ts";
import type { Anchor, Head } from "../../template/model.ts";
import { type Limb, type RigView, SPINE_JOINTS } from "../model.ts";
import type { RigPose } from "../pose/model.ts";
import { type Puppet, placeJoints, type SolvedJoint, type SolvedJoints } from "../solve/joints.ts";
import { solveSpine } from "../solve/spine.ts";
import { type Piece, SOLE_OUTLINE } from "./canvas.ts";
import { type Effect, placeEffects } from "./effects.ts";
import { type Footing, footingOf } from "./footing.ts";
import { gripOf, holdingAnchors, pointed } from "./holding.ts";
import { placeJointPieces } from "./joint-pieces.ts";
import { placeLimb } from "./limb.ts";
import { anchorAt, type PlacedPieces, type Posing } from "./piece.ts";
import { placeHead, placeTrunk } from "./spine.ts";

/** Everything in one frame, measured from the pivot, with its pieces in drawing order. */
export interface PlacedFigure extends Required<PlacedPieces> {
  readonly effects: readonly Effect[];
  /** Its view lists the order of its groups. */
  readonly isListed: boolean;
  readonly footing?: Footing;
  /** Pixels by which all of it is to be drawn higher. */
  readonly altitude: number;
  /** It is a creature seen from the level of the ground, so it is lifted if a pose would sink it. */
  readonly isOnAFloor: boolean;
  readonly joints: ReadonlyMap<string, SolvedJoint>;
  readonly view: View<RigView>;
}

/** Solves a pose and projects it. Nothing is drawn yet. */
export function placeFigure(puppet: Puppet, pose: RigPose, facing: Facing): PlacedFigure {
  const { skeleton } = puppet;
  const { spine } = skeleton;
  const view = new View(skeleton.camera.views, facingAtYaw(yawOf(pose.view ?? facing) + pose.turn));
  const solved = spine && solveSpine(puppet, spine, pose, view);
  const joints: SolvedJoints = new Map();
  if (solved) for (const name of SPINE_JOINTS) joints.set(name, solved[name]);
  placeJoints(skeleton, pose, view, joints);

  const posing = { puppet, pose, view, joints, trunkLayer: solved?.layer ?? 0 };
  const upper = solved ? [placeTrunk(posing, spine, solved), placeHead(posing, spine, solved)] : [];
  const placements = [
    ...upper,
    ...placeLimbs({ ...posing, head: upper[1]?.head }),
    ...(skeleton.pieces.length > 0 ? [placeJointPieces(posing)] : []),
  ];
  const anchors: Record<string, Anchor> = {};
  for (const name of skeleton.anchors)
    anchors[name] = anchorAt((joints.get(name) as SolvedJoint).at, view.orient(FORWARD));
  const pieces: Piece[] = [];
  for (const placement of placements) {
    pieces.push(...placement.pieces);
    for (const name in placement.anchors) anchors[name] = placement.anchors[name];
  }
  if (spine) Object.assign(anchors, holdingAnchors(posing, anchors));
  const effects = placeEffects(puppet, pose, anchors, facing);
  for (const effect of effects.toReversed()) Object.assign(anchors, effect.anchors);
  const acting = pose.acts && anchors[pose.acts];
  if (acting)
    anchors[ACTING] = {
      ...acting,
      aim: pointed(FORWARD, new View(skeleton.camera.views, facing), skeleton.camera),
    };
  const { altitude = 0 } = pose;
  if (altitude > 0) anchors[ALOFT] = { x: 0, y: SOLE_OUTLINE, depth: 0 };
  const footing = footingOf(pose, facing, puppet.build, anchors);
  return {
    altitude,
    isOnAFloor: !spine && hasLevelGround(skeleton.camera) && !footing,
    joints,
    view,
    pieces: inDrawingOrder(pieces, pose, view),
    anchors,
    head: placements.find(({ head }) => head)?.head as Head,
    effects,
    isListed: view.settings.layers !== undefined,
    footing,
  };
}

/** A hand that holds what the other points is placed after it. */
function placeLimbs(posing: Posing): PlacedPieces[] {
  const { limbs } = posing.puppet.skeleton;
  const grips = ({ name }: Limb): number => Number((posing.pose.limbs[name].grip ?? false) !== false);
  const inTurn = limbs.toSorted((a, b) => grips(a) - grips(b));
  const placed = new Map(inTurn.map((limb) => [limb, placeLimb(posing, limb, gripOf(posing, limb))]));
  return limbs.map((limb) => placed.get(limb) as PlacedPieces);
}

/** The pose's `back`, then the view's list or else depth, then the pose's `front`. */
function inDrawingOrder(
  pieces: Piece[],
  { back, front, hide }: RigPose,
  { settings, facing }: View<RigView>,
): Piece[] {
  const usual = settings.layers?.map((name) => (looksLeft(facing) ? twinName(name) : name)) ?? [];
  const rankOf = ({ group: { name } }: Piece): number => {
    if (back.includes(name)) return back.indexOf(name) - back.length - 1;
    return front.includes(name) ? usual.length + front.indexOf(name) : usual.indexOf(name);
  };
  const shown = hide.length > 0 ? pieces.filter(({ group }) => !hide.includes(group.name)) : pieces;
  return shown.sort((a, b) => rankOf(a) - rankOf(b) || a.layer - b.layer);
}
