import { cheapest, cheapestFirst, groupBy } from "../../../base/lists.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { medianColor } from "../../../pixels/color.ts";
import { lightnessOf, type Oklab, rgbaToOklab } from "../../../pixels/oklab.ts";
import { nearestIndex } from "../../score/distance.ts";
import { mainColors, perColor } from "../colors.ts";

/** One material of a picture, such as its steel or its hair, in all of its shades. */
export interface ColorCluster {
  readonly base: Rgba;
  /** Of all the pixels looked at. */
  readonly share: number;
  /** How much lighter its highlights are than its usual shade. */
  readonly shine: number;
}

const SHADES = 40;
const MOST_CLUSTERS = 14;
/** A further cluster must explain this share of the pixels. */
const LEAST_GAIN = 0.005;

/** From 0 to 1: how unlikely `color` is to be a shade of `base`. Lightness counts for little, and hue for much. */
export function shadeDistance(color: Oklab, base: Oklab): number {
  const darker = base.l - color.l;
  const lightness = Math.max(0, darker - 0.16, -darker - 0.13) + 0.12 * Math.abs(darker);
  const chroma = Math.hypot(color.a, color.b);
  const baseChroma = Math.hypot(base.a, base.b);
  const hueGap = Math.sqrt(
    Math.max(0, (color.a - base.a) ** 2 + (color.b - base.b) ** 2 - (chroma - baseChroma) ** 2),
  );
  // Both shadows and highlights lose colour, the more so the further they are from the base.
  const paler = Math.max(0, baseChroma * (1 - 2.2 * Math.abs(darker)) - chroma);
  const stronger = Math.max(0, chroma - baseChroma);
  return Math.min(1, Math.hypot(lightness / 0.16, hueGap / 0.05, paler / 0.06, stronger / 0.085));
}

/** The few materials that account for some pixels, the commonest first. */
export function findClusters(pixels: readonly Rgba[], most = MOST_CLUSTERS): ColorCluster[] {
  const shades = mainColors(pixels, SHADES);
  const members = groupBy(
    pixels,
    perColor((color) => nearestIndex(color, shades)),
  );
  const counts = shades.map((_, index) => members.get(index)?.length ?? 0);
  const labs = shades.map(rgbaToOklab);
  const distances = labs.map((color) => labs.map((base) => shadeDistance(color, base)));
  const lossOf = (bases: readonly number[]): number => {
    let loss = 0;
    for (let shade = 0; shade < shades.length; shade++) {
      let least = 1;
      for (const base of bases) least = Math.min(least, distances[shade][base]);
      loss += counts[shade] * least;
    }
    return loss;
  };

  const bestToAdd = (bases: readonly number[]): number =>
    cheapest([...shades.keys()], (next) => lossOf([...bases, next]));

  let bases: number[] = [];
  while (bases.length < Math.min(most, shades.length)) {
    const more = [...bases, bestToAdd(bases)];
    for (const position of more.keys()) more[position] = bestToAdd(more.toSpliced(position, 1));
    if (bases.length > 0 && lossOf(bases) - lossOf(more) < LEAST_GAIN * pixels.length) break;
    bases = more;
  }

  const families = groupBy(shades.keys(), (shade) => cheapest(bases, (base) => distances[shade][base]));
  const clusters = [...families.values()]
    .map((family) => family.flatMap((shade) => members.get(shade) ?? []))
    .filter((family) => family.length > 0)
    .map((family) => clusterFrom(family, pixels.length));
  return clusters.sort((a, b) => b.share - a.share);
}

/** The material that some pixels are all shades of. */
export function clusterFrom(pixels: readonly Rgba[], total: number): ColorCluster {
  const shades = cheapestFirst(pixels, perColor(lightnessOf));
  const at = (share: number): number => Math.floor(shades.length * share);
  // A ramp has more slots below its base than above, so the base is one of the lighter shades.
  const lighter = shades.slice(at(0.6), at(0.8) + 1);
  const middle = medianColor(lighter);
  const shine = lightnessOf(shades[at(0.93)]) - lightnessOf(shades[at(0.5)]);
  return { base: lighter[nearestIndex(middle, lighter)], share: pixels.length / total, shine };
}

/** The position of the cluster that a colour is likeliest to be a shade of. */
export function nearestCluster(color: Rgba, clusters: readonly ColorCluster[]): number {
  const lab = rgbaToOklab(color);
  return cheapest([...clusters.keys()], (index) => {
    const base = rgbaToOklab(clusters[index].base);
    return (
      shadeDistance(lab, base) + 0.1 * Math.hypot(lab.l - base.l, 3 * (lab.a - base.a), 3 * (lab.b - base.b))
    );
  });
}
