import { bestOf, cheapest, groupBy, range } from "../../../base/lists.ts";
import { commonest, mean } from "../../../base/statistics.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { type Point, stepBetween } from "../../../pixels/geometry.ts";
import { oklchOf } from "../../../pixels/oklab.ts";
import { regionsOf, squareAround } from "../../../pixels/regions.ts";
import { colorDistance } from "../../score/distance.ts";
import { type ColorCluster, isBrown, isGold, isSteel, type Substance } from "./color-clusters.ts";
import type { Landmarks } from "./landmarks.ts";
import { BACKGROUND, clusterAt, LINE, reachOf, type SegmentedView } from "./segment.ts";
import { cornerGapOf, type Spread, spreadOf, stoodUp } from "./spread.ts";

/** A pixel of a long thing that has been stood up along the y axis. */
export interface Speck extends Point {
  readonly substance?: Substance;
  /** It is a line, and so might be an edge of any substance. */
  readonly isLine?: boolean;
}

export type CarriedShape =
  /** A blade, or a shaft with whatever is on it. */
  | { readonly kind: "long"; readonly specks: readonly Speck[] }
  /** Such as a shield or a book. Its roundness is from 0, for square corners, to 1. */
  | { readonly kind: "broad"; readonly roundness: number }
  /** Such as a flame: known only by colours that nothing else has. Measured from where the hand touches it. */
  | { readonly kind: "odd"; readonly pixels: readonly (Point & { readonly cluster: number })[] };

/** Something in a hand. It is seldom held where the body's pose has it, so it is found by its shape. */
export interface Carried extends Spread {
  /** −1 on the picture's left, 1 on its right. */
  readonly side: number;
  readonly pixels: readonly number[];
  /** The position of its commonest cluster. */
  readonly cluster: number;
  readonly shape: CarriedShape;
}

/** The positions of the clusters that are known to be the figure's own. */
export interface OwnClusters {
  readonly skin?: number;
  readonly hair?: number;
  readonly clothing?: number;
  readonly cape?: number;
}

/** A blade or a shaft is at least this many times as long as it is thick, and this share of the figure's height. */
const SLENDER = 3.5;
const LONG = 0.28;
/** The same shares for a haft that stands clear of the figure, with its outline. */
const HAFT = { length: 0.11, breadth: 0.1 };
/** A pixel of the skin's cluster that is further than this from the skin's colour may be wood. */
const SKIN_RANGE = 70;
/** A broad thing fills this much of a square whose side is this share of the height under the chin. */
const BROAD = { filled: 0.35, side: 0.24 };

/** It is no taller than this share of that height, and covers this much of its own box. */
const LARGEST = 0.6;
const SOLID = 0.7;
/** In lengths of a broad thing: the longest that its own rim or emblem may be. */
const RIM = 1.5;
/** An odd thing has this share of all the pixels of its colours, and is at least this share of the figure's height. */
const ODD = { share: 0.8, length: 0.08 };

export function findCarried(
  figure: SegmentedView,
  marks: Landmarks,
  clusters: readonly ColorCluster[],
  own: OwnClusters,
): Carried[] {
  const long = findSlender(figure, marks, clusters, own);
  const broad = findBroad(figure, marks, own);
  // The rim of a shield is slender too, but reaches no further than the shield does.
  const slender = long && broad?.side === long.side && long.length < RIM * broad.length ? undefined : long;
  return [-1, 1].flatMap(
    (side) =>
      [slender, broad].find((found) => found?.side === side) ?? findOdd(figure, marks, side, own) ?? [],
  );
}

/** The figure with what it carries painted over from its other side, so that none of it is taken for clothes. */
export function emptyHanded(
  figure: SegmentedView,
  { bodyCentre }: Landmarks,
  carried: readonly Carried[],
): SegmentedView {
  const outline = Math.max(1, Math.round(figure.height / 40));
  const hidden = new Set(
    carried.flatMap(({ pixels, side, shape }) =>
      pixels
        .flatMap((index) => [index, ...(shape.kind === "odd" ? [] : squareAround(index, figure, outline))])
        .filter((index) => ((index % figure.width) + 0.5 - bodyCentre) * side > 0),
    ),
  );
  const [cluster, pixels] = [figure.cluster.slice(), figure.pixels.slice()];
  for (const index of hidden) {
    const { x, y } = pointOf(figure, index);
    const across = Math.round(2 * bodyCentre - 1 - x);
    const twin = y * figure.width + across;
    // The middle column is its own twin, and rubbing it out would cut the figure in two.
    if (twin === index) continue;
    const shows = clusterAt(figure, across, y) !== BACKGROUND && !hidden.has(twin) && pixels[index] !== 0;
    cluster[index] = shows ? figure.cluster[twin] : BACKGROUND;
    pixels[index] = shows ? figure.pixels[twin] : 0;
  }
  return { ...figure, cluster, pixels };
}

