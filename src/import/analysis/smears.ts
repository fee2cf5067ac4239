import { mean } from "../../base/statistics.ts";
import { isInside } from "../../pixels/geometry.ts";
import { lightnessOf } from "../../pixels/oklab.ts";
import { neighborsOf, patchesOf } from "../../pixels/regions.ts";
import { KEPT_LABEL } from "../../template/body-plan.ts";
import { Tone } from "../../template/tone.ts";
import { figureBounds } from "../head/head-shapes.ts";
import { hasBody, type SourceDrawing } from "../labels/drawing.ts";
import type { Stature } from "../labels/figure.ts";
import type { BytePlane } from "../planes.ts";
import { isAttack } from "../source/animation-kinds.ts";
import { isFigure } from "./color-uses.ts";

/** A figure has an outline when at least this share of its edge is ink. */
const OUTLINED_SHARE = 0.75;
/** A streak has at least this many pixels on the edge, and they are this share of it. */
const STREAK = { edgePixels: 5, edgeShare: 0.2, lightness: 0.88 } as const;
/** A blob's least size and how much the figure swells with it, in body areas, and its reach in body widths. */
const BLOB = { size: 0.25, swelling: 0.15, reach: 0.9 } as const;
/** In Oklab. A translucent colour lighter than this is a trail, and a darker one a shadow. */
const TRAIL_LIGHTNESS = 0.7;

/** Moves the smears of each drawing from its figure to its extras, as fx. */
export function markSmears(
  cells: ReadonlyMap<number, SourceDrawing>,
  standing: BytePlane,
  stature: Stature,
  effect: number,
): void {
  const edge = [...standing.values.keys()].filter(
    (index) => standing.values[index] && isOnEdge(standing, index),
  );
  const isOutlined =
    edge.filter((index) => standing.values[index] === Tone.ink).length >= edge.length * OUTLINED_SHARE;

  const found = [...cells.values()]
    .filter(({ isPlain }) => !isPlain)
    .map((drawing) => {
      const { animation, direction, position } = drawing.showing;
      const frames = animation.facings[direction]?.frames ?? [];
      const around = [position - 1, position + 1]
        .flatMap((step) => cells.get(frames[step]) ?? [])
        .filter(hasBody);

      const smear = [
        ...trailOf(drawing),
        ...(isOutlined ? streaksOf(drawing) : []),
        ...(isAttack(animation) && around.length === 2 ? blobsOf(drawing, around, stature) : []),
      ];
      return { drawing, smear };
    });
  for (const { drawing, smear } of found) {
    for (const index of smear) {
      drawing.extras[index] = effect;
      drawing.figure.values[index] = Tone.none;
    }
  }
}

function isOnEdge(plane: BytePlane, index: number): boolean {
  return neighborsOf(index, plane).some((next) => plane.values[next] === Tone.none);
}

function isOnHead({ cell, match }: SourceDrawing, index: number): boolean {
  return isInside(match.head, index % cell.width, Math.floor(index / cell.width));
}

/** The body's fill, and whatever else is white enough to be a flash of motion and not a weapon's wood or edge. */
function isFill({ cell, figure, extras }: SourceDrawing, index: number): boolean {
  if (extras[index]) return lightnessOf(cell.pixels[index]) > STREAK.lightness;
  return figure.values[index] !== Tone.none && figure.values[index] !== Tone.ink;
}

/** Pale and translucent. */
function trailOf({ cell: { pixels }, extras }: SourceDrawing): number[] {
  return [...pixels.keys()].filter(
    (index) =>
      extras[index] === KEPT_LABEL &&
      !isFigure(pixels[index]) &&
      lightnessOf(pixels[index]) > TRAIL_LIGHTNESS,
  );
}

