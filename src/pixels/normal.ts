import { type Rgba, rgba } from "./color.ts";
import { clamp } from "./geometry.ts";

/** A unit normal's components to the right and up, each from −1 to 1, in 16 bits. */
export function packNormal(right: number, up: number): number {
  const byte = (component: number): number => Math.round(clamp(component, -1, 1) * 127) + 127;
  return (byte(right) << 8) | byte(up);
}

export const TOWARD_THE_VIEWER = packNormal(0, 0);

/** `packNormal` from whole numbers of 127ths, as a surface's planes hold them. */
export function packNormalSteps(right: number, up: number): number {
  return ((Math.max(-127, right) + 127) << 8) | (Math.max(-127, up) + 127);
}

/** As normal maps show it: red is right, green is up and blue is toward the viewer. */
export function normalColor(packed: number): Rgba {
  const right = (packed >> 8) - 127;
  const up = (packed & 255) - 127;
  const length = Math.max(127, Math.sqrt(right * right + up * up));
  const x = right / length;
  const y = up / length;
  const channel = (component: number): number => Math.round((component + 1) * 127.5);
  return rgba(channel(x), channel(y), channel(Math.sqrt(Math.max(0, 1 - x * x - y * y))));
}
