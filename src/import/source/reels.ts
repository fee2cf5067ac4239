// Sorts an artist's files into rows of frames, all of one size.

import { checkImageSize } from "../../base/limits.ts";
import { groupBy } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { median, sum } from "../../base/statistics.ts";
import type { Tag } from "../../codecs/aseprite/sprite.ts";
import type { Rgba } from "../../pixels/color.ts";
import type { Size } from "../../pixels/geometry.ts";
import { createImage, cropImage, drawImage, type Image, opaqueBounds } from "../../pixels/image.ts";
import { withoutBackdrop } from "../cutting/backdrop.ts";
import { enlargementOf, shrunkImage } from "../cutting/enlargement.ts";
import { isCrowded } from "../cutting/joints.ts";
import { boxAt, drawnSheet, Sheet } from "../cutting/sheet.ts";
import { gridOf } from "../layout/guess-layout.ts";
import type { Findings } from "../layout/layout.ts";
import { splitFrameNumber, withoutExtension, withoutSharedNumbers } from "./file-names.ts";
import { type Part, stacked } from "./part.ts";
import { isDrawn } from "./source.ts";

/** The frames of one file, or of a run of numbered files, with no backdrop. Each row plays by itself. */
export interface Reel {
  readonly name: string;
  readonly rows: readonly (readonly Image[])[];
  readonly durations?: readonly number[];
  /** Only a kind of file that can have tags has a list of them. */
  readonly tags?: readonly Tag[];
  readonly background: readonly Rgba[];
  readonly isSheet?: boolean;
}

/** Something with less than this share of a figure's pixels is its shadow or its weapon. */
const ALIKE_IN_MASS = 0.6;

export function reelsOf(parts: readonly Part[], { decisions, doubts }: Findings): Reel[] {
  const names = withoutSharedNumbers(parts.map(({ name }) => name));
  const split = new Map(parts.map((part, at) => [part, splitFrameNumber(names[at])]));
  const groups = groupBy(parts, (part) => (part.kind === "animation" ? part : (split.get(part)?.stem ?? "")));
  const areSheets = new Map<string, boolean>();
  const reels = [...groups].flatMap(([stem, own]) => {
    if (typeof stem !== "string")
      return parted(stem.file, reelOfFrames(withoutExtension(stem.name), own, decisions), {
        decisions,
        doubts,
      });
    const [first] = own;
    const size = `${first.frames[0].width}×${first.frames[0].height}`;
    // Files of one size are all frames or all sheets, and an effect beside a figure may mislead in any one of them.
    const isSheet = (): boolean => [first, own[own.length >> 1]].every(holdsSeveral);
    if (first.kind === "picture" && remembered(areSheets, size, isSheet)) return own.map(reelOfSheet);
    const numberOf = (part: Part): number => split.get(part)?.number ?? -1;
    const sorted = own.toSorted((a, b) => numberOf(a) - numberOf(b));
    doubts.push(...doubtsOfNumbers(sorted, sorted.map(numberOf)));
    return reelOfFrames(stem, sorted, decisions);
  });
  return inOneSize(parts[0].file, atOneScale(parts[0].file, reels, decisions), decisions);
}

/** Frames may be numbered in steps, as by tens, but a step that is not like the rest is a lost or a doubled file. */
function doubtsOfNumbers(sorted: readonly Part[], numbers: readonly number[]): string[] {
  const steps = numbers.slice(1).map((number, at) => number - numbers[at]);
  const usual = Math.min(...steps.filter(Boolean));
  const at = steps.findIndex((step) => step !== usual);
  if (at < 0) return [];
  const [one, next] = [sorted[at], sorted[at + 1]].map(({ name }) => name.split("/").at(-1));
  return steps[at] === 0
    ? [`${one} and ${next} have the same number, and both are taken as frames`]
    : [`${next} comes next after ${one}, so a frame may be missing`];
}

/** A preview that shows every facing at once has a figure in the same places of each frame. Each becomes a row. */
function parted(file: string, reel: Reel, { decisions, doubts }: Findings): Reel {
  const [frames] = reel.rows;
  if (!frames.every(isCrowded)) return reel;
  const overlaid = createImage(frames[0].width, frames[0].height);
  for (const frame of frames) drawImage(overlaid, frame, { x: 0, y: 0 });
  const sheet = new Sheet(file, overlaid, { background: [] });
  const grid = sheet.findGrid();
  const rows = (
    grid
      ? sheet
          .placesIn(grid)
          .flat()
          .map((place) => boxAt(grid, place))
      : []
  )
    .map((box) => frames.map((frame) => cropImage(frame, box)))
    .filter((row) => row.some(isDrawn));
  const masses = rows.flat().map(({ pixels }) => pixels.filter(Boolean).length);
  const leastMass = median(masses) * ALIKE_IN_MASS;
  if (rows.length < 2 || masses.some((mass) => mass < leastMass)) return reel;
  const several = `each frame of ${reel.name} shows ${rows.length} figures`;
  if (reel.tags?.length) {
    doubts.push(`${several}, but is dressed as one; give each figure frames and tags of its own`);
    return reel;
  }
  decisions.push(`${several}, so each figure is a strip`);
  return { ...reel, rows };
}

