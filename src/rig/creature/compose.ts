import { padded } from "../../pixels/geometry.ts";
import { FACINGS, type Facing, looksLeft, twinOf } from "../../template/facing.ts";
import { mirrorFrame } from "../../template/mirror.ts";
import type { Anchor, Animation, Frame, Template } from "../../template/model.ts";
import { TONE_COLORS, Tone } from "../../template/tone.ts";
import { Canvas, SOLE_OUTLINE } from "../canvas.ts";
import { type Cell, cellAround } from "../cell.ts";
import { applyPatch, type Patch } from "../patch.ts";
import { drawLimbs } from "./draw.ts";
import type { DrawingSet } from "./drawings.ts";
import { type Figure, placeFigure } from "./figure.ts";
import type { Creature, CreatureAnimation, CreatureSkeleton, PosedFacing } from "./model.ts";
import { poseOf } from "./pose.ts";

/** A frame that is laid out but not yet drawn, since the cell's size depends on all of them. */
interface Shot {
  readonly facing: Facing;
  readonly figure: Figure;
  readonly patches: readonly Patch[];
}

/**
 * Draws every animation of a creature's rig on one of its builds.
 * @example composeCreature(readCreature(files), "cat")
 */
export function composeCreature(creature: Creature, buildName: string): Template {
  const build = creature.builds.get(buildName);
  if (!build) throw new Error(`the rig has no build named ${buildName}`);
  const stamps = new Map(creature.skeleton.stamps);
  for (const [usual, own] of build) stamps.set(usual, creature.skeleton.stamps.get(own) as DrawingSet);
  const skeleton = { ...creature.skeleton, stamps };

  const plans = creature.poses.map((file) => ({
    file,
    strips: FACINGS.map((facing) => shotsOf(skeleton, file, facing, buildName)),
  }));
  const shots = [...new Set(plans.flatMap(({ strips }) => strips.flat()))];
  const needs = plans.map(({ file, strips }) => ({
    place: file.place,
    boxes: strips
      .flat()
      .flatMap(({ figure, patches }) => [padded(figure.box, 2), ...patches.map(({ box }) => box)]),
  }));
  const cell = cellAround(needs, skeleton, shots.length);
  const frames = new Map(shots.map((shot) => [shot, drawFrame(shot, cell, skeleton)]));

  const animations = plans.map(({ file, strips }): Animation => {
    const { name, aliases, loop, speed } = file;
    return {
      name,
      aliases,
      loop,
      ...(speed !== undefined && { speed }),
      strips: strips.map((row, index) => ({
        direction: FACINGS[index],
        steps: file.frames.map(({ ms, events }, at) => ({ frame: frames.get(row[at]) as Frame, ms, events })),
      })),
    };
  });
  return { name: buildName, ...cell, plan: skeleton.plan, ink: TONE_COLORS[Tone.ink], animations };
}

function posedTwin(facing: Facing): PosedFacing {
  return (looksLeft(facing) ? twinOf(facing) : facing) as PosedFacing;
}

function shotsOf(skeleton: CreatureSkeleton, file: CreatureAnimation, facing: Facing, build: string): Shot[] {
  const posed = posedTwin(facing);
  const byPose = new Map<string, Shot>();
  return file.frames.map((_, position) => {
    const pose = poseOf(skeleton, file, position, posed);
    const patches = file.patches.filter(
      (patch) =>
        patch.frame === position && patch.facing === posed && (patch.builds?.includes(build) ?? true),
    );
    const key = patches.length > 0 ? String(position) : JSON.stringify(pose);
    const shot = byPose.get(key) ?? {
      facing,
      figure: placeFigure(skeleton, pose, pose.view ?? posed, looksLeft(facing)),
      patches,
    };
    byPose.set(key, shot);
    return shot;
  });
}

function drawFrame({ facing, figure, patches }: Shot, cell: Cell, { plan }: CreatureSkeleton): Frame {
  const { width, height, pivot } = cell;
  const origin = { x: pivot.x, y: pivot.y - SOLE_OUTLINE };
  const canvas = new Canvas(cell, origin, new Uint8Array(width * height));
  drawLimbs(canvas, figure.limbs, plan);
  for (const patch of patches) applyPatch(canvas, patch);

  const inCell = ({ x, y, depth, aim }: Anchor): Anchor => ({
    x: sixteenths(x + origin.x),
    y: sixteenths(y + origin.y),
    depth: sixteenths(depth),
    ...(aim && { aim: [thousandths(aim[0]), thousandths(aim[1]), thousandths(aim[2])] }),
  });
  const { tone, label, feature, along, around, depth, normalX, normalY } = canvas;
  const frame: Frame = {
    width,
    height,
    facing: posedTwin(facing),
    tone,
    label,
    feature,
    head: { ...figure.head, x: figure.head.x + origin.x, y: figure.head.y + origin.y },
    surface: { along, around, depth, normalX, normalY },
    anchors: Object.fromEntries(
      Object.entries(figure.anchors).map(([name, anchor]) => [name, inCell(anchor)]),
    ),
  };
  return looksLeft(facing) ? mirrorFrame(frame, plan) : frame;
}

/** Exact in binary, so that mirroring adds no digits. Adding zero turns −0, which no text file keeps, into 0. */
const sixteenths = (value: number): number => Math.round(value * 16) / 16 + 0;
const thousandths = (value: number): number => Math.round(value * 1000) / 1000 + 0;
