import { type Box, type Point, padded } from "../pixels/geometry.ts";
import { type Direction, FACINGS, type Facing } from "../template/facing.ts";
import type { Anchor, Animation, Frame, Template, Vector } from "../template/model.ts";
import type { Proportions } from "../template/proportions.ts";
import { TONE_COLORS, Tone } from "../template/tone.ts";
import { type Build, isSmall, stampsFor, withProportions } from "./build.ts";
import { Canvas, HEAD_GROUP, type Piece, SOLE_OUTLINE } from "./canvas.ts";
import { type Cell, cellAround } from "./cell.ts";
import { drawLines } from "./lines.ts";
import { applyPatch, type Patch } from "./patch.ts";
import { type Figure, placeFigure } from "./place-figure.ts";
import { poseOf } from "./pose.ts";
import type { PoseFile } from "./pose-file.ts";
import type { Rig } from "./read-rig.ts";
import { scalePose } from "./scale-pose.ts";
import type { Skeleton } from "./skeleton.ts";
import type { Puppet } from "./stance.ts";

/** A frame that is laid out but not yet drawn, since the cell's size depends on all of them. */
interface Shot {
  readonly figure: Figure;
  readonly patches: readonly Patch[];
}

/**
 * Draws every animation of a rig on one of its builds.
 * @example composeTemplate(readRig(files), "mannequin", { height: 2 })
 */
export function composeTemplate(rig: Rig, buildName: string, proportions: Proportions = {}): Template {
  const { skeleton } = rig;
  const drawnBuild = rig.builds.get(buildName);
  if (!drawnBuild) throw new Error(`the rig has no build named ${buildName}`);
  const build = withProportions(drawnBuild, skeleton, proportions);
  const stamps = stampsFor(build, rig.stamps);

  const plans = rig.poses.map((file) => {
    const strideScale = strideScaleOf(file, build, skeleton);
    const puppet = { skeleton, stamps, build, strideScale, travels: file.speed !== undefined };
    return { file, puppet, shots: FACINGS.map((facing) => shotsOf(puppet, file, facing, buildName)) };
  });
  const shots = [...new Set(plans.flatMap((plan) => plan.shots.flat()))];
  const needs = plans.map((plan) => ({
    place: plan.file.place,
    boxes: plan.shots.flat().flatMap((shot) => boxesOf(shot, build)),
  }));
  const cell = cellAround(needs, build, shots.length);
  const order = new Uint8Array(cell.width * cell.height);
  const frames = new Map(shots.map((shot) => [shot, drawFrame(shot, build, cell, order)]));

  const animations = plans.map(({ file, puppet, shots: byFacing }): Animation => {
    const { name, aliases, loop, speed } = file;
    const strips = byFacing.map((row, index) => ({
      direction: FACINGS[index] as Direction,
      steps: file.frames.map(({ ms, events }, position) => ({
        frame: frames.get(row[position]) as Frame,
        ms,
        events,
      })),
    }));
    return {
      name,
      aliases,
      loop,
      ...(speed !== undefined && { speed: thousandths(speed * puppet.strideScale) }),
      strips: file.turnaround ? [{ direction: "all", steps: strips.flatMap(({ steps }) => steps) }] : strips,
    };
  });
  return { name: buildName, ...cell, plan: skeleton.plan, ink: TONE_COLORS[Tone.ink], animations };
}

/** Strides grow with the legs, but by whole pixels a frame, or a planted foot would slide. */
function strideScaleOf({ speed, frames }: PoseFile, build: Build, skeleton: Skeleton): number {
  // A scaled build strides by its scale, since its legs are mostly too short to show a step of their own size.
  const size = build.scale === 1 ? build.hip_height / skeleton.hip_height : build.scale;
  if (speed === undefined) return size;
  const travel = (speed * frames[0].ms) / 1000;
  return travel < 1 ? size : Math.max(1, Math.round(travel * size)) / travel;
}

function shotsOf(puppet: Puppet, file: PoseFile, facing: Facing, buildName: string): Shot[] {
  const { skeleton, build } = puppet;
  const byPose = new Map<string, Shot>();
  return file.frames.map((_, position) => {
    const pose = scalePose(poseOf(skeleton, file, position, facing, buildName), skeleton, build.scale);
    const patches = file.patches.filter(
      (patch) =>
        patch.frame === position && patch.facing === facing && (patch.builds?.includes(buildName) ?? true),
    );
    const key = patches.length > 0 ? String(position) : JSON.stringify(pose);
    const shot = byPose.get(key) ?? { figure: placeFigure(puppet, pose, facing), patches };
    byPose.set(key, shot);
    return shot;
  });
}

/** The fill needs room for its outline, and everything that the rig draws for a clear pixel beyond. */
function boxesOf({ figure, patches }: Shot, build: Build): Box[] {
  // A small cell has no pixel to spare over the head, whose outline is in its stamp.
  const margin = ({ group }: Piece): number => (group === HEAD_GROUP && isSmall(build) ? 1 : 2);
  return [
    ...figure.pieces.map((piece) => padded(piece.box, margin(piece))),
    ...figure.effects.map(({ box }) => padded(box, 1)),
    ...patches.map(({ box }) => box),
  ];
}

function drawFrame({ figure, patches }: Shot, build: Build, cell: Cell, order: Uint8Array): Frame {
  const { width, height, pivot } = cell;
  const origin = { x: pivot.x, y: pivot.y - SOLE_OUTLINE };
  const canvas = new Canvas(cell, origin, order);
  for (const piece of figure.pieces) canvas.drawPiece(piece);
  drawLines(canvas, figure.box, isSmall(build));
  for (const effect of figure.effects) effect.draw(canvas);
  for (const patch of patches) applyPatch(canvas, patch);

  const anchors: Record<string, Anchor> = {};
  for (const name in figure.anchors) anchors[name] = inCell(figure.anchors[name], origin);
  const { tone, label, feature, along, around, depth, normalX, normalY } = canvas;
  return {
    width,
    height,
    facing: figure.facing,
    tone,
    label,
    feature,
    head: { ...figure.head, x: figure.head.x + origin.x, y: figure.head.y + origin.y },
    surface: { along, around, depth, normalX, normalY },
    anchors,
  };
}

function inCell({ x, y, depth, aim }: Anchor, origin: Point): Anchor {
  const place = { x: x + origin.x, y: y + origin.y, depth: thousandths(depth) };
  if (!aim) return place;
  const rounded: Vector = [thousandths(aim[0]), thousandths(aim[1]), thousandths(aim[2])];
  return { x: place.x, y: place.y, depth: place.depth, aim: rounded };
}

/** Adding zero turns −0, which no text file keeps, into 0. */
function thousandths(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}