/** The straight part of a long thing. */
interface Stem extends Spread {
  readonly side: number;
  readonly pixels: readonly number[];
}

function findSlender(
  figure: SegmentedView,
  marks: Landmarks,
  clusters: readonly ColorCluster[],
  own: OwnClusters,
): Carried | undefined {
  const { height, cluster } = figure;
  const isWorn = (index: number): boolean =>
    cluster[index] === own.cape ||
    (cluster[index] === own.skin &&
      colorDistance(figure.pixels[index], clusters[own.skin].base) < SKIN_RANGE);
  const longest = (stems: readonly Stem[]): Stem | undefined =>
    bestOf(stems, ({ length, breadth }) => length - 2 * breadth);
  const stem =
    longest(stemsByColor(figure, marks, clusters, own)) ?? longest(stemsByShape(figure, marks, isWorn));
  if (!stem) return undefined;

  // A head, a guard and the rest of a shaft are joined to it, and have nothing across from them.
  const inStem = new Set(stem.pixels);
  const isSpare = sticksOut(figure, marks, stem.side).map((is, index) => Number(is || inStem.has(index)));
  const whole = regionsOf(isSpare, figure, true).find(({ indices }) => indices.includes(stem.pixels[0]));
  const pixels = [...(whole?.indices ?? [])].filter((index) => inStem.has(index) || !isWorn(index));
  const specks = stoodUp(
    pixels.map((index): Speck & { index: number } => ({
      ...pointOf(figure, index),
      index,
      ...(cluster[index] === LINE ? { isLine: true } : { substance: toolSubstanceOf(figure.pixels[index]) }),
    })),
    stem.pixels.map((index) => pointOf(figure, index)),
  ).filter(({ x }) => Math.abs(x) < 0.5 * Math.max(stem.length, height * LONG));
  const fill = specks.filter(({ isLine }) => !isLine);
  const main = commonest(fill.map(({ index }) => cluster[index]));
  if (main === undefined) return undefined;
  const length = Math.max(...fill.map(({ y }) => y)) - Math.min(...fill.map(({ y }) => y)) + 1;
  return {
    ...stem,
    length,
    cluster: main,
    pixels: fill.map(({ index }) => index),
    shape: { kind: "long", specks },
  };
}

/** Long patches of steel or wood, which may lie against other things. */
function stemsByColor(
  figure: SegmentedView,
  marks: Landmarks,
  clusters: readonly ColorCluster[],
  { skin, hair, cape }: OwnClusters,
): Stem[] {
  const { width, height, cluster } = figure;
  const offsetOf = (index: number): number => (index % width) + 0.5 - marks.bodyCentre;
  return clusters.flatMap((material, position) => {
    if (!isRigid(material) || position === skin || position === cape) return [];
    const outside = Uint8Array.from(cluster, (other, index) =>
      Number(other === position && Math.abs(offsetOf(index)) > marks.bodyWidth * 0.42),
    );
    return regionsOf(outside, figure, true).flatMap(({ indices, width: across, height: down }) => {
      const pixels = [...indices];
      const length = Math.hypot(across, down);
      const offset = mean(pixels.map(offsetOf));
      // An arm is as slender, but either hangs close to the body or is held out level.
      const isClear = Math.abs(offset) > marks.bodyWidth * 0.52 && down > across * 0.6;
      const shortest = height * (position === hair ? 2 * LONG : LONG);
      if (!isClear || length < shortest || length < (SLENDER * pixels.length) / length) return [];
      return [{ ...spreadIn(figure, pixels), side: Math.sign(offset), pixels }];
    });
  });
}

