// The formulas are those of the W3C's Compositing and Blending, with Aseprite's 8-bit rounding.

type Channels = readonly [red: number, green: number, blue: number];

/** The colour that an opaque source makes over an opaque backdrop. Channels run from 0 to 255. */
export type Mix = (backdrop: Channels, source: Channels) => Channels;

export interface BlendMode {
  readonly name: string;
  /** Absent for `normal`. */
  readonly mix?: Mix;
  /** Modes that work on whole colours act as `normal` in a grey sprite. */
  readonly needsColor?: boolean;
}

/** a × b ÷ 255, rounded. `a` may be negative. */
export function multiplyBytes(a: number, b: number): number {
  const product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

/** In the order of their numbers in a file. */
export const BLEND_MODES: readonly BlendMode[] = [
  { name: "normal" },
  byChannel("multiply", multiplyBytes),
  byChannel("screen", screen),
  byChannel("overlay", (backdrop, source) => hardLight(source, backdrop)),
  byChannel("darken", Math.min),
  byChannel("lighten", Math.max),
  byChannel("color dodge", (backdrop, source) => divide(backdrop, 255 - source)),
  byChannel("color burn", (backdrop, source) => 255 - divide(255 - backdrop, source)),
  byChannel("hard light", hardLight),
  byChannel("soft light", softLight),
  byChannel("difference", (backdrop, source) => Math.abs(backdrop - source)),
  byChannel("exclusion", (backdrop, source) => backdrop + source - 2 * multiplyBytes(backdrop, source)),
  byColor("hue", (backdrop, source) =>
    withLuma(withSaturation(source, saturation(backdrop)), luma(backdrop)),
  ),
  byColor("saturation", (backdrop, source) =>
    withLuma(withSaturation(backdrop, saturation(source)), luma(backdrop)),
  ),
  byColor("color", (backdrop, source) => withLuma(source, luma(backdrop))),
  byColor("luminosity", (backdrop, source) => withLuma(backdrop, luma(source))),
  byChannel("addition", (backdrop, source) => Math.min(255, backdrop + source)),
  byChannel("subtract", (backdrop, source) => Math.max(0, backdrop - source)),
  byChannel("divide", divide),
];

function byChannel(name: string, mix: (backdrop: number, source: number) => number): BlendMode {
  return {
    name,
    mix: (backdrop, source) => mapRgb(backdrop, (value, channel) => mix(value, source[channel])),
  };
}

/** `mix` is given channels from 0 to 1. */
function byColor(name: string, mix: Mix): BlendMode {
  const toUnit = (color: Channels): Channels => mapRgb(color, (value) => value / 255);
  const toBytes = (color: Channels): Channels => mapRgb(color, (value) => Math.trunc(255 * value));
  return {
    name,
    needsColor: true,
    mix: (backdrop, source) => toBytes(mix(toUnit(backdrop), toUnit(source))),
  };
}

function mapRgb([red, green, blue]: Channels, change: (value: number, channel: number) => number): Channels {
  return [change(red, 0), change(green, 1), change(blue, 2)];
}

function screen(backdrop: number, source: number): number {
  return backdrop + source - multiplyBytes(backdrop, source);
}

function hardLight(backdrop: number, source: number): number {
  return source < 128 ? multiplyBytes(backdrop, 2 * source) : screen(backdrop, 2 * source - 255);
}

function divide(dividend: number, divisor: number): number {
  if (dividend === 0) return 0;
  return dividend >= divisor ? 255 : Math.floor((dividend * 255 + (divisor >> 1)) / divisor);
}

function softLight(backdropByte: number, sourceByte: number): number {
  const backdrop = backdropByte / 255;
  const strength = 2 * (sourceByte / 255) - 1;
  const lightest = backdrop <= 0.25 ? ((16 * backdrop - 12) * backdrop + 4) * backdrop : Math.sqrt(backdrop);
  const change = strength <= 0 ? strength * backdrop * (1 - backdrop) : strength * (lightest - backdrop);
  return Math.round((backdrop + change) * 255);
}

function luma([red, green, blue]: Channels): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

function saturation(color: Channels): number {
  return Math.max(...color) - Math.min(...color);
}

function withLuma(color: Channels, wanted: number): Channels {
  const shift = wanted - luma(color);
  let result = mapRgb(color, (value) => value + shift);
  const grey = luma(result);
  const lowest = Math.min(...result);
  const highest = Math.max(...result);
  if (lowest < 0) result = mapRgb(result, (value) => grey + ((value - grey) * grey) / (grey - lowest));
  if (highest > 1)
    result = mapRgb(result, (value) => grey + ((value - grey) * (1 - grey)) / (highest - grey));
  return result;
}

function withSaturation(color: Channels, wanted: number): Channels {
  const lowest = color.lastIndexOf(Math.min(...color));
  const highest = color.lastIndexOf(Math.max(...color));
  const middle = middleChannel(color);
  const range = color[highest] - color[lowest];
  return mapRgb(color, (value, channel) => {
    if (channel === lowest) return 0;
    if (channel === highest) return range > 0 ? wanted : 0;
    if (channel === middle) return range > 0 ? ((value - color[lowest]) * wanted) / range : 0;
    return value;
  });
}

/** Where channels tie, Aseprite can pick one of them twice and leave the other unscaled. Its exports show it. */
function middleChannel([red, green, blue]: Channels): number {
  if (red > green === green > blue) return 1;
  const blueIsBetween = red > green ? red > blue : blue > red;
  return blueIsBetween ? 2 : 0;
}