/** Patches of one colour, other than ink, and not the face. */
function flatPatchesOf(drawing: SourceDrawing): number[][] {
  const { cell } = drawing;
  return [...new Set(cell.pixels.filter((_, index) => isFill(drawing, index)))]
    .flatMap((color) => patchesOf(cell, (index) => cell.pixels[index] === color && isFill(drawing, index)))
    .filter(
      (patch) =>
        patch.filter((index) => !drawing.extras[index] && isOnHead(drawing, index)).length < patch.length / 2,
    );
}

/** On a figure that has an outline, what lacks one is motion. */
function streaksOf(drawing: SourceDrawing): number[] {
  const { cell, tone, figure } = drawing;
  const whole = { ...figure, values: tone };
  const isBare = (index: number): boolean => isFill(drawing, index) && isOnEdge(whole, index);
  if (tone.filter((_, index) => isBare(index)).length < STREAK.edgePixels) return [];

  const loose = flatPatchesOf(drawing).filter(
    (patch) => patch.filter(isBare).length >= patch.length * STREAK.edgeShare,
  );
  const isLoose = new Set(loose.flat());
  const groups = patchesOf(cell, (index) => isLoose.has(index));
  const streaks = groups.filter((group) => group.filter(isBare).length >= STREAK.edgePixels);
  // Sparks and the tips of streaks are small, but touch no ink as a bare sole would.
  const isAdrift = (group: number[]): boolean =>
    group.every((index) => neighborsOf(index, cell).every((next) => !tone[next] || isLoose.has(next)));
  return [...streaks, ...groups.filter(isAdrift)].flat();
}

/** A fist blown up for one frame: the figure swells, with a broad flat patch that reaches far out from the chest. */
function blobsOf(drawing: SourceDrawing, around: readonly SourceDrawing[], stature: Stature): number[] {
  const bodyArea = stature.length * stature.width;
  const areaOf = ({ figure }: SourceDrawing): number =>
    figure.values.filter((tone) => tone !== Tone.none).length;
  const areas = around.map(areaOf);
  if (areaOf(drawing) < Math.max(...areas, mean(areas) + bodyArea * BLOB.swelling)) return [];

  const { cell, figure, match } = drawing;
  const spineX = match.head.x + (match.head.width - 1) / 2;
  const bounds = figureBounds(figure);
  const kneeY = bounds.y + bounds.height - stature.length / 4;
  const isBlob = (patch: readonly number[]): boolean =>
    patch.length >= bodyArea * BLOB.size &&
    patch.some((index) => Math.abs((index % cell.width) - spineX) >= stature.width * BLOB.reach) &&
    patch.every((index) => Math.floor(index / cell.width) < kneeY);
  const core = flatPatchesOf(drawing).filter(isBlob).flat();

  // Its shading and outline go with it: the pixels beside it, and what hangs on those outside the body.
  const rim = new Set(core.flatMap((index) => [index, ...neighborsOf(index, cell)]));
  const isOutlying = (index: number): boolean =>
    Math.abs((index % cell.width) - spineX) > stature.width / 2 &&
    !isOnHead(drawing, index) &&
    index < kneeY * cell.width;
  const piecesOf = (test: (index: number) => boolean): number[][] =>
    patchesOf(cell, (index) => figure.values[index] !== Tone.none && test(index));
  const isInk = (index: number): boolean => figure.values[index] === Tone.ink;
  const isOnRim = (piece: readonly number[]): boolean => piece.some((index) => rim.has(index));
  // Fill beyond the outline is another thing, such as a raised foot, and keeps its own outline.
  const fills = piecesOf((index) => !isInk(index) && (rim.has(index) || isOutlying(index)));
  const withOutline = (pieces: number[][]): Set<number> =>
    new Set(pieces.flat().flatMap((index) => [index, ...neighborsOf(index, cell).filter(isInk)]));
  const own = withOutline(fills.filter(isOnRim));
  const others = withOutline(fills.filter((piece) => !isOnRim(piece)));
  return piecesOf((index) => rim.has(index) || (isOutlying(index) && (own.has(index) || !others.has(index))))
    .filter(isOnRim)
    .flat();
}
