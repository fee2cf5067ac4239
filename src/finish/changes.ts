import { channelDistance, type Rgba } from "../pixels/color.ts";
import { indexIn, type Point } from "../pixels/geometry.ts";
import type { Image } from "../pixels/image.ts";
import type { DressedFrame } from "../skin/character.ts";
import { CLEAR, type Material } from "../skin/materials.ts";
import type { Painter } from "../skin/painters.ts";
import type { IncomingFrame } from "./incoming.ts";
import type { RolePicker } from "./role-picker.ts";
import type { Subject } from "./slots.ts";

/** A pixel that the artist changed, in the template's cell. */
export interface PixelChange extends Point {
  readonly role: Material;
  /** The item on whose layer it was made. */
  readonly item?: string;
  /** The colour as painted, if no role has it, and how far that is from the nearest role's. */
  readonly stray?: { readonly color: Rgba; readonly distance: number };
}

/** A pixel of a file that is not as it was. */
export interface PixelDifference extends Pick<PixelChange, "stray"> {
  readonly index: number;
  /** The nearest role's colour, as the file has its roles. */
  readonly color: Rgba;
}

/** A picture counts as noisy when most of its pixels are off; this many times that much is still noise. */
const NOISE_MARGIN = 4;

export function materialAt({ character }: Subject, frame: DressedFrame, { x, y }: Point): Material {
  return character.materials[frame.material[indexIn(frame, x, y)] ?? CLEAR];
}

export function painterAt({ character }: Subject, frame: DressedFrame, { x, y }: Point): Painter {
  return character.painters[frame.painter[indexIn(frame, x, y)] ?? 0];
}

/** What differs, by more than noise, between a frame as it came in and as it was. */
export function differencesIn(
  { pixels, spread }: IncomingFrame,
  before: Image,
  picker: RolePicker,
): PixelDifference[] {
  const noise = spread ? noiseIn(pixels, before.pixels) : 0;
  const differences: PixelDifference[] = [];
  for (let index = 0; index < pixels.length; index++) {
    const [painted, was] = [pixels[index], before.pixels[index]];
    if (painted === was) continue;
    const slack = noise + (spread?.[index] ?? 0);
    const color = picker.nearestColor(painted);
    const distance = channelDistance(painted, color);
    const fromBefore = channelDistance(painted, was);
    if (slack > 0 && fromBefore <= slack && fromBefore <= distance + slack / 2) continue;
    const stray = distance > slack ? { color: painted, distance } : undefined;
    if (color !== was || stray) differences.push({ index, color, stray });
  }
  return differences;
}

function noiseIn(pixels: Uint32Array, before: Uint32Array): number {
  const drawn = [...pixels.keys()].filter((index) => pixels[index] !== 0 && before[index] !== 0);
  const errors = Float32Array.from(drawn, (index) => channelDistance(pixels[index], before[index])).sort();
  // The lower quartile, since a frame that was mostly repainted differs mostly on purpose.
  const usual = errors[errors.length >> 2] ?? 0;
  return usual === 0 || usual > 12 ? 0 : (usual + 1) * NOISE_MARGIN;
}
