import { redOf } from "../../../../pixels/color.ts";
import type { Point } from "../../../../pixels/geometry.ts";
import type { Image } from "../../../../pixels/image.ts";
import { colorAt } from "../../../../pixels/image.ts";
import { createField, pictureOf } from "./field.ts";
import type { Rgb } from "./rgb.ts";

/** `x` and `y` are the ground under a light, and `z` is its height. */
export interface LightSource extends Point {
  readonly z: number;
  readonly radius: number;
}

/** A picture at a place in the world. */
export interface LightPatch extends Point {
  readonly image: Image;
}

/** A light as it is at one moment. */
export interface SceneLight extends LightSource {
  readonly color: Rgb;
  /** The share of it that lands on each pixel of the ground, after the shadows of whatever never moves. */
  readonly patch: LightPatch;
  /** A `lamp` shines all round, and a `headlight` only on its patch. A `glimmer` is too weak for shadows. */
  readonly kind: "lamp" | "headlight" | "glimmer";
  /** Whether the baked light map has it already. */
  readonly isBaked: boolean;
  /** What carries it, and so casts no shadow from it. */
  readonly owner?: object;
}

/** The ground is seen at a slant, so a round pool of light is this much wider than it is tall. */
export const SLANT = 1.3;
export const FALLOFF_POWER = 1.8;

export function falloff(dx: number, dy: number, radius: number): number {
  const distance = Math.sqrt(dx * dx + dy * dy * SLANT * SLANT) / radius;
  return distance < 1 ? (1 - distance) ** FALLOFF_POWER : 0;
}

/** A pool with nothing in its way, with its source in the middle. */
export function plainPool(radius: number): Image {
  const halfHeight = Math.ceil(radius / SLANT);
  const size = { width: 2 * radius, height: 2 * halfHeight };
  return pictureOf(createField(size, (x, y) => falloff(x + 0.5 - radius, y + 0.5 - halfHeight, radius)));
}

export function centred(image: Image, x: number, y: number): LightPatch {
  return { image, x: Math.round(x) - (image.width >> 1), y: Math.round(y) - (image.height >> 1) };
}

export function patchAt({ x: left, y: top, image }: LightPatch, x: number, y: number): number {
  return redOf(colorAt(image, Math.floor(x) - left, Math.floor(y) - top)) / 255;
}