/** An enlarged preview often lies among the frames. What is enlarged alike is left for the whole sheet to undo. */
function atOneScale(file: string, reels: readonly Reel[], decisions: string[]): readonly Reel[] {
  if (new Set(reels.map(({ rows: [[{ width, height }]] }) => `${width}×${height}`)).size === 1) return reels;
  const scales = reels.map(({ rows }) => enlargementOf(stacked(file, rows)));
  const least = Math.min(...scales);
  return reels.map((reel, at) => {
    const times = scales[at] / least;
    if (times === 1 || !Number.isInteger(times)) return reel;
    decisions.push(
      `${reel.name.trim()} is enlarged ${times} times more than the rest, so it is read at their size`,
    );
    return { ...reel, rows: reel.rows.map((row) => row.map((frame) => shrunkImage(frame, times))) };
  });
}

export function holdsSeveral({ file, frames: [picture] }: Part): boolean {
  const sheet = new Sheet(file, picture);
  const grid = isDrawn(sheet.picture) ? sheet.findGrid() : undefined;
  return (
    grid !== undefined &&
    sheet
      .placesIn(grid)
      .flat()
      .filter((place) => sheet.isDrawnAt(grid, place)).length > 1
  );
}

function reelOfSheet({ file, name, frames: [picture] }: Part): Reel {
  const sheet = drawnSheet(file, picture);
  const grid = gridOf(sheet);
  const rows = sheet
    .placesIn(grid)
    .map((row) => row.map((place) => cropImage(sheet.picture, boxAt(grid, place))));
  return { name: withoutExtension(name), rows, background: sheet.background, isSheet: true };
}

function reelOfFrames(name: string, parts: readonly Part[], decisions: string[]): Reel {
  const [{ file, tags }] = parts;
  const given = parts.flatMap(({ frames }) => frames);
  const size = largestOf(given);
  checkImageSize(file, size.width * given.length, size.height);
  const durations = parts.flatMap((part) => part.durations ?? []);
  const shared = { name, tags, durations: durations.length === given.length ? durations : undefined };
  if (given.every(({ width, height }) => width === size.width && height === size.height)) {
    const { picture, colors } = withoutBackdrop(file, stacked(file, [given]));
    return {
      ...shared,
      rows: [given.map((_, at) => cropImage(picture, { ...size, x: at * size.width, y: 0 }))],
      background: colors,
    };
  }
  decisions.push(
    `the frames of ${name.replace(/[\W_]+$/, "")} differ in size, so each stands at the bottom of its cell, in the middle`,
  );
  const cleared = given.map((frame) => withoutBackdrop(file, frame));
  const row = cleared.map(({ picture }) => placed(picture, size, size.height - picture.height));
  return { ...shared, rows: [row], background: cleared.flatMap(({ colors }) => colors) };
}

/** Cells of different sizes are centred, with their figures' feet on one line. */
function inOneSize(file: string, reels: readonly Reel[], decisions: string[]): Reel[] {
  const sizes = reels.map(({ rows }) => rows[0][0]);
  const largest = largestOf(sizes);
  if (sizes.every(({ width, height }) => width === largest.width && height === largest.height))
    return [...reels];
  const soles = reels.map(({ rows }) =>
    median(
      rows
        .flat()
        .flatMap((frame) => opaqueBounds(frame) ?? [])
        .map(({ y, height }) => y + height),
    ),
  );
  // Those of one height are drawn to one ground already, even if some of them jump.
  const grounds = sizes.map(({ height }) =>
    Math.max(...soles.filter((_, at) => sizes[at].height === height)),
  );
  const ground = Math.max(...grounds);
  const size = {
    width: largest.width,
    height: ground + Math.max(...sizes.map(({ height }, at) => height - grounds[at])),
  };
  checkImageSize(file, size.width * sum(reels.map(({ rows }) => rows.flat().length)), size.height);
  decisions.push(
    `the files' cells differ in size, so all are ${size.width}×${size.height}, centred and with the feet on one line`,
  );
  return reels.map((reel, at) => ({
    ...reel,
    rows: reel.rows.map((row) => row.map((frame) => placed(frame, size, ground - grounds[at]))),
  }));
}

function largestOf(sizes: readonly Size[]): Size {
  const most = (key: keyof Size): number => sizes.reduce((largest, size) => Math.max(largest, size[key]), 0);
  return { width: most("width"), height: most("height") };
}

function placed(frame: Image, size: Size, top: number): Image {
  return cropImage(frame, { ...size, x: -((size.width - frame.width) >> 1), y: -top });
}
