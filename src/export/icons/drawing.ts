import type { Stamp } from "../../pixels/stamp.ts";
import type { Material } from "../../skin/materials.ts";
import { rampOfRole } from "../../skin/painting/roles.ts";
import type { GearColor } from "../../skin/scope.ts";
import { TONE_NAMES } from "../../template/tone.ts";

/** An item with no outline yet. Its cells are positions in its outfit's materials. */
export type Drawing = Stamp;

export function longestSide({ width, height }: Drawing): number {
  return Math.max(width, height);
}

/** A literal colour is a ramp of its own. */
export function rampOf({ name }: Material): string {
  return rampOfRole(name);
}

export function isInk({ name }: Material): boolean {
  return name === "ink" || name.endsWith(".ink");
}

/** What the functions that resize gear take for the colours of a drawing. */
export function asGearColors(materials: readonly Material[]): GearColor[] {
  return materials.slice(1).map((material, at) => ({
    brush: new Uint16Array(TONE_NAMES.length).fill(at + 1),
    ink: 0,
    isLit: false,
    ramp: rampOf(material),
  }));
}
