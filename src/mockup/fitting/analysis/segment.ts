import { groupBy, range } from "../../../base/lists.ts";
import { mean } from "../../../base/statistics.ts";
import type { Rgba } from "../../../pixels/color.ts";
import type { Image } from "../../../pixels/image.ts";
import { lightnessOf } from "../../../pixels/oklab.ts";
import { patchesOf } from "../../../pixels/regions.ts";
import { perColor } from "../colors.ts";
import { type ColorCluster, clusterFrom, findClusters, nearestCluster } from "./color-clusters.ts";
import { groupShades } from "./group-shades.ts";
import { isSkinColor } from "./substances.ts";

/** In a figure's `cluster` plane, besides positions in the list of clusters. */
export const BACKGROUND = -1;
export const LINE = -2;

/** A mockup's figure, with what each pixel is made of. */
export interface SegmentedView extends Image {
  readonly cluster: Int8Array;
}

export interface Segmentation {
  readonly clusters: readonly ColorCluster[];
  readonly figures: readonly SegmentedView[];
  /** The position of the face's cluster, if a face shows. */
  readonly skin?: number;
}

/** The share of a patch's border that is skin, if the patch is too. */
const MIXED = 0.25;
const DARK = 0.29;
/** An outline is lighter than this, however pale the figure. */
const DARK_EDGE = 0.4;

/** Tells the figures' lines from their fill, and sorts the fill into materials. */
export function segmentViews(images: readonly Image[], skin: Rgba | undefined): Segmentation {
  const lines = images.map(findLines);
  const fill = images.flatMap(({ pixels }, view) =>
    [...pixels].filter((color, index) => color && !lines[view][index]),
  );
  // A figure that is nothing but lines is made of their colour.
  if (fill.length === 0) for (const plane of lines) plane.fill(0);
  const shades = findClusters(
    fill.length > 0 ? fill : images.flatMap(({ pixels }) => [...pixels].filter(Boolean)),
  );
  const shadeOf = perColor((color) => nearestCluster(color, shades));
  const shaded = images.map((image, view) => ({
    ...image,
    cluster: Int8Array.from(image.pixels, (color, index) => {
      if (color === 0) return BACKGROUND;
      return lines[view][index] ? LINE : shadeOf(color);
    }),
  }));

  const groupOf = groupShades(shades, shaded, skin);
  const all = shaded.flatMap(({ pixels, cluster }) =>
    [...pixels].map((color, index) => ({ color, shade: cluster[index] })),
  );
  const filled = all.filter(({ shade }) => shade >= 0);
  const groups = [...groupBy(filled, ({ shade }) => groupOf[shade])].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const clusters = groups.map(([, members]) =>
    clusterFrom(
      members.map(({ color }) => color),
      filled.length,
    ),
  );
  const positions = groupOf.map((group) => groups.findIndex(([other]) => other === group));
  const figures = shaded.map((figure) => ({
    ...figure,
    cluster: figure.cluster.map((shade) => positions[shade] ?? shade),
  }));
  const skinCluster = skin === undefined ? -1 : positions[nearestCluster(skin, shades)];
  if (skin === undefined || skinCluster < 0) return { clusters, figures };
  if (isSkinColor(skin)) for (const figure of figures) reclaimSkin(figure, clusters, skinCluster);
  return {
    clusters: clusters.with(skinCluster, { ...clusters[skinCluster], base: skin }),
    figures,
    skin: skinCluster,
  };
}

/** A pale arm can have the very colour of a linen shirt. It is told by lying to one side, with skin mixed in. */
function reclaimSkin(
  { cluster, width, height }: SegmentedView,
  clusters: readonly ColorCluster[],
  skin: number,
): void {
  for (const [other, { base }] of clusters.entries()) {
    if (other === skin || !isSkinColor(base)) continue;
    for (const blob of patchesOf({ width, height }, (index) => cluster[index] === other)) {
      const middle = mean(blob.map((index) => index % width)) / width;
      if (Math.abs(middle - 0.5) < 0.15) continue;
      const border = blob
        .flatMap((index) => [-1, 1, -width, width].map((step) => cluster[index + step]))
        .filter((beside) => beside !== other);
      if (border.filter((beside) => beside === skin).length > MIXED * border.length)
        for (const index of blob) cluster[index] = skin;
    }
  }
}

export function clusterAt({ width, height, cluster }: SegmentedView, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? BACKGROUND : cluster[y * width + x];
}

/** How many pixels of a row are drawn from a column on, to the left (−1) or the right (1). */
export function reachOf(figure: SegmentedView, x: number, y: number, side: number): number {
  let count = 0;
  while (clusterAt(figure, x + side * count, y) !== BACKGROUND) count++;
  return count;
}

/** The columns that lie within `reach` of a line between pixels. */
export function columnsAround(centre: number, reach: number): number[] {
  return range(Math.round(centre - reach), Math.round(centre + reach) - 1);
}

/** The clusters, pixel by pixel, of a strip about a column. Both of its end rows are included. */
export function clustersIn(
  figure: SegmentedView,
  centre: number,
  width: number,
  top: number,
  bottom: number,
): number[] {
  const columns = columnsAround(centre, width / 2);
  return range(Math.round(top), Math.round(bottom)).flatMap((y) =>
    columns.map((x) => clusterAt(figure, x, y)),
  );
}

/** Lines are dark and thin, which tells them from black hair or cloth. */
function findLines({ width, height, pixels }: Image): Uint8Array {
  const lightness = Float32Array.from(pixels, (color) => (color ? lightnessOf(color) : Number.NaN));
  const at = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= width || y >= height ? Number.NaN : lightness[y * width + x];
  const steps = range(1, Math.max(2, Math.round(height / 30)));
  return Uint8Array.from(lightness, (own, index) => {
    const x = index % width;
    const y = Math.floor(index / width);
    const isOnEdge = [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].some(Number.isNaN);
    if (isOnEdge) return Number(own < DARK_EDGE);
    const ends = (dx: number, dy: number): boolean =>
      steps.some((step) => !(at(x + dx * step, y + dy * step) < own + 0.06));
    return Number(own < DARK && ((ends(-1, 0) && ends(1, 0)) || (ends(0, -1) && ends(0, 1))));
  });
}
