import { channelsOf, hexToRgba } from "../../../../pixels/color.ts";

/** An amount of light, where 1 shows a surface in its own colour. */
export type Rgb = readonly [red: number, green: number, blue: number];

export function rgbOf(hex: string, intensity = 1): Rgb {
  return scaled(channelsOf(hexToRgba(hex)), intensity / 255);
}

export function scaled([red, green, blue]: Rgb, factor: number): Rgb {
  return [red * factor, green * factor, blue * factor];
}

export function added(a: Rgb, b: Rgb): Rgb {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

export function mixed(from: Rgb, to: Rgb, share: number): Rgb {
  return added(scaled(from, 1 - share), scaled(to, share));
}
