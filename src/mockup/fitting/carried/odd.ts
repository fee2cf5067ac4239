import { bestOf, groupBy } from "../../../base/lists.ts";
import { commonest } from "../../../base/statistics.ts";
import { stepBetween } from "../../../pixels/geometry.ts";
import { squareAround } from "../../../pixels/regions.ts";
import type { Landmarks } from "../analysis/landmarks.ts";
import type { SegmentedView } from "../analysis/segment.ts";
import { type Carried, type OwnClusters, pointOf, spreadIn } from "./carried.ts";

/** An odd thing has this share of all the pixels of its colours, and is at least this share of the figure's height. */
const ODD = { share: 0.8, length: 0.08 };

export function findOdd(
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
  const grip = bestOf(touching, ({ y }) => y);
  const drawing = pixels.map((index) => ({
    ...stepBetween(grip, pointOf(figure, index)),
    cluster: cluster[index],
  }));
  return { ...spread, side, pixels, cluster: fill, shape: { kind: "odd", pixels: drawing } };
}
