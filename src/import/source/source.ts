import { LIMITS } from "../../base/limits.ts";
import { InputError } from "../../base/problem.ts";
import { createImage, cropImage, drawImage, type Image } from "../../pixels/image.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import type { Direction, Facing } from "../../template/facing.ts";
import { facingAtYaw } from "../../template/facing.ts";
import type { Manifest, ManifestAnimation } from "../../template/manifest.ts";
import { type CellGrid, cellBox } from "../../template/source-sheet.ts";
import type { SheetLayout } from "../layout/layout.ts";
import { stripsOf } from "./strips.ts";

/** A picture and how it is cut into numbered cells. `file` is only shown, in messages. */
export interface SourceSheet {
  readonly file: string;
  readonly picture: Image;
  readonly grid: CellGrid;
}

/** An artist's file with its cells sorted into animations, whether by tags, a preset or a layout file. */
export interface ImportSource extends SourceSheet {
  readonly animations: readonly ManifestAnimation[];
  /** The body plan, where a layout file names one. */
  readonly plan?: BodyPlan;
  /** What had to be guessed, as sentences for the user. */
  readonly decisions: readonly string[];
  /** What the pictures leave unclear, or contradict. */
  readonly doubts: readonly string[];
  /** How many times the art was enlarged. The picture and the grid are at its true size. */
  readonly scale: number;
  /** The sheet as the artist has it. A template that is labelled again has none. */
  readonly asGiven?: { readonly picture: Image; readonly layout: SheetLayout };
  /** Whether one file's own tags said where everything is. */
  readonly followsTags?: boolean;
}

/** One place where an animation shows a cell. */
export interface Showing {
  readonly number: number;
  readonly animation: ManifestAnimation;
  readonly direction: Direction;
  readonly position: number;
  readonly ms: number;
}

export function gaplessGrid(width: number, height: number): CellGrid {
  return { cell: [width, height], offset: [0, 0], spacing: [0, 0] };
}

export function gridOfManifest({ cell, source }: Manifest): CellGrid {
  return { cell, offset: source?.offset ?? [0, 0], spacing: source?.spacing ?? [0, 0] };
}

/** As in `walk/side/2`. */
export function addressOf({ animation, direction, position }: Showing): string {
  return `${animation.name}/${direction}/${position}`;
}

/** Which way a turn-around goes is a guess. */
export function facingShown({ animation, direction, position }: Showing): Facing {
  return direction === "all"
    ? facingAtYaw((360 * position) / (animation.facings.all?.frames.length ?? 1))
    : direction;
}

/** A cell past the end of the sheet is empty. */
export function cellOf({ picture, grid }: SourceSheet, number: number): Image {
  const box = cellBox(picture, grid, number);
  return box ? cropImage(picture, box) : createImage(...grid.cell);
}

/** A sheet that is empty but for some cells, by number. */
export function sheetOfCells(
  cells: Iterable<readonly [number, Image]>,
  { picture, grid }: SourceSheet,
): Image {
  const sheet = createImage(picture.width, picture.height);
  for (const [number, cell] of cells) {
    const box = cellBox(picture, grid, number);
    if (box) drawImage(sheet, cell, box);
  }
  return sheet;
}

export function isDrawn({ pixels }: Image): boolean {
  return pixels.some((color) => color !== 0);
}

export function showingsOf(animations: readonly ManifestAnimation[]): Showing[] {
  return animations.flatMap((animation) =>
    stripsOf(animation).flatMap(([direction, { frames, ms }]) =>
      frames.map((number, position) => ({
        number,
        animation,
        direction,
        position,
        ms: typeof ms === "number" ? ms : ms[position],
      })),
    ),
  );
}

export function checkFrameLimits(file: string, [width, height]: CellGrid["cell"], frameCount: number): void {
  if (width > LIMITS.cellSide || height > LIMITS.cellSide) {
    const message = `frames of ${width}×${height} are past the limit of ${LIMITS.cellSide} pixels a side`;
    throw new InputError({ file, message });
  }
  if (frameCount > LIMITS.frames || frameCount * width * height > LIMITS.imagePixels) {
    const limits = `${LIMITS.frames} frames and ${LIMITS.imagePixels / 1_000_000} megapixels`;
    const message = `${frameCount} frames of ${width}×${height} are past the limits of ${limits}`;
    throw new InputError({ file, message });
  }
}
