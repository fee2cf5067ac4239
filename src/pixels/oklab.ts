import { convertOklabToRgb, convertRgbToOklab } from "culori/fn";
import { blueOf, greenOf, type Rgba, redOf, rgba } from "./color.ts";
import { clamp } from "./geometry.ts";

/** Lightness runs from 0 to 1; equal distances look about equally different. Convert palettes, not pixels. */
export interface Oklab {
  readonly l: number;
  readonly a: number;
  readonly b: number;
}

export function rgbaToOklab(color: Rgba): Oklab {
  return convertRgbToOklab({ r: redOf(color) / 255, g: greenOf(color) / 255, b: blueOf(color) / 255 });
}

/** Oklab in polar form. */
export interface Oklch {
  readonly lightness: number;
  readonly chroma: number;
  /** From 0 to 360 degrees: pink is near 0, skin near 60, blue near 250. */
  readonly hue: number;
}

export function oklchOf(color: Rgba): Oklch {
  const { l, a, b } = rgbaToOklab(color);
  return { lightness: l, chroma: Math.hypot(a, b), hue: ((Math.atan2(b, a) * 180) / Math.PI + 360) % 360 };
}

export function lightnessOf(color: Rgba): number {
  return rgbaToOklab(color).l;
}

/** A colour outside sRGB keeps its lightness and hue, and loses chroma until it fits. */
export function oklabToRgba({ l, a, b }: Oklab): Rgba {
  const slack = 0.02;
  const toByte = (channel: number): number => Math.round(clamp(channel, 0, 1) * 255);
  for (let chroma = 1; ; chroma -= 0.05) {
    const rgb = convertOklabToRgb({ l: clamp(l, 0, 1), a: a * chroma, b: b * chroma });
    const fits = [rgb.r, rgb.g, rgb.b].every((channel) => channel >= -slack && channel <= 1 + slack);
    if (fits || chroma <= 0) return rgba(toByte(rgb.r), toByte(rgb.g), toByte(rgb.b));
  }
}

export function oklchToRgba({ lightness, chroma, hue }: Oklch): Rgba {
  const angle = (hue * Math.PI) / 180;
  return oklabToRgba({ l: lightness, a: chroma * Math.cos(angle), b: chroma * Math.sin(angle) });
}

export function oklabDistance(first: Oklab, second: Oklab): number {
  return Math.hypot(first.l - second.l, first.a - second.a, first.b - second.b);
}

export function perceivedDistance(first: Rgba, second: Rgba): number {
  return oklabDistance(rgbaToOklab(first), rgbaToOklab(second));
}
