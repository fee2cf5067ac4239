import { range } from "../../../base/lists.ts";
import { commonest, mean } from "../../../base/statistics.ts";
import type { Box } from "../../../pixels/geometry.ts";
import { lightnessOf } from "../../../pixels/oklab.ts";
import { type Region, regionsOf } from "../../../pixels/regions.ts";
import type { ColorCluster } from "./color-clusters.ts";
import type { Landmarks } from "./landmarks.ts";
import { BACKGROUND, clusterAt, clustersIn, columnsAround, reachOf, type SegmentedView } from "./segment.ts";
import { isGlint, isSteel } from "./substances.ts";

/** A shade this much darker than its cluster is a groove between two plates. */
const GROOVE = 0.14;
/** In widths of the body: the least and most that a plate measures either way. */
const PLATE = { least: 0.1, most: 0.46 };
/** Steel and its highlights are one material, where any other is a position among the clusters. */
const METAL = -1;
/** A link is this much lighter or darker than the pixels on both sides of it. */
const LINK = 0.1;
/** The share of a stretch of steel that is links, if it is mail. */
const MAIL = 0.18;

/** A small, solid stretch of one material, closed off by lines or grooves. */
export interface Plate extends Box {
  /** The position of its commonest cluster. */
  readonly cluster: number;
  readonly isMetal: boolean;
}

/** @param own the clusters that no plate is of: the skin, the hair and a cape. */
export function platesOf(
  figure: SegmentedView,
  { bodyWidth }: Landmarks,
  clusters: readonly ColorCluster[],
  own: readonly (number | undefined)[],
): Plate[] {
  const materials = clusters.map((cluster, position) =>
    isSteel(cluster) || isGlint(cluster, clusters) ? METAL : position,
  );
  const lit = Array.from(figure.cluster, (cluster, index) =>
    cluster >= 0 &&
    !own.includes(cluster) &&
    lightnessOf(figure.pixels[index]) > lightnessOf(clusters[cluster].base) - GROOVE
      ? materials[cluster]
      : undefined,
  );
  const isCompact = ({ width, height, indices }: Region): boolean =>
    Math.min(width, height) >= Math.max(2, PLATE.least * bodyWidth) &&
    Math.max(width, height) <= PLATE.most * bodyWidth &&
    indices.length >= 0.5 * width * height;
  return [...new Set(materials)].flatMap((material) =>
    regionsOf(
      Uint8Array.from(lit, (other) => Number(other === material)),
      figure,
      false,
    )
      .filter(isCompact)
      .map(({ indices, ...box }) => ({
        ...box,
        cluster: commonest([...indices].map((index) => figure.cluster[index])) ?? material,
        isMetal: material === METAL,
      })),
  );
}

/** Whether a plate is a pad on a shoulder. Unless it is metal, it must stand out beyond the arm. */
export function isPad(
  { x, y, width, height, isMetal }: Plate,
  figure: SegmentedView,
  { chin, bodyCentre, bodyWidth }: Landmarks,
  skin: number | undefined,
): boolean {
  const underChin = figure.height - chin;
  const [offset, middle] = [(x + width / 2 - bodyCentre) / bodyWidth, y + height / 2];
  // A large head hangs below the shoulders.
  const highest = chin - Math.max(0.1 * underChin, 0.2 * chin);
  if (
    Math.abs(offset) < 0.22 ||
    Math.abs(offset) > 0.75 ||
    middle < highest ||
    middle > chin + 0.2 * underChin
  )
    return false;
  const last = y + height + Math.max(2, height >> 1) - 1;
  const under = clustersIn(figure, x + width / 2, width, y + height, last);
  // Over a bare arm it is a short sleeve.
  if (under.filter((cluster) => cluster === skin).length > 0.15 * under.length) return false;
  const reach = (row: number): number => reachOf(figure, x + (width >> 1), row, Math.sign(offset));
  return isMetal || reach(Math.floor(middle)) > reach(last);
}

/** Whether a plate is a fist: about as wide as it is tall, and beside the hips. */
export function isFist(
  { x, y, width, height }: Plate,
  figure: SegmentedView,
  { chin, hip, bodyCentre, bodyWidth }: Landmarks,
): boolean {
  const drop = (y + height / 2 - hip) / (figure.height - chin);
  const isRound = Math.max(width, height) <= Math.min(2 * Math.min(width, height), 0.3 * bodyWidth);
  return isRound && drop > -0.1 && drop < 0.18 && Math.abs(x + width / 2 - bodyCentre) > 0.12 * bodyWidth;
}

/** The cluster of a skirt of mail: steel about the hips that is speckled all over, as no plate is. */
export function mailSkirtOf(
  figure: SegmentedView,
  { chin, hip, bodyCentre, bodyWidth }: Landmarks,
  clusters: readonly ColorCluster[],
): number | undefined {
  const reach = (figure.height - chin) * 0.08;
  const columns = columnsAround(bodyCentre, bodyWidth * 0.25);
  const lightnessAt = (x: number, y: number): number =>
    clusterAt(figure, x, y) === BACKGROUND ? Number.NaN : lightnessOf(figure.pixels[y * figure.width + x]);
  const isLink = (x: number, y: number): boolean =>
    [0, 1].every((down) => {
      const steps = [-1, 1].map(
        (way) => lightnessAt(x, y) - lightnessAt(x + way * (1 - down), y + way * down),
      );
      return Math.max(...steps.map(Math.abs)) > LINK && steps[0] * steps[1] > 0;
    });
  const found = [-0.5, 0.5, 1.5].flatMap((level) => {
    const [top, bottom] = [hip + (level - 1) * reach, hip + (level + 1) * reach];
    const fill = commonest(
      clustersIn(figure, bodyCentre, bodyWidth / 2, top, bottom).filter((one) => one >= 0),
    );
    const rows = range(Math.round(top), Math.round(bottom));
    const links = mean(rows.flatMap((y) => columns.map((x) => Number(isLink(x, y)))));
    return fill !== undefined && isSteel(clusters[fill]) && links > MAIL ? [fill] : [];
  });
  return found[0];
}
