import { mapValues } from "../base/lists.ts";
import { clamp } from "../pixels/geometry.ts";
import { add, cosine, roundEvenly, sine, type Vector, ZERO } from "../pixels/vector.ts";
import { posedTwin, TOP_DOWN } from "../template/camera.ts";
import { type Facing, facingAtYaw, isEndOn, looksLeft, twinOf, yawOf } from "../template/facing.ts";
import { releases } from "../template/mount.ts";
import { isSmall } from "./measurements.ts";
import type { Build, Limb, RigCamera, Skeleton } from "./model.ts";
import { leftHanded, Poser } from "./pose/inherit.ts";
import type { Reach, RigPose } from "./pose/model.ts";
import { withOverlay } from "./pose/overlay.ts";
import type { Playing } from "./repertoire.ts";
import { ankleHeightOf } from "./solve/reach.ts";

/** A hand this share of its arm's length forward has begun to reach for something, and at the next it has. */
const REACH_FROM = 0.5;
const REACH_BY = 1;
/** The share of its shoulder's move that a hanging near hand resists, or a blade in it would trail behind the hip. */
const NEAR_HAND_STAYS = 0.6;

/** A rider's hip stays in the saddle, but for this rise to shoot over the mount's head. End-on, the seat is high enough. */
const IN_THE_STIRRUPS: Vector = [0, 3, 0];

/** A small build has no neck to hide and no rows to spare, so it keeps its height under any camera. */
export function cameraFor(camera: RigCamera, build: Build): RigCamera {
  if (!isSmall(build)) return camera;
  const views = mapValues(camera.views, (view) => ({ ...view, up: 1 })) as RigCamera["views"];
  return { ...camera, sink: 0, views };
}

/**
 * A file's poses as the skeleton's camera wants them. Their changes to single facings are written for the top-down
 * camera. Most suit any other, but those that make up for the slope of its ground do not.
 */
export class CameraPoser {
  private readonly skeleton: Skeleton;
  private readonly build: Build;
  private readonly playing: Playing;
  private readonly poser: Poser;

  constructor(
    { skeleton, name, build }: { skeleton: Skeleton; name: string; build: Build },
    playing: Playing,
  ) {
    this.skeleton = skeleton;
    this.build = build;
    this.playing = playing;
    this.poser = new Poser(skeleton, playing, name);
  }

  poseAt(position: number, facing: Facing): RigPose {
    const { camera, cameras, spine } = this.skeleton;
    let pose = this.writtenAt(position, facing);
    const seen = facingAtYaw(yawOf(pose.view ?? facing) + pose.turn);
    const { chest, up } = camera.views[posedTwin(seen)];
    if (chest !== 0 && spine) pose = this.withChestTurned(pose, chest, looksLeft(seen) ? "left" : "right");
    if (camera.name === TOP_DOWN.name) return pose;

    if (spine) pose = this.fromAbove(pose, up);
    const isOnLevelGround = cameras[TOP_DOWN.name].views[posedTwin(seen)].forward[1] === 0;
    if (isOnLevelGround) return pose;
    if (this.playing.file.speed !== undefined) pose = this.inTrueStride(pose, position, this.restIn(facing));
    return {
      ...pose,
      nudge: mapValues(pose.nudge, (by) => by && [by[0], roundEvenly(by[1] * camera.nudges)]),
    };
  }

  restIn(facing: Facing): RigPose {
    return this.poser.restUnder([], facing);
  }

  /** With its stance and posture laid over it, but before the camera has its say. */
  writtenAt(position: number, facing: Facing): RigPose {
    const { poser, playing } = this;
    const own = playing.isLeftHanded
      ? leftHanded(poser.poseAt(position, twinOf(facing)))
      : poser.poseAt(position, facing);
    const laid = playing.overlays.reduce((pose, overlay) => withOverlay(pose, overlay, poser, facing), own);
    if (!playing.reins) return laid;
    const rises = releases(playing.file.frames) && !isEndOn(facing);
    return { ...laid, at: { ...laid.at, hip: rises ? IN_THE_STIRRUPS : ZERO } };
  }

  /** A hand that reaches stays where it was put, so that a bow is drawn as far, and two hands still meet on a haft. */
  private withChestTurned(pose: RigPose, degrees: number, near: Limb["side"]): RigPose {
    const { skeleton, build } = this;
    const limbs = { ...pose.limbs };
    for (const { name, kind, side, length } of skeleton.limbs.filter(({ root }) => root === "neck")) {
      const reach = limbs[name];
      if (reach.to) continue;
      const reaching = (reach.at[2] / length - REACH_FROM) / (REACH_BY - REACH_FROM);
      const stays = clamp(reaching, side === near ? NEAR_HAND_STAYS : 0, 1);
      const moved = (build.limbs[kind].root[0] * sine(degrees)) / build.scale;
      limbs[name] = {
        ...reach,
        nudge: add(reach.nudge ?? ZERO, [0, 0, stays * (side === near ? moved : -moved)]),
      };
    }
    return { ...pose, limbs, twist: pose.twist + (near === "left" ? degrees : -degrees) };
  }

  /** Heads and feet are stamps, which are not foreshortened. So the chin comes down, and the ankles stay up. */
  private fromAbove(pose: RigPose, up: number): RigPose {
    const { skeleton, build } = this;
    const raised: Vector = [0, (ankleHeightOf(build) * (1 / up - 1)) / build.scale, 0];
    const limbs = { ...pose.limbs };
    for (const { name } of skeleton.limbs.filter(({ stands }) => stands))
      limbs[name] = { ...limbs[name], nudge: add(limbs[name].nudge ?? ZERO, raised) };
    const sunk = skeleton.camera.sink * cosine(pose.lean);
    return { ...pose, limbs, at: { ...pose.at, head: add(pose.at.head ?? ZERO, [0, -sunk, 0]) } };
  }

  /** A stride that a pose shortens for one facing would slide, so the feet step as they do in profile. */
  private inTrueStride(pose: RigPose, position: number, rest: RigPose): RigPose {
    const { limbs, plan } = this.skeleton;
    const profile = this.writtenAt(position, "side");
    const reaches = limbs.map(({ name, stands }): [string, Reach] => {
      const own = pose.limbs[name];
      if (!stands) return [name, own];
      const [outward, lift] = own.at;
      const [, trueLift, forward] = profile.limbs[name].at;
      return [name, { ...own, at: [outward, lift > 0 && trueLift > 0 ? lift : trueLift, forward] }];
    });
    const ofFeet = <T>(table: Readonly<Record<string, T>>): Record<string, T> =>
      Object.fromEntries(plan.feet.filter((foot) => foot in pose.at).map((foot) => [foot, table[foot]]));
    return {
      ...pose,
      limbs: Object.fromEntries(reaches),
      at: { ...pose.at, ...ofFeet(profile.at) },
      nudge: { ...pose.nudge, ...ofFeet(rest.nudge) },
    };
  }
}
