import { groupBy } from "../../../base/lists.ts";
import { commonest } from "../../../base/statistics.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { type HeadImage, OPEN, placesAround } from "./head-image.ts";

/** How the two sides of a head differ, in materials. */
export interface Sidedness {
  /** Whether one material on the figure's own right is regularly faced by another on its left. */
  differ(right: Rgba, left: Rgba): boolean;
  /** What a side has in place of a material that only the other side has. */
  insteadOf(material: Rgba, side: "right" | "left"): Rgba | undefined;
}

type Pair = Readonly<Record<"right" | "left", Rgba>>;

/** Shading falls on one side from the front and on the other from behind, so a difference must run one way. */
const ONE_WAY = 3;
/** A material is on one side only if this share of it is. */
const NEARLY_ALL = 0.85;
/** Shares of the head's area in each view: the least for a material on one side only, and for any other difference. */
const LEAST_PATCH = 0.02;
const LEAST_DIFFERENCE = 0.07;

/**
 * Holds each half of the front and the back against the other half. A head that is even, but for its shading
 * or a parting, has no sidedness.
 * @param ends whichever of the front and the back are known, drawn in materials.
 */
export function sidednessOf(ends: readonly HeadImage[]): Sidedness | undefined {
  const pairs = ends.flatMap(({ facing, head, colorAt }) =>
    placesAround(head)
      .filter(({ x }) => 2 * x + 1 < head.width)
      .map(({ x, y }): Pair => {
        const [near, far] = [colorAt(x, y), colorAt(head.width - 1 - x, y)];
        return facing === "down" ? { right: near, left: far } : { right: far, left: near };
      })
      .filter(({ right, left }) => right !== 0 || left !== 0),
  );
  const alike = groupBy(pairs, ({ right, left }) => `${right} ${left}`);
  const countOf = (right: Rgba, left: Rgba): number => alike.get(`${right} ${left}`)?.length ?? 0;
  const differ = (right: Rgba, left: Rgba): boolean => countOf(right, left) > ONE_WAY * countOf(left, right);
  const area = ends.reduce((total, { head }) => total + head.width * head.height, 0);

  const replacements = (side: keyof Pair, other: keyof Pair): Map<Rgba, Rgba> => {
    const entries = [...groupBy(pairs, (pair) => pair[other])].flatMap(([material, own]) => {
      const strays = pairs.filter((pair) => pair[side] === material).length;
      const isOneSided = own.length >= LEAST_PATCH * area && own.length >= NEARLY_ALL * (own.length + strays);
      const facing = commonest(own.map((pair) => pair[side]).filter((one) => one !== 0 && one !== material));
      return material > OPEN && isOneSided ? [[material, facing ?? OPEN] as const] : [];
    });
    return new Map(entries);
  };
  const instead = { right: replacements("right", "left"), left: replacements("left", "right") };
  const differences = pairs.filter(({ right, left }) => differ(right, left)).length;
  if (instead.right.size + instead.left.size === 0 && differences <= LEAST_DIFFERENCE * area)
    return undefined;
  return { differ, insteadOf: (material, side) => instead[side].get(material) };
}
