import type { Scene } from "../../../../props/scene-model.ts";
import { mixed, type Rgb, rgbOf } from "./rgb.ts";

/** The light that reaches everywhere, at one point of the evening. */
export interface Ambience {
  /** No shadow removes this. */
  readonly ambient: Rgb;
  readonly moon: Rgb;
  /** Overhead, halfway down, and at the horizon. */
  readonly sky: readonly Rgb[];
  /** Lamps seem stronger as the eye adapts. */
  readonly lampGain: number;
}

/** Shadows fall this way, and are this many times as long as what casts them is tall. */
export const MOON = { x: 0.8, y: 0.6, length: 0.85 };

/** @param night from 0 at dusk to 1 at midnight. */
export function ambienceAt({ dusk, midnight }: Pick<Scene, "dusk" | "midnight">, night: number): Ambience {
  // The sunset goes quickly, and the last of the blue slowly.
  const share = 1 - (1 - night) ** 1.6;
  const between = (early: string, late: string): Rgb => mixed(rgbOf(early), rgbOf(late), share);
  return {
    ambient: between(dusk.ambient, midnight.ambient),
    moon: between(dusk.moon, midnight.moon),
    sky: dusk.sky.map((color, index) => between(color, midnight.sky[index])),
    lampGain: 0.55 + 0.45 * share,
  };
}
