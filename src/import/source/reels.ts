// Sorts an artist's files into rows of frames, all of one size.

import { checkImageSize } from "../../base/limits.ts";
import { groupBy } from "../../base/lists.ts";
import { InputError } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import { median, sum } from "../../base/statistics.ts";
import type { Tag } from "../../codecs/aseprite/sprite.ts";
import type { Rgba } from "../../pixels/color.ts";
import type { Size } from "../../pixels/geometry.ts";
import { cropImage, type Image, opaqueBounds } from "../../pixels/image.ts";
import { withoutBackdrop } from "../cutting/backdrop.ts";
import { boxAt, Sheet } from "../cutting/sheet.ts";
import { gridOf } from "../layout/guess-layout.ts";
import { splitFrameNumber, withoutExtension } from "./file-names.ts";
import { type Part, stacked } from "./part.ts";
import { isDrawn } from "./source.ts";

/** The frames of one file, or of a run of numbered files, with no backdrop. Only a sheet has several rows. */
export interface Reel {
  readonly name: string;
  readonly rows: readonly (readonly Image[])[];
  readonly durations?: readonly number[];
  /** Only a kind of file that can have tags has a list of them. */
  readonly tags?: readonly Tag[];
  readonly background: readonly Rgba[];
}

export function reelsOf(parts: readonly Part[], decisions: string[]): Reel[] {
  const groups = groupBy(parts, (part) =>
    part.kind === "animation" ? part : splitFrameNumber(part.name).stem,
  );
  const areSheets = new Map<string, boolean>();
  const reels = [...groups].flatMap(([stem, own]) => {
    if (typeof stem !== "string") return reelOfFrames(withoutExtension(stem.name), own, decisions);
    const [first] = own;
    const size = `${first.frames[0].width}×${first.frames[0].height}`;
    // Files of one size are all frames or all sheets, and an effect beside a figure may mislead in any one of them.
    const isSheet = (): boolean => [first, own[own.length >> 1]].every(holdsSeveral);
    if (first.kind === "picture" && remembered(areSheets, size, isSheet)) return own.map(reelOfSheet);
    const numberOf = ({ name }: Part): number => splitFrameNumber(name).number ?? -1;
    return reelOfFrames(
      stem,
      own.toSorted((a, b) => numberOf(a) - numberOf(b)),
      decisions,
    );
  });
  return inOneSize(parts[0].file, reels, decisions);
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
  const sheet = new Sheet(file, picture);
  if (!isDrawn(sheet.picture)) throw new InputError({ file, message: "nothing is drawn in this picture" });
  const grid = gridOf(sheet);
  const rows = sheet
    .placesIn(grid)
    .map((row) => row.map((place) => cropImage(sheet.picture, boxAt(grid, place))));
  return { name: withoutExtension(name), rows, background: sheet.background };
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
    `the frames of ${name.trim()} differ in size, so each stands at the bottom of its cell, in the middle`,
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
