import { remembered } from "../base/remembered.ts";
import { type Box, ORIGIN, unionOf } from "../pixels/geometry.ts";
import { posedTwin } from "../template/camera.ts";
import { FACINGS, type Facing, looksLeft } from "../template/facing.ts";
import type { Proportions } from "../template/proportions.ts";
import { CameraPoser } from "./camera-poser.ts";
import { type PlacedFigure, placeFigure } from "./draw/figure.ts";
import { boxesOf, type LaidOutFrame } from "./draw/frame.ts";
import { withLeadingEdges } from "./draw/holding.ts";
import { withProportions } from "./measurements.ts";
import type { Build, Rig, Skeleton } from "./model.ts";
import type { FramePatch, PoseFile, RigPose } from "./pose/model.ts";
import { scalePose } from "./pose/scale.ts";
import type { Playing } from "./repertoire.ts";
import { shapedStamps } from "./shape/shape.ts";
import { shapePose } from "./shape/shape-pose.ts";
import { wholeBodyPose, withWholeBodies } from "./shape/whole-body.ts";
import { type StampSets, stampsFor, stampsToFlip } from "./stamps.ts";
import { strideShares } from "./stride.ts";

/** One build of a rig, in the proportions that were asked for. */
export interface RigBody {
  readonly skeleton: Skeleton;
  readonly name: string;
  readonly build: Build;
  readonly stamps: StampSets;
  /** Those that the facings which look left are drawn from. */
  readonly leftStamps: StampSets;
}

/** An animation that is posed, solved and projected, but not yet drawn. */
export interface LaidOutAnimation {
  readonly file: PoseFile;
  readonly strideScale: number;
  /** The facings whose stride is not the profile's, each with its share of that. */
  readonly strides: Partial<Record<Facing, number>>;
  readonly facings: readonly Facing[];
  /** For each of those. Frames with the same pose are one object, and so are drawn and dressed once. */
  readonly strips: readonly (readonly LaidOutFrame[])[];
  /** The room that its frames take, from the pivot. */
  readonly extent: Box;
}

export function bodyOf(rig: Rig, name: string, proportions: Proportions = {}): RigBody {
  const { skeleton } = rig;
  const build = withProportions(rig.builds[name], skeleton, proportions);
  const drawn = stampsFor(build.stamps, rig.stamps);
  const stamps = withWholeBodies(shapedStamps(drawn, skeleton, build), skeleton, build);
  return { skeleton, name, build, stamps, leftStamps: skeleton.isMirrored ? stampsToFlip(stamps) : stamps };
}

/** Solves and projects the poses of one animation on one body. */
export class Placer {
  readonly poser: CameraPoser;
  readonly strideScale: number;
  private readonly body: RigBody;
  private readonly playing: Playing;

  constructor(body: RigBody, playing: Playing) {
    this.body = body;
    this.playing = playing;
    this.poser = new CameraPoser(body, playing);
    this.strideScale = strideScaleOf(playing.file, body.build, body.skeleton);
  }

  /** The facing that is posed in order to show one. */
  posedAs(facing: Facing): Facing {
    return this.body.skeleton.isMirrored ? posedTwin(facing) : facing;
  }

  /** A pose in the body's shape and at its scale. */
  fitted(written: RigPose, facing: Facing): RigPose {
    const { skeleton, build } = this.body;
    const stride = this.playing.file.speed === undefined ? undefined : this.strideScale / build.scale;
    const rest = (): RigPose => this.poser.restIn(this.posedAs(facing));
    const shaped =
      (build.whole && wholeBodyPose(written, rest(), skeleton, build, stride)) ??
      (build.shape ? shapePose(written, rest(), skeleton, build.shape, stride) : written);
    return scalePose(shaped, skeleton, build.scale);
  }

  /** @param pose has been `fitted`. */
  place(pose: RigPose, facing: Facing): PlacedFigure {
    const { body, strideScale } = this;
    const { skeleton, build } = body;
    const { file, secondGrip, stow, reins } = this.playing;
    const stamps = looksLeft(facing) ? body.leftStamps : body.stamps;
    const travels = file.speed !== undefined;
    const puppet = { skeleton, stamps, build, strideScale, travels, secondGrip, stow, reins };
    return placeFigure(puppet, pose, this.posedAs(facing));
  }
}

export function facingsOf(file: PoseFile): Facing[] {
  return FACINGS.filter((facing) => file.facings?.includes(facing) ?? true);
}

/** A patch is drawn for one hand and one shape, and cannot be mirrored without moving its light. */
export function patchesOn({ skeleton, name, build }: RigBody, { file, isLeftHanded }: Playing): FramePatch[] {
  return (isLeftHanded || build.shape ? [] : file.patches).filter(
    ({ builds, cameras }) =>
      (builds?.includes(name) ?? true) && (cameras?.includes(skeleton.camera.name) ?? true),
  );
}

/** @param only the one frame that is wanted, which is then all that the result's file has. */
export function layOutAnimation(body: RigBody, playing: Playing, only?: number): LaidOutAnimation {
  const { skeleton, build } = body;
  const { file } = playing;
  const facings = facingsOf(file);
  const placer = new Placer(body, playing);
  const own = patchesOn(body, playing);
  const posesByFacing = new Map<Facing, readonly RigPose[]>();
  const posesIn = (facing: Facing): readonly RigPose[] =>
    remembered(posesByFacing, placer.posedAs(facing), () =>
      withLeadingEdges(
        file.frames.map((_, position) => placer.poser.poseAt(position, placer.posedAs(facing))),
        skeleton.camera,
        placer.posedAs(facing),
      ),
    );
  const positions = only === undefined ? [...file.frames.keys()] : [only];
  const strips = facings.map((facing) => {
    const posed = placer.posedAs(facing);
    const byPose = new Map<string, LaidOutFrame>();
    return positions.map((position) => {
      const pose = placer.fitted(posesIn(facing)[position], facing);
      const patches = own.filter((patch) => patch.frame === position && patch.facing === posed);
      const key = patches.length > 0 ? String(position) : JSON.stringify(pose);
      return remembered(byPose, key, () => ({ facing, figure: placer.place(pose, facing), patches }));
    });
  });
  let extent: Box = { ...ORIGIN, width: 0, height: 0 };
  for (const frame of new Set(strips.flat())) extent = boxesOf(frame, build).reduce(unionOf, extent);
  const strides =
    file.speed === undefined ? {} : strideShares(FACINGS.map(posesIn), skeleton.plan.feet, file.loop);
  const shown = only === undefined ? file : { ...file, frames: [file.frames[only]] };
  return { file: shown, strideScale: placer.strideScale, strides, facings, strips, extent };
}

/** Strides grow with the legs, but by whole pixels a frame, or a planted foot would slide. */
function strideScaleOf(file: PoseFile, build: Build, { spine }: Skeleton): number {
  if (!spine) return build.shape ? inWholePixels(file, build.scale * build.shape.size) : build.scale;
  // A scaled build strides by its scale, since its legs are mostly too short to show a step of their own size.
  const size = build.stride ?? (build.scale === 1 ? build.hip_height / spine.hipHeight : build.scale);
  return inWholePixels(file, size);
}

function inWholePixels({ speed, frames }: PoseFile, size: number): number {
  if (speed === undefined) return size;
  const travel = (speed * frames[0].ms) / 1000;
  return travel < 1 ? size : Math.max(1, Math.round(travel * size)) / travel;
}