/** Thin, straight stretches with background on both sides. A haft is short, and its few pixels fall in any cluster. */
function stemsByShape(figure: SegmentedView, marks: Landmarks, isWorn: (index: number) => boolean): Stem[] {
  const widest = Math.max(4, HAFT.breadth * figure.height);
  const isThin = (index: number): boolean => {
    const { x, y } = pointOf(figure, index);
    return reachOf(figure, x, y, -1) + reachOf(figure, x, y, 1) - 1 <= widest;
  };
  return [-1, 1].flatMap((side) => {
    const thin = sticksOut(figure, marks, side).map((is, index) => Number(is && isThin(index)));
    return regionsOf(thin, figure, true).flatMap(({ indices }) => {
      const pixels = [...indices];
      const spread = spreadIn(figure, pixels);
      const fill = pixels.filter((index) => figure.cluster[index] !== LINE);
      const rigid = fill.filter((index) => !isWorn(index) && toolSubstanceOf(figure.pixels[index]));
      const isHaft = spread.length >= Math.max(HAFT.length * figure.height, 2 * spread.breadth);
      return isHaft && rigid.length > 0.7 * fill.length ? [{ ...spread, side, pixels }] : [];
    });
  });
}

/** What one pixel of a tool or a weapon is made of. Pale wood is the colour of brass, so the two are one. */
export function toolSubstanceOf(color: Rgba): Substance | undefined {
  const { chroma, hue } = oklchOf(color);
  if (chroma >= 0.035 && chroma < 0.16 && hue > 25 && hue < 110) return "brown";
  return chroma < 0.06 ? "steel" : undefined;
}

/** Marks the pixels on one side of a figure that have only background across from them. */
function sticksOut(figure: SegmentedView, { bodyCentre }: Landmarks, side: number): Uint8Array {
  return Uint8Array.from(figure.cluster, (cluster, index) => {
    const { x, y } = pointOf(figure, index);
    const twin = clusterAt(figure, Math.round(2 * bodyCentre - 1 - x), y);
    return Number(cluster !== BACKGROUND && (x + 0.5 - bodyCentre) * side > 0 && twin === BACKGROUND);
  });
}

function findOdd(
  figure: SegmentedView,
  marks: Landmarks,
  side: number,
  own: OwnClusters,
): Carried | undefined {
  const { cluster, height } = figure;
  const offsetOf = (index: number): number =>
    ((pointOf(figure, index).x + 0.5 - marks.bodyCentre) * side) / marks.bodyWidth;
  const owned = [own.skin, own.hair, own.clothing, own.cape];
  const pixels = [...groupBy(cluster.keys(), (index) => cluster[index])].flatMap(([material, all]) => {
    const out = all.filter((index) => offsetOf(index) > 0.4);
    return material >= 0 && !owned.includes(material) && out.length >= ODD.share * all.length ? out : [];
  });
  const reach = Math.max(2, Math.round(height / 25));
  const isByHand = (index: number): boolean =>
    pointOf(figure, index).y > marks.chin &&
    squareAround(index, figure, reach).some((other) => cluster[other] === own.skin && offsetOf(other) > 0.25);
  const touching = pixels.filter(isByHand).map((index) => pointOf(figure, index));
  const fill = commonest(pixels.map((index) => cluster[index]));
  if (touching.length === 0 || fill === undefined) return undefined;
  const spread = spreadIn(figure, pixels);
  if (spread.length < Math.max(3, ODD.length * height)) return undefined;
  const grip = cheapest(touching, ({ y }) => -y);
  const drawing = pixels.map((index) => ({
    ...stepBetween(grip, pointOf(figure, index)),
    cluster: cluster[index],
  }));
  return { ...spread, side, pixels, cluster: fill, shape: { kind: "odd", pixels: drawing } };
}

function isRigid(cluster: ColorCluster): boolean {
  const { lightness, chroma } = oklchOf(cluster.base);
  return (
    isSteel(cluster) || (lightness > 0.65 && chroma < 0.04) || isBrown(cluster.base) || isGold(cluster.base)
  );
}

