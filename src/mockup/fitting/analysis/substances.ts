import type { Rgba } from "../../../pixels/color.ts";
import { oklchOf } from "../../../pixels/oklab.ts";
import type { ColorCluster } from "./color-clusters.ts";

export function isSkinColor(color: Rgba): boolean {
  const { lightness, chroma, hue } = oklchOf(color);
  return lightness > 0.5 && chroma > 0.03 && chroma < 0.145 && hue > 25 && hue < (chroma > 0.1 ? 74 : 84);
}

export function isBrown(color: Rgba): boolean {
  const { lightness, chroma, hue } = oklchOf(color);
  return lightness < 0.62 && chroma < 0.13 && (chroma < 0.03 || (hue > 15 && hue < 90));
}

/** Brown, ginger or black: hair, even where the clothes are the same. */
export function isHairColor(color: Rgba): boolean {
  const { lightness, chroma } = oklchOf(color);
  return lightness < 0.3 || (isBrown(color) && chroma >= 0.03);
}

export function isGold(color: Rgba): boolean {
  const { lightness, chroma, hue } = oklchOf(color);
  return lightness > 0.6 && chroma > 0.08 && hue > 70 && hue < 110;
}

/** What a colour says that a thing is made of. Any other is a dye, and says nothing. */
export type Substance = "steel" | "gold" | "brown" | "pale";

/** For a colour that an item has by default. Steel is a cool grey. */
export function substanceOf(color: Rgba): Substance | undefined {
  const { lightness, chroma, hue } = oklchOf(color);
  if (lightness > 0.87 && chroma < 0.05) return "pale";
  if (lightness > 0.52 && chroma < 0.048 && (chroma < 0.01 || (hue > 200 && hue < 310))) return "steel";
  if (isGold(color)) return "gold";
  return lightness < 0.72 && chroma >= 0.03 && chroma < 0.13 && hue > 15 && hue < 90 ? "brown" : undefined;
}

/** Grey or a dull blue, with bright highlights. */
export function isSteel({ base, shine }: ColorCluster): boolean {
  const { lightness, chroma, hue } = oklchOf(base);
  return (
    lightness > 0.48 &&
    lightness < 0.86 &&
    (chroma < 0.03
      ? shine > 0.05
      : shine > 0.1 && chroma < Math.min(0.13, 0.05 + shine / 2) && hue > 200 && hue < 310)
  );
}

/** Nearly white, in a picture that has steel: its highlights. */
export function isGlint({ base }: ColorCluster, all: readonly ColorCluster[]): boolean {
  const { lightness, chroma } = oklchOf(base);
  return lightness > 0.86 && chroma < 0.04 && all.some(isSteel);
}
