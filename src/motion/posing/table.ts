import type { TomlValue } from "../../base/toml-text.ts";
import { clamp } from "../../pixels/geometry.ts";
import { FORWARD, roundEvenly, scale, unit, type Vector } from "../../pixels/vector.ts";

/** The keys of one frame, by their dotted paths, as in `hand_r.to` or `facings."down+up".turn`. */
export type Lines = Record<string, TomlValue | undefined>;

/** A pose file holds no greater distance. */
const FARTHEST = 48;

export const inSteps = (value: number, step: number): number =>
  Number((roundEvenly(value / step) * step).toFixed(2));

export function place(vector: Vector, step = 1): number[] {
  return vector.map((part) => clamp(inSteps(part, step), -FARTHEST, FARTHEST));
}

/** Scaled so that its largest part is 1, which is how people write them. */
export function direction(vector: Vector, step = 0.1): number[] {
  const way = unit(vector, FORWARD);
  return place(scale(way, 1 / Math.max(...way.map(Math.abs))), step);
}
