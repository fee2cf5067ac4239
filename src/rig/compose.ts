import { remembered } from "../pixels/remembered.ts";
import { posedTwin } from "../template/camera.ts";
import type { Direction, Facing } from "../template/facing.ts";
import { FACINGS, looksLeft } from "../template/facing.ts";
import type { Animation, Frame, Template } from "../template/model.ts";
import type { Proportions } from "../template/proportions.ts";
import { TONE_COLORS, Tone } from "../template/tone.ts";
import { cellAround } from "./cell.ts";
import { placeFigure } from "./draw/figure.ts";
import type { LaidOutFrame } from "./draw/frame.ts";
import { boxesOf, drawFrame, thousandths } from "./draw/frame.ts";
import { withProportions } from "./measurements.ts";
import type { Build, Rig, Skeleton } from "./model.ts";
import { Poser } from "./pose/inherit.ts";
import type { PoseFile } from "./pose/model.ts";
import { scalePose } from "./pose/scale.ts";
import type { Puppet } from "./solve/joints.ts";
import { stampsFor, stampsToFlip } from "./stamps.ts";

/**
 * Draws every animation of a rig on one of its builds.
 * @example composeTemplate(readRig(files), "mannequin", { height: 2 })
 */
export function composeTemplate(rig: Rig, buildName: string, proportions: Proportions = {}): Template {
  const { skeleton } = rig;
  const build = withProportions(rig.builds[buildName], skeleton, proportions);
  const stamps = stampsFor(build, rig.stamps);
  const flipped = skeleton.isMirrored ? stampsToFlip(stamps) : stamps;

  const plans = rig.poses.map((file) => {
    const strideScale = strideScaleOf(file, build, skeleton);
    const poser = new Poser(skeleton, file, buildName);
    const rows = FACINGS.map((facing) => {
      const own = looksLeft(facing) ? flipped : stamps;
      const puppet = { skeleton, stamps: own, build, strideScale, travels: file.speed !== undefined };
      const patches = file.patches.filter(({ builds }) => builds?.includes(buildName) ?? true);
      return layOutStrip(puppet, poser, { ...file, patches }, facing);
    });
    return { file, strideScale, rows };
  });
  const laidOut = [...new Set(plans.flatMap(({ rows }) => rows.flat()))];
  const needs = plans.map(({ file, rows }) => ({
    place: file.place,
    boxes: rows.flat().flatMap((frame) => boxesOf(frame, build)),
  }));
  const cell = cellAround(needs, build, laidOut.length);
  const order = new Uint8Array(cell.width * cell.height);
  const frames = new Map(laidOut.map((frame) => [frame, drawFrame(frame, skeleton, build, cell, order)]));

  const animations = plans.map(({ file, strideScale, rows }): Animation => {
    const { name, aliases, loop, speed } = file;
    const strips = rows.map((row, index) => ({
      direction: FACINGS[index] as Direction,
      steps: file.frames.map(({ ms, events }, at) => ({ frame: frames.get(row[at]) as Frame, ms, events })),
    }));
    return {
      name,
      aliases,
      loop,
      ...(speed !== undefined && { speed: thousandths(speed * strideScale) }),
      strips: file.turnaround ? [{ direction: "all", steps: strips.flatMap(({ steps }) => steps) }] : strips,
    };
  });
  return { name: buildName, ...cell, plan: skeleton.plan, ink: TONE_COLORS[Tone.ink], animations };
}

/** Strides grow with the legs, but by whole pixels a frame, or a planted foot would slide. */
function strideScaleOf({ speed, frames }: PoseFile, build: Build, { spine }: Skeleton): number {
  if (!spine) return build.scale;
  // A scaled build strides by its scale, since its legs are mostly too short to show a step of their own size.
  const size = build.scale === 1 ? build.hip_height / spine.hipHeight : build.scale;
  if (speed === undefined) return size;
  const travel = (speed * frames[0].ms) / 1000;
  return travel < 1 ? size : Math.max(1, Math.round(travel * size)) / travel;
}

/** Frames with the same pose are one object, and so are drawn and dressed once. */
function layOutStrip(puppet: Puppet, poser: Poser, file: PoseFile, facing: Facing): LaidOutFrame[] {
  const { skeleton, build } = puppet;
  const posed = skeleton.isMirrored ? posedTwin(facing) : facing;
  const byPose = new Map<string, LaidOutFrame>();
  return file.frames.map((_, position) => {
    const pose = scalePose(poser.poseAt(position, posed), skeleton, build.scale);
    const patches = file.patches.filter((patch) => patch.frame === position && patch.facing === posed);
    const key = patches.length > 0 ? String(position) : JSON.stringify(pose);
    return remembered(byPose, key, () => ({ facing, figure: placeFigure(puppet, pose, posed), patches }));
  });
}
