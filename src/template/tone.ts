import { hexToRgba, type Rgba } from "../pixels/color.ts";

/** Values of a frame's `tone` plane. `light` is a soft shade; `highlight` is brighter than `base`. */
export const Tone = { none: 0, base: 1, shade: 2, light: 3, blush: 4, ink: 5, highlight: 6 } as const;

/** These three are indexed by tone. */
export const TONE_NAMES = ["none", "base", "shade", "light", "blush", "ink", "highlight"] as const;
export const TONE_LETTERS = " .slb#h";
export const TONE_COLORS: readonly Rgba[] = [
  0,
  ...["#faf3e8", "#b9b3a1", "#e7d5c6", "#d19da7", "#2f2522", "#ffffff"].map(hexToRgba),
];

/** Values of a frame's `feature` plane. Features have the ink tone, so paint rules pass over them. */
export const Feature = { none: 0, iris: 1, sclera: 2 } as const;

/** What one colour of an artist's sheet stands for: a tone, or a part of the eye. */
export const COLOR_ROLES = ["base", "shade", "light", "blush", "ink", "highlight", "iris", "sclera"] as const;

export type ColorRole = (typeof COLOR_ROLES)[number];

export function toneOfRole(role: ColorRole): number {
  return role === "iris" || role === "sclera" ? Tone.ink : Tone[role];
}

export function featureOfRole(role: ColorRole): number {
  return role === "iris" || role === "sclera" ? Feature[role] : Feature.none;
}
