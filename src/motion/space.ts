// Measuring in a figure's [right, up, forward].

import { clamp } from "../pixels/geometry.ts";
import { add, bearing, cross, dot, scale, subtract, type Vector, ZERO } from "../pixels/vector.ts";

export const SIDES = ["r", "l"] as const;
export type Side = (typeof SIDES)[number];
export type Pair<T> = Readonly<Record<Side, T>>;

export const bySide = <T>(make: (side: Side) => T): Pair<T> => ({ r: make("r"), l: make("l") });
export const otherSide = (side: Side): Side => (side === "r" ? "l" : "r");

/** Turns [right, up, forward] into a limb's [outward, up, forward], and back. */
export const sided = (side: Side, [x, y, z]: Vector): Vector => [side === "l" ? -x : x, y, z];

export const lengthOf = (vector: Vector): number => Math.sqrt(dot(vector, vector));
export const gap = (a: Vector, b: Vector): number => lengthOf(subtract(a, b));
export const level = ([x, , z]: Vector): Vector => [x, 0, z];
export const mix = (from: Vector, to: Vector, share: number): Vector =>
  add(from, scale(subtract(to, from), share));
export const middleOf = (points: readonly Vector[]): Vector =>
  scale(points.reduce(add, ZERO), 1 / points.length);

/** What is left of a vector once its part along a unit axis is taken away. */
export const across = (vector: Vector, axis: Vector): Vector =>
  subtract(vector, scale(axis, dot(vector, axis)));

export const degreesBetween = (a: Vector, b: Vector): number => bearing(lengthOf(cross(a, b)), dot(a, b));

/** The same angle, from −180 to 180. */
export const wrapped = (degrees: number): number => degrees - 360 * Math.round(degrees / 360);

/** 0 at `from` and before, 1 at `to` and beyond. */
export const ramp = (value: number, from: number, to: number): number =>
  clamp((value - from) / (to - from), 0, 1);

/** A small value is kept, and a large one comes ever nearer to the limit. */
export const eased = (value: number, limit: number): number => limit * Math.tanh(value / limit);
