import { bestOf, range } from "../../base/lists.ts";
import { InputError } from "../../base/problem.ts";
import { mean, median, quantile } from "../../base/statistics.ts";
import { bearing, dot, scale, subtract, UP, unit, type Vector } from "../../pixels/vector.ts";
import type { Clip, Scene } from "../gltf/model.ts";
import { inverseOf, type Placement, UNMOVED, within } from "../gltf/placement.ts";
import { type Posed, posedAt } from "../gltf/play.ts";
import { SIDES } from "../space.ts";
import { type Bearings, bearingsOf, findBearings, isSquare, stands } from "./bearings.ts";
import { type Body, bodyReader, type Joints, jointsOf, meanSpanOf, movedBody, rightOf } from "./body.ts";
import { AXES, type BoneMap } from "./bone-map.ts";
import { type Cast, findBones, NEEDED_ROLES } from "./bone-names.ts";

/** A file's humanoid skeleton, measured so that its units and axes no longer matter. */
export interface Actor {
  readonly scene: Scene;
  readonly cast: Cast;
  readonly bearings: Bearings;
  /** In lengths of its leg: how far its toes are below its ankles when it stands. */
  readonly heel: number;
  /** In degrees: how far out its arms hang when they do nothing, as they must on a round body. */
  readonly splay: number;
  /** In the figure's [right, up, forward], in lengths of its leg, from the height of a standing ankle. */
  bodyAt(clip: Clip, seconds: number): Body;
}

/** How many moments of each clip, and how many clips, are looked at to find the ground and the axes. */
const GLIMPSES = 7;
const MOST_GLIMPSED = 100;
/** In degrees from straight down. */
const HANGING = 60;
const MOST_LISTED = 40;

export function castActor(scene: Scene, map: BoneMap = { cast: {} }): Actor {
  const { file, bones } = scene;
  const cast = findBones(scene, map.cast);
  refuseMissing(scene, cast);
  const resting = posedAt(bones);
  const rest = jointsOf(cast, resting);
  const clips = scene.clips
    .filter((clip) => moves(scene, cast, clip))
    .slice(0, MOST_GLIMPSED)
    .map((clip) =>
      range(0, GLIMPSES - 1).map((step) =>
        jointsOf(cast, posedAt(bones, clip, clip.start + ((clip.end - clip.start) * step) / (GLIMPSES - 1))),
      ),
    );
  if (clips.length === 0) throw new InputError({ file, message: "none of its clips moves the skeleton" });
  const leg = median(clips.flat().map(({ legs }) => meanSpanOf(legs)));
  const arm = median(clips.flat().map(({ arms }) => meanSpanOf(arms)));
  if (!(leg > 0 && arm > 0 && Number.isFinite(leg + arm)))
    throw new InputError({
      file,
      message: "its arms or legs have no length; name the right bones with --map",
    });

  const bearings = findBearings({ rest, clips, axes: axesOf(scene, cast) }, map);
  const { right, up, forward } = bearings;
  const lowest = ({ legs }: Joints): number => Math.min(...SIDES.map((side) => dot(legs[side].end, up)));
  const lows = clips.flatMap((moments) => {
    const standing = moments.filter((joints) => stands(joints, up));
    return standing.length > 0 ? Math.min(...standing.map(lowest)) : [];
  });
  // A skeleton may rest somewhere else than it plays, so its rest pose counts only where no clip stands.
  const ground = lows.length > 0 ? quantile(lows, 0.4) : Math.min(...[rest, ...clips.flat()].map(lowest));

  const neutral = neutralPose(scene, cast, resting);
  const standing = jointsOf(cast, neutral);
  const own = bearingsOf(standing);
  const read = bodyReader(cast, neutral, own.up, own.forward);
  const turn = (way: Vector): Vector => [dot(way, right), dot(way, up), dot(way, forward)];
  const place = (point: Vector): Vector => scale(subtract(turn(point), [0, ground, 0]), 1 / leg);
  const drops = SIDES.map((side) => dot(subtract(standing.legs[side].end, standing.toes[side]), own.up));
  return {
    scene,
    cast,
    bearings,
    heel: mean(drops) / (meanSpanOf(standing.legs) || 1),
    splay: splayOf(clips.flat(), bearings),
    bodyAt: (clip, seconds) => movedBody(read(posedAt(bones, clip, clip.start + seconds)), place, turn),
  };
}

