import { angleBetween } from "../../pixels/geometry.ts";
import type { Surface } from "../../template/model.ts";
import type { Scope } from "../scope.ts";

type Range = readonly [number, number];
type Sided = Pick<Scope, "isMirrored">;

/** Whether a pixel of the template's frame lies on some patch of its part. */
type PatchTest = (surface: Surface, origin: number) => boolean;

/** An angle around the body, on the side where the item is worn. */
export function sidedAngle(degrees: number, scope: Sided): number {
  return scope.isMirrored ? -degrees : degrees;
}

/** A range of angles as its middle and its reach to either side. It runs from the first number to the second. */
export function arcOf([from, to]: Range, scope: Sided): { middle: number; reach: number } {
  const width = to >= from ? to - from : to - from + 360;
  return { middle: sidedAngle(from + width / 2, scope), reach: width / 2 };
}

export function patchTest(along: Range, around: Range, scope: Scope): PatchTest {
  const first = Math.round(along[0] * 255);
  const last = Math.round(along[1] * 255);
  const { middle, reach } = arcOf(around, scope);
  return (surface, origin) =>
    surface.along[origin] >= first &&
    surface.along[origin] <= last &&
    (reach >= 180 || Math.abs(angleBetween(surface.around[origin], middle)) <= reach);
}
