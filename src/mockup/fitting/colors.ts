import { bestOf, groupBy } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { sum } from "../../base/statistics.ts";
import type { Rgba } from "../../pixels/color.ts";
import { medianColor } from "../../pixels/color.ts";
import { colorDistance, nearestIndex, squaredDistance } from "../score/distance.ts";

const SETTLING_ROUNDS = 5;
/** Colours nearer than this differ only by a picture's noise. */
const NOISE = 9;

/** A function of a colour that is worked out once for each, however many pixels have it. */
export function perColor<T>(measure: (color: Rgba) => T): (color: Rgba) => T {
  const known = new Map<Rgba, T>();
  return (color) => known.get(color) ?? remembered(known, color, () => measure(color));
}

/** At most `count` colours that stand for the opaque ones among `pixels`, the commonest first. */
export function mainColors(pixels: Iterable<Rgba>, count: number): Rgba[] {
  const opaque = [...pixels].filter((color) => color !== 0);
  if (opaque.length === 0) return [];
  const clusters = [clusterOf(opaque)];
  while (clusters.length < count) {
    const widest = bestOf(clusters, ({ excess }) => excess);
    if (widest.excess === 0) break;
    clusters.splice(clusters.indexOf(widest), 1, ...split(widest).map(clusterOf));
  }
  let centres = clusters.map(({ centre }) => centre);
  for (let round = 0; round < SETTLING_ROUNDS; round++) {
    const groups = [
      ...groupBy(
        opaque,
        perColor((color) => nearestIndex(color, centres)),
      ).values(),
    ];
    centres = groups.sort((a, b) => b.length - a.length).map(medianColor);
  }
  return [...new Set(centres)];
}

interface Cluster {
  readonly members: readonly Rgba[];
  readonly centre: Rgba;
  /** How far its members lie from the centre, beyond noise. */
  readonly excess: number;
}

function clusterOf(members: readonly Rgba[]): Cluster {
  const centre = medianColor(members);
  const excess = sum(members.map((color) => Math.max(0, colorDistance(color, centre) - NOISE) ** 1.5));
  return { members, centre, excess };
}

function split({ members, centre }: Cluster): Rgba[][] {
  const one = bestOf(members, (color) => squaredDistance(color, centre));
  const other = bestOf(members, (color) => squaredDistance(color, one));
  return [...groupBy(members, (color) => nearestIndex(color, [one, other])).values()];
}