/** A figure is much the same on its left as on its right, but for what it holds. */
function findBroad(figure: SegmentedView, marks: Landmarks, own: OwnClusters): Carried | undefined {
  const { width, height, cluster } = figure;
  const { chin, bodyCentre, bodyWidth } = marks;
  const radius = Math.max(2, Math.round(((height - chin) * BROAD.side) / 2));
  const slack = range(-(radius >> 1), radius >> 1);
  const isUnmatched = Uint8Array.from(cluster, (material, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    if (material === BACKGROUND || y < chin || material === own.skin || material === own.cape) return 0;
    const twins = slack.map((step) => clusterAt(figure, Math.round(2 * bodyCentre - 1 - x) + step, y));
    const isWorn = material === LINE || material === own.clothing;
    return Number(isWorn ? twins.every((twin) => twin === BACKGROUND) : !twins.includes(material));
  });
  const filledAround = (index: number): number =>
    squareAround(index, figure, radius).filter((other) => isUnmatched[other]).length / (2 * radius + 1) ** 2;
  const centres = [...cluster.keys()].filter(
    (index) =>
      isUnmatched[index] &&
      Math.abs((index % width) + 0.5 - bodyCentre) > bodyWidth * 0.33 &&
      index / width < chin + (height - chin) * 0.65,
  );
  const centre = bestOf(centres, filledAround);
  if (centre === undefined || filledAround(centre) < BROAD.filled) return undefined;
  // Its inner half may lie over clothes of its own colour, so it is taken to be as wide as it is tall.
  const dense = Uint8Array.from(cluster, (material, index) =>
    Number(material !== BACKGROUND && filledAround(index) >= 0.45 * filledAround(centre)),
  );
  const patch = regionsOf(dense, figure, false).find(({ indices }) => indices.includes(centre));
  if (!patch) return undefined;
  const side = Math.sign((centre % width) + 0.5 - bodyCentre);
  const length = Math.min(patch.height, LARGEST * (height - chin));
  const breadth = length * 0.85;
  const middle = {
    x:
      side < 0
        ? patch.x + Math.min(breadth, patch.width) / 2
        : patch.x + patch.width - Math.min(breadth, patch.width) / 2,
    y: patch.y + patch.height / 2,
  };
  const pixels = [...cluster.keys()].filter((index) => {
    const [x, y] = [(index % width) + 0.5, Math.floor(index / width) + 0.5];
    return (
      cluster[index] !== BACKGROUND && Math.hypot((x - middle.x) / breadth, (y - middle.y) / length) < 0.55
    );
  });
  // A knob on a shaft leaves much of that round empty.
  if (pixels.length < SOLID * length * breadth) return undefined;
  const fill = commonest(
    pixels.filter((index) => isUnmatched[index] && cluster[index] >= 0).map((index) => cluster[index]),
  );
  const twins = pixels.map((index) =>
    clusterAt(figure, Math.round(2 * bodyCentre - 1 - (index % width)), Math.floor(index / width)),
  );
  // A wing or a sleeve has its like on the other side.
  const isPaired =
    twins.filter((twin) => twin === fill).length >
    0.6 * pixels.filter((index) => cluster[index] === fill).length;
  if (fill === undefined || isPaired) return undefined;
  const face = [...cluster.keys()]
    .filter((index) => cluster[index] === fill)
    .map((index) => pointOf(figure, index))
    .filter(({ x, y }) => Math.abs(x - middle.x) < 0.75 * breadth && Math.abs(y - middle.y) < 0.75 * length);
  const roundness = roundnessIn(
    fill === own.clothing ? rimOf(figure, pixels, side, breadth) : face,
    side,
    breadth,
  );
  return { length, breadth, side, pixels, cluster: fill, shape: { kind: "broad", roundness } };
}

/** The outer edge of a broad thing, which is all that is sure to be its own if it has the colour of the clothes. */
function rimOf(figure: SegmentedView, pixels: readonly number[], side: number, breadth: number): Point[] {
  const { x: from, y } = pointOf(figure, pixels[pixels.length >> 1]);
  const edge = from + side * (reachOf(figure, from, y, side) - 1);
  const isOuter = Uint8Array.from(figure.cluster, (cluster, index) =>
    Number(cluster !== BACKGROUND && (edge - pointOf(figure, index).x) * side < 0.35 * breadth),
  );
  const rim = regionsOf(isOuter, figure, false).find(({ indices }) =>
    indices.includes(y * figure.width + edge),
  );
  return [...(rim?.indices ?? [])].map((index) => pointOf(figure, index));
}

export function roundnessIn(points: readonly Point[], side: number, breadth: number): number {
  return Math.min(1, cornerGapOf(points, side) / (0.25 * breadth));
}

function pointOf({ width }: SegmentedView, index: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}

function spreadIn(figure: SegmentedView, pixels: readonly number[]): Spread {
  return spreadOf(pixels.map((index) => pointOf(figure, index)));
}
