import { mapValues } from "../base/lists.ts";
import { remembered } from "../base/remembered.ts";
import { type Box, stepBetween } from "../pixels/geometry.ts";
import { TOP_DOWN } from "../template/camera.ts";
import { FACINGS } from "../template/facing.ts";
import { figureScaleOf } from "../template/figure-scale.ts";
import type { Animation, Frame, RigRequest, Template } from "../template/model.ts";
import { reframedTemplate } from "../template/reframe.ts";
import type { FigureScale } from "../template/sizes.ts";
import { distinctFramesOf, standingAnimation } from "../template/steps.ts";
import { TONE_COLORS, Tone } from "../template/tone.ts";
import { cameraFor } from "./camera-poser.ts";
import { cellAround, type RigCell } from "./cell.ts";
import { drawFrame, type FrameSetting, type LaidOutFrame, thousandths } from "./draw/frame.ts";
import { steadyFrames } from "./draw/steady.ts";
import { facesOf } from "./faces.ts";
import { bodyOf, type LaidOutAnimation, layOutAnimation } from "./lay-out.ts";
import type { Rig } from "./model.ts";
import type { PoseFile } from "./pose/model.ts";

/**
 * Some animations of one build that were composed earlier, top-down and with no proportions. Whatever else is asked
 * for is composed when it is needed, and put in one cell with these.
 */
export interface Precomposed {
  readonly template: Template;
  /** The pose files that they came from, each with the room that its frames take. */
  readonly extents: ReadonlyMap<PoseFile, Box>;
}

/**
 * Draws what is asked of one of a rig's builds.
 * @example composeTemplate(readRig(files), "mannequin", { proportions: { height: 2 } })
 */
export function composeTemplate(
  rig: Rig,
  build: string,
  request: RigRequest = {},
  earlier?: Precomposed,
): Template {
  const camera = cameraFor(rig.skeleton.cameras[request.camera ?? TOP_DOWN.name], rig.builds[build]);
  const body = bodyOf({ ...rig, skeleton: { ...rig.skeleton, camera } }, build, request.proportions);
  const files = posesFor(rig, build, request.stance);
  const fresh = files
    .filter((file) => !earlier?.extents.has(file))
    .map((file) => layOutAnimation(body, file));
  const kept =
    earlier?.template.animations.filter(({ name }) =>
      files.some((file) => file.name === name && earlier.extents.has(file)),
    ) ?? [];

  const needs = files.map((file) => ({
    place: file.place,
    extent: earlier?.extents.get(file) ?? (fresh.find((one) => one.file === file) as LaidOutAnimation).extent,
  }));
  const frameCount =
    new Set(fresh.flatMap(({ strips }) => strips.flat())).size +
    distinctFramesOf({ animations: kept }).length;
  const cell = cellAround(needs, body.build, frameCount);
  const faces = facesOf(body.skeleton, body.stamps);
  const setting = { ...body, faces, cell, order: new Uint8Array(cell.width * cell.height) };
  const animations = [
    ...(earlier ? inCellOf({ ...earlier.template, animations: kept }, cell) : []),
    ...fresh.map((animation) => drawAnimation(animation, setting)),
  ];
  const { plan } = rig.skeleton;
  const drawn = {
    name: build,
    ...cell,
    plan,
    ink: TONE_COLORS[Tone.ink],
    animations: files.map((file) => animations.find(({ name }) => name === file.name) as Animation),
  };
  const size =
    camera.name === TOP_DOWN.name ? figureScaleOf(drawn) : scaleFromAbove(rig, files, build, request);
  const { name, tilt, views } = camera;
  return { ...drawn, ...size, camera: { name, tilt, views }, faces };
}

/** A camera changes a figure's height on screen, but must not change the size of its gear. */
function scaleFromAbove(
  rig: Rig,
  files: PoseFile[],
  build: string,
  { proportions }: RigRequest,
): FigureScale {
  const standing = standingAnimation(files);
  const poses = [{ ...standing, frames: standing.frames.slice(0, 1) }];
  return figureScaleOf(composeTemplate({ ...rig, poses, stances: {} }, build, { proportions }));
}

/** The poses of a build's own stance take the place of the usual ones of the same names, and an item's of those. */
export function posesFor({ poses, stances, builds }: Rig, build: string, stance?: string): PoseFile[] {
  const own = [builds[build].stance, stance].flatMap((name) =>
    name !== undefined && Object.hasOwn(stances, name) ? stances[name] : [],
  );
  return [...new Map([...poses, ...own].map((file) => [file.name, file])).values()];
}

function inCellOf(template: Template, { width, height, pivot }: RigCell): readonly Animation[] {
  const corner = stepBetween(pivot, template.pivot);
  const isSame = width === template.width && height === template.height && corner.x === 0 && corner.y === 0;
  return (isSame ? template : reframedTemplate(template, { ...corner, width, height })).animations;
}

function drawAnimation(
  { file, strideScale, strides, strips }: LaidOutAnimation,
  setting: FrameSetting,
): Animation {
  const { name, aliases, loop, speed } = file;
  const speedAt = (share = 1): number => thousandths((speed ?? 0) * strideScale * share);
  const drawn = new Map<LaidOutFrame, Frame>();
  const byFacing = strips.map((frames, index) => ({
    direction: FACINGS[index],
    steps: file.frames.map(({ ms, events }, at) => ({
      frame: remembered(drawn, frames[at], () => drawFrame(frames[at], setting)),
      ms,
      events,
    })),
  }));
  if (setting.skeleton.spine && !file.turnaround) {
    for (const [index, { steps }] of byFacing.entries())
      steadyFrames(
        steps.map(({ frame }) => frame),
        loop,
        (at) => strips[index][at].patches.length > 0,
      );
  }
  return {
    name,
    aliases,
    loop,
    ...(speed !== undefined && { speed: speedAt() }),
    ...(Object.keys(strides).length > 0 && { speeds: mapValues(strides, speedAt) }),
    strips: file.turnaround
      ? [{ direction: "all", steps: byFacing.flatMap(({ steps }) => steps) }]
      : byFacing,
  };
}
