import { bestOf, groupBy, range } from "../../../base/lists.ts";
import { mean } from "../../../base/statistics.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { medianColor } from "../../../pixels/color.ts";
import type { Point, Size } from "../../../pixels/geometry.ts";
import type { Image } from "../../../pixels/image.ts";
import { lightnessOf } from "../../../pixels/oklab.ts";
import { patchesOf } from "../../../pixels/regions.ts";
import { isSkinColor } from "./color-clusters.ts";

export interface DetectedFace {
  readonly color: Rgba;
  /** In pixels. */
  readonly area: number;
  readonly centre: Point;
  readonly top: number;
  readonly width: number;
  /** The first row under it. */
  readonly chin: number;
}

/** A face lies within this share of the figure's height from its top, and is at least this share of its height squared. */
const LOWEST = 0.62;
const SMALLEST = 0.002;
/** Pixels this much darker than the lightest skin are more likely brown hair. */
const SKIN_RANGE = 0.22;

/** The patch of skin that is likeliest to be each figure's face. A back view or a closed helmet has none. */
export function findFaces(figures: readonly Image[]): (DetectedFace | undefined)[] {
  const found = figures.map(findFace);
  const faces = found.filter((face) => face !== undefined);
  if (faces.length === 0) return found;
  // Every usual order starts with the front, so the first face is trusted unless another is much clearer.
  const best = bestOf(
    faces,
    (face) => face.area * lightnessOf(face.color) ** 4 * (face === faces[0] ? 2 : 1),
  );
  const heightOf = (y: number, view: number): number => figures[view].height - y;
  const bestView = found.indexOf(best);
  // From behind, skin shows at the nape, which is lower than any face.
  const isAlike = ({ color, area, centre }: DetectedFace, view: number): boolean =>
    lightnessOf(color) > lightnessOf(best.color) - 0.13 &&
    area > best.area * 0.25 &&
    heightOf(centre.y, view) > heightOf((best.centre.y + best.chin) / 2 + 1, bestView);
  return found.map((face, view) => (face && isAlike(face, view) ? face : undefined));
}

function findFace(figure: Image): DetectedFace | undefined {
  const { width, height, pixels } = figure;
  const upper = [...pixels.keys()].filter(
    (index) => index < width * height * LOWEST && pixels[index] !== 0 && isSkinColor(pixels[index]),
  );
  const lightnesses = upper.map((index) => lightnessOf(pixels[index])).sort((a, b) => b - a);
  const lightest = lightnesses[Math.floor(SMALLEST * height * height * 0.5)] ?? 1;
  const skin = new Set(upper.filter((index) => lightnessOf(pixels[index]) > lightest - SKIN_RANGE));
  const joined = new Set(bridged(skin, width, Math.ceil(height / 25)));
  const faces = patchesOf(figure, (index) => joined.has(index))
    .map((blob) => blob.filter((index) => skin.has(index)))
    .map((patch) => withoutEars(patch, figure))
    .filter((patch) => patch.length >= Math.max(4, SMALLEST * height * height))
    .map((patch) => faceOf(patch, pixels, width))
    .filter(({ top, centre }) => top < height * 0.5 && Math.abs(centre.x / width - 0.5) < 0.36);
  return bestOf(faces, ({ area, centre }) => area * (1 - centre.y / height) ** 3);
}

/** The skin with the short gaps in its rows filled in, so that eyes or a nose do not cut a face in two. */
function bridged(skin: ReadonlySet<number>, width: number, widestGap: number): number[] {
  return [...skin].flatMap((index) => {
    const reach = Math.min(widestGap + 1, width - 1 - (index % width));
    const next = range(1, reach).find((step) => skin.has(index + step)) ?? 1;
    return range(index, index + next - 1);
  });
}

/** If most of a patch is one piece, the rest is ears and neck. */
function withoutEars(patch: number[], size: Size): number[] {
  const members = new Set(patch);
  return (
    patchesOf(size, (index) => members.has(index)).find((piece) => piece.length > 0.6 * patch.length) ?? patch
  );
}

function faceOf(patch: readonly number[], pixels: Uint32Array, width: number): DetectedFace {
  const rows = [...groupBy(patch, (index) => Math.floor(index / width))].sort(([a], [b]) => a - b);
  const spans = rows.map(([, row]) => Math.max(...row) - Math.min(...row) + 1);
  // The face ends where it narrows to a neck, which may lead on to a bare chest.
  const widestSoFar = (row: number): number => Math.max(...spans.slice(0, row));
  const neck = spans.findIndex(
    (span, row) => row > 0.45 * widestSoFar(row) && row > 2 && span < 0.45 * widestSoFar(row),
  );
  const faceRows = neck < 0 ? rows : rows.slice(0, neck);
  const own = faceRows.flatMap(([, row]) => row);
  const byLightness = own.map((index) => pixels[index]).sort((a, b) => lightnessOf(b) - lightnessOf(a));
  return {
    color: medianColor(byLightness.slice(0, Math.ceil(own.length * 0.7))),
    area: own.length,
    centre: {
      x: mean(own.map((index) => index % width)) + 0.5,
      y: mean(own.map((index) => Math.floor(index / width))) + 0.5,
    },
    top: rows[0][0],
    width: widestSoFar(faceRows.length),
    chin: faceRows[faceRows.length - 1][0] + 1,
  };
}
