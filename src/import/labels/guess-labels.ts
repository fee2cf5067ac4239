import { KEPT_LABEL } from "../../template/body-plan.ts";
import type { Facing } from "../../template/facing.ts";
import { Tone } from "../../template/tone.ts";
import { figureBounds, type HeadShape } from "../head-shapes.ts";
import type { HeadMatch } from "../head-tracker.ts";
import { neighboursOf, type Plane, spanOfRow, turnPlane } from "../planes.ts";
import { type Build, measureBuild } from "./build.ts";
import { findPose, labelFor, type Pose } from "./pose.ts";
import { seedBody } from "./seeds.ts";
import { spreadLabels } from "./spread.ts";

/** One distinct frame to label. */
export interface Drawing {
  readonly facing: Facing;
  /** The body's tones, with what is kept as drawn left out. */
  readonly figure: Plane;
  /** 1 for each pixel that is kept as drawn. */
  readonly kept: Uint8Array;
  readonly match: HeadMatch;
}

/** The figure at rest, in each drawn facing. */
export interface Reference {
  readonly standing: ReadonlyMap<Facing, Plane>;
  readonly heads: ReadonlyMap<Facing, HeadShape>;
}

const HAND_SHARE = 0.3;
const FOOT_SHARE = 0.36;
/** A shorter torso has no row to spare for a neck. */
const SHORTEST_WITH_NECK = 7;

/**
 * A label plane for each drawing, guessed from the head's place and the standing figure's proportions.
 * This is all that the rest of the importer knows of labelling.
 */
export function guessLabels(drawings: readonly Drawing[], { standing, heads }: Reference): Uint8Array[] {
  const build = measureBuild(standing, heads);
  return drawings.map((drawing) =>
    labelDrawing(drawing, build).map((label, index) => (drawing.kept[index] ? KEPT_LABEL : label)),
  );
}

/** A figure lying down is stood upright, labelled, and laid down again. */
function labelDrawing({ facing, figure, match }: Drawing, build: Build): Uint8Array {
  const { head, shape } = match;
  const turns = head.turns ?? 0;
  const box = new Uint8Array(figure.values.length);
  for (let y = head.y; y < head.y + head.height; y++) {
    box.fill(1, y * figure.width + head.x, y * figure.width + head.x + head.width);
  }
  const upright = turnPlane(figure, 4 - turns);
  const corner = figureBounds(turnPlane({ ...figure, values: box }, 4 - turns));

  const headPixels = headPixelsOf(upright, shape, corner.x, corner.y);
  const chin = { x: corner.x + (shape.width - 1) / 2, y: corner.y + shape.height };
  const pose = findPose(upright, (index) => headPixels.has(index), chin, facing, build);
  const seeds = new Uint8Array(upright.values.length);
  for (const index of headPixels) seeds[index] = labelFor("head");
  for (const [index, label] of seedBody(upright, pose)) seeds[index] = label;

  const labels = spreadLabels(upright, seeds, labelFor("head"));
  markNeck(labels, pose, chin.x, build);
  markHandsAndFeet(labels, pose, build);
  return turnPlane({ ...upright, values: labels }, turns).values;
}

/** What the head's shape covers, and a pixel more around the skull, since heads are redrawn as they move. */
function headPixelsOf(figure: Plane, shape: HeadShape, left: number, top: number): Set<number> {
  const pixels = new Set<number>();
  const neck = spanOfRow(shape, shape.skullRows - 1) ?? { left: 0, right: shape.width };
  for (const [cell, tone] of shape.values.entries()) {
    const column = cell % shape.width;
    const row = Math.floor(cell / shape.width);
    const taper = row - shape.skullRows + 1;
    const isShoulder = taper > 0 && (column < neck.left + taper || column > neck.right - taper);
    if (tone === Tone.none || isShoulder) continue;
    const index = (top + row) * figure.width + left + column;
    const reach = row < shape.skullRows * 0.75 ? neighboursOf(figure, index) : [];
    for (const pixel of [index, ...reach]) {
      if (figure.values[pixel]) pixels.add(pixel);
    }
  }
  return pixels;
}

function markNeck(labels: Uint8Array, pose: Pose, chinX: number, build: Build): void {
  if (build.torsoLength < SHORTEST_WITH_NECK) return;
  const row = pose.pixels.filter(({ y }) => y === pose.neckY);
  const isNeckAlone = row.length <= pose.halfWidth * 2 + 2;
  for (const { index, x } of row) {
    if (isNeckAlone || Math.abs(x - chinX) < pose.halfWidth * 0.5) labels[index] = labelFor("neck");
  }
}

/** A hand is the end of an arm that lies farthest from the shoulders, and a foot the lowest rows of a leg. */
function markHandsAndFeet(labels: Uint8Array, pose: Pose, build: Build): void {
  const handLength = Math.max(2, build.torsoLength * HAND_SHARE);
  const footRows = Math.max(1, Math.round(build.legLength * FOOT_SHARE));
  for (const side of ["r", "l"] as const) {
    const arm = pose.pixels.filter(({ index }) => labels[index] === labelFor("arm", side));
    const reaches = arm.map(({ x, y }) => Math.hypot(x - pose.axisAt(pose.neckY), y - pose.neckY));
    const sorted = reaches.toSorted((a, b) => a - b);
    const wrist = Math.max(sorted[sorted.length - 1] - handLength, sorted[(sorted.length - 1) >> 1]);
    for (const [position, { index }] of arm.entries()) {
      if (reaches[position] > wrist) labels[index] = labelFor("hand", side);
    }

    const leg = pose.pixels.filter(({ index }) => labels[index] === labelFor("leg", side));
    const sole = leg.findLast(({ tone }) => tone !== Tone.ink) ?? leg.at(-1);
    const ankleY = (sole?.y ?? 0) - footRows;
    for (const { index, y } of leg) {
      if (y > ankleY) labels[index] = labelFor("foot", side);
    }
  }
}
