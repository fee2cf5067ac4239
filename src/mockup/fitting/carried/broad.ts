import { bestOf, range } from "../../../base/lists.ts";
import { commonest } from "../../../base/statistics.ts";
import type { Point } from "../../../pixels/geometry.ts";
import { regionsOf, squareAround } from "../../../pixels/regions.ts";
import type { Landmarks } from "../analysis/landmarks.ts";
import { BACKGROUND, clusterAt, LINE, reachOf, type SegmentedView } from "../analysis/segment.ts";
import { cornerGapOf } from "../analysis/spread.ts";
import { type Carried, type OwnClusters, oppositeColumn, pointOf } from "./carried.ts";

/** A broad thing fills this much of a square whose side is this share of the height under the chin. */
const BROAD = { filled: 0.35, side: 0.24 };

/** It is no taller than this share of that height, and covers this much of its own box. */
const LARGEST = 0.6;
const SOLID = 0.7;

/** A figure is much the same on its left as on its right, but for what it holds. */
export function findBroad(figure: SegmentedView, marks: Landmarks, own: OwnClusters): Carried | undefined {
  const { width, height, cluster } = figure;
  const { chin, bodyCentre, bodyWidth } = marks;
  const radius = Math.max(2, Math.round(((height - chin) * BROAD.side) / 2));
  const slack = range(-(radius >> 1), radius >> 1);
  const isUnmatched = Uint8Array.from(cluster, (material, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    if (material === BACKGROUND || y < chin || material === own.skin || material === own.cape) return 0;
    const twins = slack.map((step) => clusterAt(figure, oppositeColumn(bodyCentre, x) + step, y));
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
    clusterAt(figure, oppositeColumn(bodyCentre, index % width), Math.floor(index / width)),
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
    fill === own.clothing ? outerEdgeOf(figure, pixels, side, breadth) : face,
    side,
    breadth,
  );
  return { length, breadth, side, pixels, cluster: fill, shape: { kind: "broad", roundness } };
}

/** The outer edge of a broad thing, which is all that is sure to be its own if it has the colour of the clothes. */
function outerEdgeOf(
  figure: SegmentedView,
  pixels: readonly number[],
  side: number,
  breadth: number,
): Point[] {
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
