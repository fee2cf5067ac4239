import { bestOf } from "../../../base/lists.ts";
import { commonest, mean } from "../../../base/statistics.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { oklchOf } from "../../../pixels/oklab.ts";
import { regionsOf } from "../../../pixels/regions.ts";
import { colorDistance } from "../../score/distance.ts";
import type { ColorCluster } from "../analysis/color-clusters.ts";
import type { Landmarks } from "../analysis/landmarks.ts";
import { BACKGROUND, clusterAt, LINE, reachOf, type SegmentedView } from "../analysis/segment.ts";
import { type Spread, stoodUp } from "../analysis/spread.ts";
import { isBrown, isGold, isSteel, type Substance } from "../analysis/substances.ts";
import { type Carried, type OwnClusters, oppositeColumn, pointOf, type Speck, spreadIn } from "./carried.ts";

/** A blade or a shaft is at least this many times as long as it is thick, and this share of the figure's height. */
const SLENDER = 3.5;
const LONG = 0.28;
/** The same shares for a haft that stands clear of the figure, with its outline. */
const HAFT = { length: 0.11, breadth: 0.1 };
/** A pixel of the skin's cluster that is further than this from the skin's colour may be wood. */
const SKIN_RANGE = 70;

/** The straight part of a long thing. */
interface Stem extends Spread {
  readonly side: number;
  readonly pixels: readonly number[];
}

export function findSlender(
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
    const twin = clusterAt(figure, oppositeColumn(bodyCentre, x), y);
    return Number(cluster !== BACKGROUND && (x + 0.5 - bodyCentre) * side > 0 && twin === BACKGROUND);
  });
}

function isRigid(cluster: ColorCluster): boolean {
  const { lightness, chroma } = oklchOf(cluster.base);
  return (
    isSteel(cluster) || (lightness > 0.65 && chroma < 0.04) || isBrown(cluster.base) || isGold(cluster.base)
  );
}
