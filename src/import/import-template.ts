import { InputError } from "../input/problem.ts";
import { type Rgba, rgbaToHex } from "../pixels/color.ts";
import type { Image } from "../pixels/image.ts";
import { HUMANOID } from "../template/body-plan.ts";
import type { Facing } from "../template/facing.ts";
import { formatLabelFile } from "../template/label-file.ts";
import type { Manifest } from "../template/manifest.ts";
import { shadePixels } from "../template/source-sheet.ts";
import { type ColorRole, Tone } from "../template/tone.ts";
import { withAliases } from "./actions.ts";
import { findHeadShapes } from "./head-shapes.ts";
import { HeadTracker } from "./head-tracker.ts";
import { KeptPixelFinder } from "./kept-pixels.ts";
import { type Drawing, guessLabels } from "./labels/guess-labels.ts";
import type { Plane } from "./planes.ts";
import { cellOf, checkFrameLimits, type Showing, type Source, showingsOf } from "./source.ts";
import { plainCells, standingCells } from "./standing.ts";
import { mapTones } from "./tones.ts";

export interface ImportOptions {
  readonly credit?: string;
  /** Roles that have already been chosen for some colours. */
  readonly roles?: ReadonlyMap<Rgba, ColorRole>;
}

/** The contents of a template's folder. */
export interface ImportedTemplate {
  readonly manifest: Manifest;
  readonly picture: Image;
  /** The text of each label file, by its frame's number. */
  readonly labels: ReadonlyMap<number, string>;
  /** Every imported cell, by number. */
  readonly cells: ReadonlyMap<number, { readonly pixels: Uint32Array; readonly facing: Facing }>;
}

/** A drawing, with the first place that shows it and the other cells that are the same. */
interface DistinctDrawing extends Drawing {
  readonly showing: Showing;
  readonly cell: Image;
  readonly copies: number[];
}

/** Past this, the picture is a photograph or has been smoothed, and its colours are no palette. */
const MOST_COLORS = 4096;

/** Turns an artist's frames into a template: tones for its colours, and a head and labels for each frame. */
export function importTemplate(given: Source, options: ImportOptions = {}): ImportedTemplate {
  const source = { ...given, animations: withAliases(given.animations) };
  const showings = firstShowings(source);
  const cells = showings.map(({ number }) => cellOf(source, number));
  const colors = colorsOf(source.file, cells);
  const standingImages = standingCells(source);
  const { roles, ink } = mapTones(colors, standingImages);
  for (const color of colors) roles.set(color, options.roles?.get(color) ?? (roles.get(color) as ColorRole));

  const keptFinder = new KeptPixelFinder([...standingImages.values(), ...plainCells(source)], roles);
  const tonesOf = (cell: Image): Uint8Array =>
    shadePixels(cell.pixels, (color) => roles.get(color) as ColorRole).tone;
  const separate = (cell: Image): { figure: Plane; kept: Uint8Array } => {
    const kept = keptFinder.find(cell);
    // A flash may be drawn in the white of the eyes, whose tone would make the whole figure a line.
    const isFlash = keptFinder.isFlash(cell);
    const values = tonesOf(cell).map((tone, index) => {
      if (kept[index]) return Tone.none;
      return isFlash && roles.get(cell.pixels[index]) === "sclera" ? Tone.base : tone;
    });
    return { figure: { width: cell.width, height: cell.height, values }, kept };
  };
  const standing = new Map([...standingImages].map(([facing, cell]) => [facing, separate(cell).figure]));
  const heads = findHeadShapes(standing);
  const tracker = new HeadTracker(heads);

  const drawings = distinctDrawings(
    showings.map((showing, index) => {
      const { figure, kept } = separate(cells[index]);
      const match = tracker.track(figure, showing.animation, showing.direction);
      const facing = showing.direction === "all" ? match.head.facing : showing.direction;
      return { showing, cell: cells[index], figure, kept, match, facing, copies: [] };
    }),
  );
  const labels = guessLabels(drawings, { standing, heads }).map((label, index): [number, string] => {
    const { showing, cell, facing, match } = drawings[index];
    const frame = {
      width: cell.width,
      height: cell.height,
      facing,
      tone: tonesOf(cell),
      label,
      head: match.head,
    };
    return [
      showing.number,
      formatLabelFile(frame, { ...showing, animation: showing.animation.name }, HUMANOID),
    ];
  });

  const { cell, offset, spacing } = source.grid;
  const manifest: Manifest = {
    credit: options.credit,
    cell: [...cell],
    ink: ink === undefined ? undefined : rgbaToHex(ink),
    source: { offset: [...offset], spacing: [...spacing] },
    head: Object.fromEntries([...heads].map(([facing, { width, height }]) => [facing, [width, height]])),
    tones: Object.fromEntries([...roles].map(([color, role]) => [rgbaToHex(color), role])),
    animations: source.animations,
    shared: Object.fromEntries(
      drawings.flatMap(({ showing, copies }) => copies.map((copy) => [copy, showing.number])),
    ),
  };
  const importedCells = drawings.flatMap(({ showing, copies, cell: { pixels }, facing }) =>
    [showing.number, ...copies].map((number) => [number, { pixels, facing }] as const),
  );
  return { manifest, picture: source.picture, labels: new Map(labels), cells: new Map(importedCells) };
}

/** Each cell's first showing, by cell number. */
function firstShowings(source: Source): Showing[] {
  const strips = source.animations.flatMap(({ facings }) => Object.values(facings));
  const frameCount = strips.reduce((sum, { frames }) => sum + frames.length, 0);
  checkFrameLimits(source.file, source.grid.cell, frameCount);
  const byNumber = new Map(
    showingsOf(source.animations)
      .toReversed()
      .map((showing) => [showing.number, showing]),
  );
  return [...byNumber.values()].sort((a, b) => a.number - b.number);
}

function colorsOf(file: string, cells: readonly Image[]): Rgba[] {
  const colors = new Set<Rgba>();
  for (const { pixels } of cells) {
    for (const color of pixels) colors.add(color);
    if (colors.size <= MOST_COLORS) continue;
    const message = `the frames have over ${MOST_COLORS} colours; import the pixel art itself, not a smoothed or compressed copy`;
    throw new InputError({ file, message });
  }
  colors.delete(0);
  return [...colors];
}

/** Labels follow from the pixels, the facing and the head, so frames alike in those are one drawing. */
function distinctDrawings(all: readonly DistinctDrawing[]): DistinctDrawing[] {
  const byKey = new Map<string, DistinctDrawing[]>();
  return all.filter((drawing) => {
    const { pixels } = drawing.cell;
    const hash = pixels.reduce((sum, color) => (Math.imul(sum, 31) + color) | 0, 0);
    const key = JSON.stringify([drawing.facing, drawing.match.head, hash]);
    const similar = byKey.get(key) ?? [];
    const first = similar.find(({ cell }) => cell.pixels.every((color, index) => color === pixels[index]));
    if (first) first.copies.push(drawing.showing.number);
    else byKey.set(key, [...similar, drawing]);
    return first === undefined;
  });
}