/** Whether a clip moves any of an actor's bones, or what they hang from. */
export function moves({ bones }: Scene, cast: Cast, { tracks }: Clip): boolean {
  const isMoved = (bone: number | undefined): boolean =>
    bone !== undefined && (tracks.has(bone) || isMoved(bones[bone].parent));
  return Object.values(cast).some(isMoved);
}

function splayOf(moments: readonly Joints[], { up }: Bearings): number {
  const angles = moments.flatMap(({ arms }) =>
    SIDES.map((side) => {
      const arm = subtract(arms[side].end, arms[side].root);
      return bearing(dot(arm, rightOf(arms)) * (side === "r" ? 1 : -1), -dot(arm, up));
    }),
  );
  return quantile(
    angles.filter((angle) => Math.abs(angle) < HANGING),
    0.35,
  );
}

/** The nearest of the file's axes. */
export function axisNameOf(way: Vector): string {
  return bestOf(Object.entries(AXES), ([, axis]) => dot(axis, way))[0];
}

function refuseMissing({ file, bones }: Scene, cast: Cast): void {
  const missing = NEEDED_ROLES.filter((role) => !(role in cast));
  if (missing.length === 0) return;
  const joints = bones.filter(({ isJoint }) => isJoint);
  if (joints.length === 0 && Object.keys(cast).length === 0 && bones.length < NEEDED_ROLES.length)
    throw new InputError({ file, message: "it has no skeleton; export the armature with the figure" });
  const names = (joints.length > 0 ? joints : bones).map(({ name }) => name.slice(0, 64));
  const listed = `${names.slice(0, MOST_LISTED).join(", ")}${names.length > MOST_LISTED ? ", …" : ""}`;
  const start = missing.length === NEEDED_ROLES.length ? "found no humanoid skeleton: " : "";
  const remedy = `name them in a file for --map, with lines such as \`${missing[0]} = "NAME"\` under \`[bones]\``;
  throw new InputError({
    file,
    message: `${start}no bone is named like ${missing.join(", ")}; ${remedy}. Its bones are ${listed}`,
  });
}

/** Those of whatever holds the skeleton, so that a figure that is turned as a whole is still square to them. */
function axesOf({ bones, clips }: Scene, cast: Cast): readonly Vector[] {
  let top = cast.thigh_r as number;
  while (bones[top].parent !== undefined) top = bones[top].parent as number;
  const isFixed = !bones[top].isJoint && !clips.some(({ tracks }) => tracks.get(top)?.rotation);
  return (isFixed ? posedAt(bones)(top) : UNMOVED).axes.map((axis) => unit(axis, UP));
}

/** Exporters often leave the bones in mid-clip, so the pose that the mesh was bound in is the surer one. */
function neutralPose({ bones }: Scene, cast: Cast, resting: Posed): Posed {
  const bound: Posed = (bone) => bones[bone].bound as Placement;
  const isBound = NEEDED_ROLES.every((role) => bones[cast[role] as number].bound);
  if (!isBound) return resting;
  // A bone that holds no skin, such as a weapon's, keeps its place on its parent.
  const whole: Posed = (bone) => {
    const { parent } = bones[bone];
    if (bound(bone) || parent === undefined) return bound(bone) ?? resting(bone);
    return within(whole(parent), within(inverseOf(resting(parent)), resting(bone)));
  };
  const joints = jointsOf(cast, whole);
  return meanSpanOf(joints.legs) > 0 && (isSquare(joints) || !isSquare(jointsOf(cast, resting)))
    ? whole
    : resting;
}
