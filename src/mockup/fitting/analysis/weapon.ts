import { mean } from "../../../base/statistics.ts";
import { oklchOf } from "../../../pixels/oklab.ts";
import { patchesOf, regionOf } from "../../../pixels/regions.ts";
import { type ColorCluster, isBrown, isSteel } from "./color-clusters.ts";
import type { Landmarks } from "./landmarks.ts";
import type { SegmentedView } from "./segment.ts";

/** A blade or a staff. It is seldom held at the angle that the body's pose gives it, so it is found by its shape. */
export interface Weapon {
  /** −1 on the picture's left, 1 on its right. */
  readonly side: number;
  /** The colour slot that items made of it have. */
  readonly material: "metal" | "wood";
}

/** It is at least this many times as long as it is thick, and this share of the figure's height. */
const SLENDER = 3.5;
const LONG = 0.28;

export function findWeapon(
  figure: SegmentedView,
  marks: Landmarks,
  clusters: readonly ColorCluster[],
  hair?: number,
): Weapon | undefined {
  const { width, height, cluster } = figure;
  const weapons = clusters.flatMap((found, position): Weapon[] => {
    const { lightness, chroma } = oklchOf(found.base);
    const isMetal = isSteel(found) || (lightness > 0.65 && chroma < 0.04);
    if (!isMetal && !isBrown(found.base)) return [];
    const isOutside = (index: number): boolean =>
      cluster[index] === position &&
      Math.abs((index % width) + 0.5 - marks.bodyCentre) > marks.bodyWidth * 0.42;
    return patchesOf(figure, isOutside).flatMap((blob): Weapon[] => {
      const { width: across, height: down } = regionOf(Int32Array.from(blob), width);
      const length = Math.hypot(across, down);
      const offset = mean(blob.map((index) => index % width)) + 0.5 - marks.bodyCentre;
      // An arm is as slender, but either hangs close to the body or is held out level.
      const isClear = Math.abs(offset) > marks.bodyWidth * 0.52 && down > across * 0.6;
      const shortest = height * (position === hair ? 2 * LONG : LONG);
      const isWeapon = isClear && length >= shortest && length >= (SLENDER * blob.length) / length;
      return isWeapon ? [{ side: Math.sign(offset), material: isMetal ? "metal" : "wood" }] : [];
    });
  });
  return weapons.find(({ material }) => material === "metal") ?? weapons[0];
}
