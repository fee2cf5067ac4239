import { cheapest } from "../../../base/lists.ts";
import { remembered } from "../../../base/remembered.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { NEIGHBOR_STEPS } from "../../../pixels/geometry.ts";
import { lightnessOf, rgbaToOklab } from "../../../pixels/oklab.ts";
import { nearestIndex } from "../../score/distance.ts";
import { mainColors } from "../colors.ts";
import { type HeadImage, isOnEdge, OPEN, paintedPlaces, redrawn } from "./head-image.ts";

const MOST_SHADES = 16;
/** An edge darker than this is an outline, even around bare skin. */
const DARK = 0.36;
/** In Oklab, with lightness counting for little: colours nearer than this are shades of one material. */
const ONE_MATERIAL = 0.08;
const LIGHTNESS_WEIGHT = 0.35;

/**
 * Makes a function that redraws a head without its shading or outline, in one colour for each material.
 * @param apart colours that are known to be a material of their own, however like the others they are.
 */
export function flattener(
  drawings: readonly HeadImage[],
  apart: readonly Rgba[],
): (drawing: HeadImage) => HeadImage {
  const inner = drawings.flatMap((drawing) =>
    paintedPlaces(drawing)
      .filter(({ x, y }) => !isOnEdge(drawing, x, y))
      .map(({ x, y }) => drawing.colorAt(x, y)),
  );
  const shades = mainColors(
    inner.filter((color) => !apart.includes(color)),
    MOST_SHADES,
  );
  const materials: Rgba[] = [];
  for (const shade of shades)
    if (materials.every((material) => unlikeness(material, shade) > ONE_MATERIAL)) materials.push(shade);

  const known = new Map<Rgba, Rgba>([
    [0, 0],
    [OPEN, OPEN],
    ...apart.map((color) => [color, apart[0]] as const),
  ]);
  const materialOf = (color: Rgba): Rgba =>
    remembered(known, color, () => {
      const shade = shades[nearestIndex(color, shades)] ?? color;
      return cheapest(materials, (material) => unlikeness(material, shade)) ?? color;
    });
  const steps = NEIGHBOR_STEPS.toSorted((a, b) => Math.hypot(a.x, 1.1 * a.y) - Math.hypot(b.x, 1.1 * b.y));
  return (drawing) =>
    redrawn(drawing, (x, y) => {
      const color = drawing.colorAt(x, y);
      // A line in the skin, such as an eye or a scar, is no material.
      if (color > OPEN && [-1, 1].every((step) => drawing.colorAt(x + step, y) === OPEN)) return OPEN;
      if (color <= OPEN || !isOnEdge(drawing, x, y)) return materialOf(color);
      const isDark = lightnessOf(color) < DARK;
      const within = steps
        .map((step) => ({ x: x + step.x, y: y + step.y }))
        .filter((place) => drawing.colorAt(place.x, place.y) !== 0 && !isOnEdge(drawing, place.x, place.y))
        .map((place) => materialOf(drawing.colorAt(place.x, place.y)))
        .filter((material) => isDark || material !== OPEN);
      if (within.length === 0 || (!isDark && within.includes(materialOf(color)))) return materialOf(color);
      return within[0];
    });
}

function unlikeness(first: Rgba, second: Rgba): number {
  const [one, other] = [first, second].map(rgbaToOklab);
  return Math.hypot(LIGHTNESS_WEIGHT * (one.l - other.l), one.a - other.a, one.b - other.b);
}
