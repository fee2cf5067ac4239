import { bestOf, range } from "../../../base/lists.ts";
import { commonest, mean } from "../../../base/statistics.ts";
import { pointIn } from "../../../pixels/geometry.ts";
import { oklchOf } from "../../../pixels/oklab.ts";
import { regionsOf, squareAround } from "../../../pixels/regions.ts";
import { type ColorCluster, isBrown, isGold, isSteel, type Substance } from "./color-clusters.ts";
import type { Landmarks } from "./landmarks.ts";
import { BACKGROUND, clusterAt, LINE, type SegmentedView } from "./segment.ts";
import { type Spread, spreadOf } from "./spread.ts";

/** Something in a hand. It is seldom held where the body's pose has it, so it is found by its shape. */
export interface Carried extends Spread {
  /** −1 on the picture's left, 1 on its right. */
  readonly side: number;
  readonly pixels: readonly number[];
  /** The position of its commonest cluster. */
  readonly cluster: number;
  /** What a blade or a shaft is made of. A broad thing, such as a shield or a book, may be painted, and has none. */
  readonly substance?: Substance;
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
/** A broad thing fills this much of a square whose side is this share of the height under the chin. */
const BROAD = { filled: 0.35, side: 0.24 };

/** It is no taller than this share of that height, and covers this much of its own box. */
const LARGEST = 0.6;
const SOLID = 0.7;

export function findCarried(
  figure: SegmentedView,
  marks: Landmarks,
  clusters: readonly ColorCluster[],
  own: OwnClusters,
): Carried[] {
  const slender = findSlender(figure, marks, clusters, own);
  const broad = findBroad(figure, marks, own);
  return [slender, broad?.side === slender?.side ? undefined : broad].filter((found) => found !== undefined);
}

/** The figure with what it carries painted over from its other side, so that none of it is taken for clothes. */
export function emptyHanded(
  figure: SegmentedView,
  { bodyCentre }: Landmarks,
  carried: readonly Carried[],
): SegmentedView {
  const outline = Math.max(1, Math.round(figure.height / 40));
  const hidden = new Set(
    carried.flatMap(({ pixels, side }) =>
      pixels
        .flatMap((index) => [index, ...squareAround(index, figure, outline)])
        .filter((index) => ((index % figure.width) + 0.5 - bodyCentre) * side > 0),
    ),
  );
  const [cluster, pixels] = [figure.cluster.slice(), figure.pixels.slice()];
  for (const index of hidden) {
    const { x, y } = pointIn({ ...figure, x: 0, y: 0 }, index);
    const across = Math.round(2 * bodyCentre - 1 - x);
    const twin = y * figure.width + across;
    const shows = clusterAt(figure, across, y) !== BACKGROUND && !hidden.has(twin) && pixels[index] !== 0;
    cluster[index] = shows ? figure.cluster[twin] : BACKGROUND;
    pixels[index] = shows ? figure.pixels[twin] : 0;
  }
  return { ...figure, cluster, pixels };
}

function findSlender(
  figure: SegmentedView,
  marks: Landmarks,
  clusters: readonly ColorCluster[],
  { skin, hair, cape }: OwnClusters,
): Carried | undefined {
  const { width, height, cluster } = figure;
  const offsetOf = (index: number): number => (index % width) + 0.5 - marks.bodyCentre;
  const found = clusters.flatMap((material, position): Carried[] => {
    const substance = rigidSubstanceOf(material);
    if (!substance || position === skin || position === cape) return [];
    const outside = Uint8Array.from(cluster, (other, index) =>
      Number(other === position && Math.abs(offsetOf(index)) > marks.bodyWidth * 0.42),
    );
    return regionsOf(outside, figure, true).flatMap(({ indices, width: across, height: down }): Carried[] => {
      const pixels = [...indices];
      const length = Math.hypot(across, down);
      const offset = mean(pixels.map(offsetOf));
      // An arm is as slender, but either hangs close to the body or is held out level.
      const isClear = Math.abs(offset) > marks.bodyWidth * 0.52 && down > across * 0.6;
      const shortest = height * (position === hair ? 2 * LONG : LONG);
      if (!isClear || length < shortest || length < (SLENDER * pixels.length) / length) return [];
      return [{ ...spreadIn(figure, pixels), side: Math.sign(offset), pixels, cluster: position, substance }];
    });
  });
  return bestOf(found, ({ length, breadth }) => length - 2 * breadth);
}

function rigidSubstanceOf(cluster: ColorCluster): Substance | undefined {
  const { lightness, chroma } = oklchOf(cluster.base);
  if (isSteel(cluster) || (lightness > 0.65 && chroma < 0.04)) return "steel";
  return isBrown(cluster.base) || isGold(cluster.base) ? "brown" : undefined;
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
  return fill === undefined || isPaired ? undefined : { length, breadth, side, pixels, cluster: fill };
}

function spreadIn({ width }: SegmentedView, pixels: readonly number[]): Spread {
  return spreadOf(pixels.map((index) => ({ x: index % width, y: Math.floor(index / width) })));
}
