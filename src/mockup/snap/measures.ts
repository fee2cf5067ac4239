import { sum } from "../../base/statistics.ts";
import { blueOf, channelsOf, greenOf, type Rgba, redOf } from "../../pixels/color.ts";
import { clamp } from "../../pixels/geometry.ts";

/** The largest difference in any one channel, alpha included. */
export function channelGap(a: Rgba, b: Rgba): number {
  let gap = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    gap = Math.max(gap, Math.abs(((a >>> shift) & 255) - ((b >>> shift) & 255)));
  }
  return gap;
}

export function lumaOf(color: Rgba): number {
  return 0.299 * redOf(color) + 0.587 * greenOf(color) + 0.114 * blueOf(color);
}

/** 0 for a grey, 255 for a pure hue. */
export function chromaOf(color: Rgba): number {
  const red = redOf(color);
  const green = greenOf(color);
  const blue = blueOf(color);
  return Math.max(red, green, blue) - Math.min(red, green, blue);
}

export function toByte(value: number): number {
  return clamp(Math.round(value), 0, 255);
}

/** How `color` is best made by mixing `to` into `from`: the share of `to`, and the error that is left. */
export function mixtureOf(color: Rgba, from: Rgba, to: Rgba): { share: number; error: number } {
  const start = channelsOf(from);
  const way = channelsOf(to).map((value, channel) => value - start[channel]);
  const gone = channelsOf(color).map((value, channel) => value - start[channel]);
  const share = sum(gone.map((value, channel) => value * way[channel])) / (Math.hypot(...way) ** 2 || 1);
  return { share, error: Math.hypot(...gone.map((value, channel) => value - share * way[channel])) };
}
