import { squareAround } from "../../../pixels/regions.ts";
import type { ColorCluster } from "../analysis/color-clusters.ts";
import type { Landmarks } from "../analysis/landmarks.ts";
import { BACKGROUND, clusterAt, type SegmentedView } from "../analysis/segment.ts";
import { findBroad } from "./broad.ts";
import { type Carried, type OwnClusters, oppositeColumn, pointOf } from "./carried.ts";
import { findSlender } from "./long.ts";
import { findOdd } from "./odd.ts";

/** In lengths of a broad thing: the longest that its own rim or emblem may be. */
const RIM = 1.5;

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
    const across = oppositeColumn(bodyCentre, x);
    const twin = y * figure.width + across;
    // The middle column is its own twin, and rubbing it out would cut the figure in two.
    if (twin === index) continue;
    const shows = clusterAt(figure, across, y) !== BACKGROUND && !hidden.has(twin) && pixels[index] !== 0;
    cluster[index] = shows ? figure.cluster[twin] : BACKGROUND;
    pixels[index] = shows ? figure.pixels[twin] : 0;
  }
  return { ...figure, cluster, pixels };
}
