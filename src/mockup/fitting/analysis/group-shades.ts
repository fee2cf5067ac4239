import { bestOf } from "../../../base/lists.ts";
import { sum } from "../../../base/statistics.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { angleBetween, clamp } from "../../../pixels/geometry.ts";
import { oklchOf, perceivedDistance } from "../../../pixels/oklab.ts";
import { type ColorCluster, nearestCluster } from "./color-clusters.ts";
import { isSkinColor } from "./substances.ts";

/** A plane of positions in a list of shades; anything negative is none of them. */
interface Shaded {
  readonly width: number;
  readonly cluster: Int8Array;
}

/** In Oklab: shades this near are one, wherever they lie. */
const IDENTICAL = 0.035;
/** The least share of a shade's border that runs along another shade of the same material. */
const TOUCHING = 0.1;

/**
 * For each shade, a number that it shares with the other shades of its material. Those are alike in hue, and
 * meet with no line between them, which is what tells a cream shirt from the skin beside it.
 */
export function groupShades(
  shades: readonly ColorCluster[],
  figures: readonly Shaded[],
  skin: Rgba | undefined,
): number[] {
  const contacts = shades.map(() => new Float64Array(shades.length + 1));
  for (const { width, cluster } of figures) {
    for (const [index, own] of cluster.entries()) {
      if (own < 0) continue;
      for (const step of [-1, 1, -width, width]) {
        const other = cluster[index + step] ?? -1;
        if (other !== own) contacts[own][other < 0 ? shades.length : other]++;
      }
    }
  }
  const face = skin === undefined ? undefined : nearestCluster(skin, shades);
  const isFlesh = (shade: number): boolean =>
    face !== undefined &&
    (shade === face ||
      (isShadeOfSkin(shades[shade].base, shades[face].base) &&
        contacts[shade][face] > TOUCHING * sum(contacts[shade])));
  const bond = (one: number, other: number): number => {
    if (one === other || isFlesh(one) !== isFlesh(other)) return 0;
    const touching = contacts[one][other] / Math.max(1, sum(contacts[one]));
    return isFlesh(one) ? 1 : touching * rampAffinity(shades[one].base, shades[other].base);
  };

  let groupOf = [...shades.keys()];
  const join = (one: number, other: number): void => {
    const [from, to] = [groupOf[one], groupOf[other]];
    const members = (group: number): ColorCluster[] => shades.filter((_, shade) => groupOf[shade] === group);
    // A dull shadow may pass for two materials, and must not join them.
    const clashes = members(from).some((a) => members(to).some((b) => isOtherHue(a.base, b.base)));
    if (!clashes) groupOf = groupOf.map((group) => (group === from ? to : group));
  };
  for (const [one, { base }] of shades.entries()) {
    const closest = bestOf([...shades.keys()], (other) => bond(one, other));
    if (bond(one, closest) >= TOUCHING) join(one, closest);
    for (const other of shades.keys()) {
      const isIdentical = perceivedDistance(base, shades[other].base) < IDENTICAL;
      const isMutual = Math.min(bond(one, other), bond(other, one)) >= 1.5 * TOUCHING;
      if (isMutual || (isIdentical && isFlesh(one) === isFlesh(other))) join(one, other);
    }
  }
  return groupOf;
}

/** A ramp's hue turns as it lightens, but only so fast. */
function isOtherHue(first: Rgba, second: Rgba): boolean {
  const [one, other] = [first, second].map(oklchOf);
  const allowed = 22 + 110 * Math.abs(one.lightness - other.lightness);
  return Math.min(one.chroma, other.chroma) > 0.045 && Math.abs(angleBetween(one.hue, other.hue)) > allowed;
}

function isShadeOfSkin(color: Rgba, face: Rgba): boolean {
  return isSkinColor(face) ? isSkinColor(color) && !isPaler(color, face) : rampAffinity(color, face) > 0.5;
}

/** Yellower than the face, but no lighter: linen, and not a highlight. */
function isPaler(color: Rgba, face: Rgba): boolean {
  const [one, other] = [color, face].map(oklchOf);
  return one.hue > other.hue + 10 && one.lightness < other.lightness + 0.05;
}

/** From 0 to 1: how well two colours would do as steps of one ramp. */
function rampAffinity(first: Rgba, second: Rgba): number {
  const [one, other] = [first, second].map(oklchOf);
  const turn =
    Math.abs(angleBetween(one.hue, other.hue)) * Math.min(1, Math.min(one.chroma, other.chroma) / 0.04);
  const step = Math.abs(one.lightness - other.lightness);
  const saturationGap = Math.abs(one.chroma / (one.lightness + 0.2) - other.chroma / (other.lightness + 0.2));
  const within = (value: number, limit: number): number => clamp(3 * (1 - value / limit), 0, 1);
  return within(turn, 45) * within(step, 0.3) * within(saturationGap, 0.05 + 0.35 * step);
}
