import { median } from "../base/statistics.ts";

/** A colour packed so that its bytes in a Uint32Array read R, G, B, A. Every transparent pixel is 0. */
export type Rgba = number;

export const HEX_COLOR = /^#(?:[0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$/;
export const OPAQUE_HEX = /^#(?:[0-9a-fA-F]{3}|[0-9a-fA-F]{6}(?:[fF]{2})?)$/;

export function rgba(red: number, green: number, blue: number, alpha = 255): Rgba {
  return alpha === 0 ? 0 : (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0;
}

export const redOf = (color: Rgba): number => color & 255;
export const greenOf = (color: Rgba): number => (color >>> 8) & 255;
export const blueOf = (color: Rgba): number => (color >>> 16) & 255;
export const alphaOf = (color: Rgba): number => color >>> 24;

export function withAlpha(color: Rgba, alpha: number): Rgba {
  return rgba(redOf(color), greenOf(color), blueOf(color), alpha);
}

/** Reads text that matches `HEX_COLOR`: `#rgb`, `#rrggbb` or `#rrggbbaa`, in either case. */
export function hexToRgba(hex: string): Rgba {
  const digits = hex.length === 4 ? hex.slice(1).replace(/./g, "$&$&") : hex.slice(1);
  const channel = (index: number): number => Number.parseInt(digits.slice(index * 2, index * 2 + 2), 16);
  return rgba(channel(0), channel(1), channel(2), digits.length === 8 ? channel(3) : 255);
}

/** `#rrggbb`, with alpha appended only when the colour is translucent. */
export function rgbaToHex(color: Rgba): string {
  const channels: number[] = channelsOf(color);
  if (alphaOf(color) < 255) channels.push(alphaOf(color));
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** `top` laid over `bottom`, which must be opaque. */
export function over(top: Rgba, bottom: Rgba): Rgba {
  const share = alphaOf(top) / 255;
  const mix = (channel: (color: Rgba) => number): number =>
    Math.round(channel(top) * share + channel(bottom) * (1 - share));
  return rgba(mix(redOf), mix(greenOf), mix(blueOf));
}

/** Straight-line distance over red, green, blue and alpha, each from 0 to 255. */
export function channelDistance(first: Rgba, second: Rgba): number {
  const gap = (channel: (color: Rgba) => number): number => (channel(first) - channel(second)) ** 2;
  return Math.sqrt(gap(redOf) + gap(greenOf) + gap(blueOf) + gap(alphaOf));
}

export function channelsOf(color: Rgba): [red: number, green: number, blue: number] {
  return [redOf(color), greenOf(color), blueOf(color)];
}

export function notAColor(found: unknown): string {
  return `${JSON.stringify(found)} is not a colour; write one like "#3366aa"`;
}

/** The median of each channel, as an opaque colour. */
export function medianColor(colors: readonly Rgba[]): Rgba {
  return rgba(median(colors.map(redOf)), median(colors.map(greenOf)), median(colors.map(blueOf)));
}
