import { bestOf, cheapestFirst, groupBy, range } from "../../../base/lists.ts";
import { mean, median } from "../../../base/statistics.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { medianColor } from "../../../pixels/color.ts";
import { angleBetween, type Point, type Size } from "../../../pixels/geometry.ts";
import type { Image } from "../../../pixels/image.ts";
import { lightnessOf, oklchOf, rgbaToOklab } from "../../../pixels/oklab.ts";
import { patchesOf } from "../../../pixels/regions.ts";
import { perColor } from "../colors.ts";
import { findClusters, nearestCluster, shadeDistance } from "./color-clusters.ts";
import { isSkinColor, isSteel } from "./substances.ts";

export interface DetectedFace {
  readonly color: Rgba;
  /** In pixels. */
  readonly area: number;
  readonly centre: Point;
  readonly top: number;
  readonly width: number;
  /** The first row under it. */
  readonly chin: number;
  /** The width of most of its rows, which leaves out ears. */
  readonly usualWidth: number;
  readonly hasEyes: boolean;
}

/** A face lies within this share of the figure's height from its top, and is at least this share of its height squared. */
const LOWEST = 0.62;
const SMALLEST = 0.002;
/** Pixels this much darker than the lightest skin are more likely brown hair. */
const SKIN_RANGE = 0.22;
const DARKEST_SKIN = 0.33;
const SKINS_TRIED = 5;

/** The patch of skin that is likeliest to be each figure's face. A back view or a closed helmet has none. */
export function findFaces(figures: readonly Image[]): (DetectedFace | undefined)[] {
  const human = figures.map((figure) => findFace(figure, isSkinColor));
  const isSkin = otherSkinOf(figures[0], human[0]);
  const found = isSkin ? figures.map((figure) => findFace(figure, isSkin, 1)) : human;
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

/** Skin of any colour is told by the two eyes in it. What looked like skin was then a horn, or leather. */
function otherSkinOf(front: Image, human: DetectedFace | undefined): ((color: Rgba) => boolean) | undefined {
  if (human?.hasEyes || isOfOneHue(front)) return undefined;
  const upper = [...front.pixels.subarray(0, front.pixels.length >> 1)].filter(
    (color) => color !== 0 && lightnessOf(color) > DARKEST_SKIN,
  );
  const clusters = findClusters(upper, SKINS_TRIED);
  const rivals = clusters.flatMap((cluster) => {
    const base = rgbaToOklab(cluster.base);
    const isSkin = (color: Rgba): boolean =>
      lightnessOf(color) > DARKEST_SKIN && shadeDistance(rgbaToOklab(color), base) < 0.75;
    const face = findFace(front, isSkin, 1);
    // Two slits in steel are a helmet's.
    if (
      !face?.hasEyes ||
      face.width > front.height * 0.8 ||
      isSteel(clusters[nearestCluster(face.color, clusters)])
    )
      return [];
    // A small face in the middle of a beard or a hood is still the face.
    const isFramed =
      human &&
      Math.abs(human.centre.x - face.centre.x) < 0.2 * face.width &&
      human.width > 0.4 * face.usualWidth &&
      human.top <= face.chin + 0.3 * face.width;
    // Two folds can pass for eyes, but what starts under a face and goes on past the waist is a body.
    const isBody =
      human &&
      human.top > 0.05 * front.height &&
      face.top >= human.chin - 2 &&
      face.chin > 0.55 * front.height;
    if (isFramed || isBody) return [];
    return !human || human.area < 0.5 * face.area || human.top >= face.chin ? [{ isSkin, face }] : [];
  });
  return bestOf(rivals, ({ face }) => face.area)?.isSkin;
}

/** Whether it is drawn in the shades of one colour, as on an old handheld. Those do not say what is skin. */
function isOfOneHue({ pixels }: Image): boolean {
  const drawn = [...pixels].filter((color) => color !== 0).map(perColor(oklchOf));
  const hues = drawn.filter(({ chroma }) => chroma > 0.03).map(({ hue }) => hue);
  const usual = median(hues);
  return hues.filter((hue) => Math.abs(angleBetween(hue, usual)) > 35).length < 0.02 * drawn.length;
}

function findFace(
  figure: Image,
  isSkin: (color: Rgba) => boolean,
  skinRange = SKIN_RANGE,
): DetectedFace | undefined {
  const { width, height, pixels } = figure;
  const passes = perColor(isSkin);
  const upper = [...pixels.keys()].filter(
    (index) => index < width * height * LOWEST && pixels[index] !== 0 && passes(pixels[index]),
  );
  const lightnesses = upper.map((index) => lightnessOf(pixels[index])).sort((a, b) => b - a);
  const lightest = lightnesses[Math.floor(SMALLEST * height * height * 0.5)] ?? 1;
  const skin = new Set(upper.filter((index) => lightnessOf(pixels[index]) > lightest - skinRange));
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
  const byLightness = cheapestFirst(
    own.map((index) => pixels[index]),
    (color) => -lightnessOf(color),
  );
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
    usualWidth: median(spans.slice(0, faceRows.length)),
    hasEyes: faceRows.slice(faceRows.length >> 2).some(([, row]) => crossesEyes(row, pixels)),
  };
}

/** Whether a row of skin has two like gaps, one on each side of its middle, that are much darker or lighter. */
function crossesEyes(row: readonly number[], pixels: Uint32Array): boolean {
  const own = row.toSorted((a, b) => a - b);
  const [first, last] = [own[0], own[own.length - 1]];
  const lightness = median(own.map((index) => lightnessOf(pixels[index])));
  const gaps = own
    .slice(1)
    .map((end, position) => range(own[position] + 1, end - 1))
    .filter((gap) => gap.every((index) => pixels[index] !== 0))
    .filter((gap) => gap.some((index) => Math.abs(lightnessOf(pixels[index]) - lightness) > 0.2));
  const placeOf = (gap: readonly number[]): number => (mean(gap) - first) / (last - first);
  return gaps.slice(1).some((right, position) => {
    const left = gaps[position];
    const isAlike = Math.max(left.length, right.length) <= 2 * Math.min(left.length, right.length);
    const apart = placeOf(right) - placeOf(left);
    return isAlike && apart > 0.2 && apart < 0.75 && Math.abs(placeOf(left) + placeOf(right) - 1) < 0.3;
  });
}
