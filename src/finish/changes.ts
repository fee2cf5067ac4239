import { channelDistance, type Rgba } from "../pixels/color.ts";
import { indexIn, type Point } from "../pixels/geometry.ts";
import type { DressedFrame } from "../skin/character.ts";
import { CLEAR, type Material } from "../skin/materials.ts";
import type { IncomingFrame } from "./incoming.ts";
import type { RolePicker } from "./role-picker.ts";
import type { Subject } from "./slots.ts";

/** A pixel that the artist changed, in the template's cell. */
export interface Change extends Point {
  readonly role: Material;
  /** The item on whose layer it was made. */
  readonly item?: string;
  /** The colour as painted, if no role has it, and how far that is from the nearest role's. */
  readonly stray?: { readonly color: Rgba; readonly distance: number };
}

/** A picture counts as noisy when most of its pixels are off; this many times that much is still noise. */
const NOISE_MARGIN = 4;

export function materialAt({ character }: Subject, frame: DressedFrame, { x, y }: Point): Material {
  return character.materials[frame.material[indexIn(frame, x, y)] ?? CLEAR];
}

/**
 * What differs between a frame as it came in and as it is now.
 * @param isRevisited marks pixels to look at even if the file has them as they were exported.
 */
export function changesIn(
  subject: Subject,
  incoming: IncomingFrame,
  current: DressedFrame,
  picker: RolePicker,
  isRevisited: (at: Point) => boolean,
): Change[] {
  const { pixels, width, exported, spread } = incoming;
  const { pivot } = subject.outfit.template;
  const pointOf = (index: number): Point => ({
    x: (index % width) - incoming.pivot.x + pivot.x,
    y: Math.floor(index / width) - incoming.pivot.y + pivot.y,
  });
  const colorNow = (index: number): Rgba => materialAt(subject, current, pointOf(index)).color;
  const noise = spread ? noiseIn(pixels, colorNow) : 0;

  const changes: Change[] = [];
  for (const [index, color] of pixels.entries()) {
    const at = pointOf(index);
    const now = colorNow(index);
    const isUntouched = exported ? color === exported.pixels[index] && !isRevisited(at) : color === now;
    if (isUntouched) continue;

    const slack = noise + (spread?.[index] ?? 0);
    const distance = channelDistance(color, picker.nearestColor(color));
    const fromNow = channelDistance(color, now);
    if (slack > 0 && fromNow <= slack && fromNow <= distance + slack / 2) continue;
    const role = picker.pick(color, current, at);
    const stray = distance > slack ? { color, distance } : undefined;
    if (role.color !== now || stray)
      changes.push({ ...at, role, stray, item: itemOf(subject, incoming, index, current, at) });
  }
  return changes;
}

function noiseIn(pixels: Uint32Array, colorNow: (index: number) => Rgba): number {
  const drawn = [...pixels.keys()].filter((index) => pixels[index] !== 0 && colorNow(index) !== 0);
  const errors = Float32Array.from(drawn, (index) => channelDistance(pixels[index], colorNow(index))).sort();
  // The lower quartile, since a frame that was mostly repainted differs mostly on purpose.
  const usual = errors[errors.length >> 2] ?? 0;
  return usual === 0 || usual > 12 ? 0 : (usual + 1) * NOISE_MARGIN;
}

/** What is painted on an item's layer is the item's, and so is what was erased from it. */
function itemOf(
  { outfit, character }: Subject,
  incoming: IncomingFrame,
  index: number,
  current: DressedFrame,
  at: Point,
): string | undefined {
  if (!incoming.layerAt) return undefined;
  const layer = incoming.layerAt(index);
  if (layer !== undefined) return outfit.items.find((item) => item === layer);
  return character.painters[current.painter[indexIn(current, at.x, at.y)] ?? 0].item;
}
