import { groupBy } from "../../base/lists.ts";
import { mean } from "../../base/statistics.ts";
import { keyOf, type Point, sidesOf } from "../../pixels/geometry.ts";
import type { Cell, Painting, PartPlace, Patch } from "../../recipe/painting/model.ts";
import { movedPatches } from "../../recipe/painting/move.ts";
import type { DressedFrame } from "../../skin/character.ts";
import type { Outfit } from "../../skin/compile.ts";
import { holderOf } from "../../skin/gear/grip.ts";
import { follower } from "../../skin/painting/follow.ts";
import { isSamePlace, movedPatch } from "../../skin/painting/move.ts";
import {
  dressedPartPixels,
  type PartPixel,
  partMapOf,
  partPixelsOf,
  placeIn,
} from "../../skin/painting/part-map.ts";
import { rampOfRole } from "../../skin/painting/roles.ts";
import { dividedByPart } from "../give-parts.ts";
import { describeBeneath } from "../ground.ts";
import { movedPlace, type Origin } from "./origins.ts";
import type { Places } from "./table.ts";

/** A painting with the parts that it would have if it came from one origin. */
export interface Hypothesis {
  readonly origin: Origin;
  readonly painting: Painting;
  /** From 0 to 1: how much of `[beneath]` is not found where those parts now lie. */
  readonly mismatch: number;
}

/** What lies at a place in the present frame, in the terms of a painting's `[beneath]`. */
type Ground = (at: Point) => string;

/** A body of another shape is shaded otherwise, so another slot of the same ramp is only so much of a mismatch. */
const OTHER_SLOT = 0.3;

/**
 * Returns a function that tests a painting against any origin that knows its frame.
 * @param isRedrawn whether the frame has changed since, so that its cloth may lie a pixel from where it did.
 * @param asHeldThen the frame's places with no stance, where that differs.
 */
export function hypothesisMaker(
  painting: Painting,
  outfit: Outfit,
  frame: DressedFrame,
  isRedrawn: boolean,
  asHeldThen?: Places,
): (origin: Origin) => Hypothesis {
  const ground: Ground = (at) => describeBeneath(outfit, painting, frame, at);
  const now = partMapOf(outfit, frame).places;
  const dressed = dressedPartPixels(outfit, frame);
  const gear = dressedPartPixels(outfit, { ...frame, origin: frame.origin.map(() => -1) });
  const known = knownGear(painting, dressed, gear, ground);

  return (origin) => {
    const places = withGrips(origin.places ?? now, asHeldThen ?? now);
    // The table has bare bodies, so gear is taken back from the present. Later pixels lie over earlier ones.
    const figure = origin.shape
      ? [
          ...carried(gear, now, places),
          ...carried(partPixelsOf(origin.shape), origin.shape.places, places),
          ...known,
        ]
      : [...carried(dressed, now, places), ...known];
    const patches = painting.patches.flatMap((patch): Patch[] =>
      patch.anchor !== undefined || patch.on ? [patch] : dividedByPart(patch, { places }, figure),
    );
    const withParts = { ...painting, patches };
    const { beneath } = movedPatches(
      withParts,
      (patch) => movedPatch(patch, frame, outfit.template) ?? patch,
    );
    return { origin, painting: withParts, mismatch: mismatchOf(beneath, ground, isRedrawn) };
  };
}

function mismatchOf(beneath: readonly Cell[], ground: Ground, isRedrawn: boolean): number {
  const between = (role: string, found: string): number =>
    found === role ? 0 : rampOfRole(found) === rampOfRole(role) ? OTHER_SLOT : 1;
  const mismatchAt = ({ x, y, role }: Cell): number =>
    Math.min(...[{ x, y }, ...(isRedrawn ? sidesOf(x, y) : [])].map((at) => between(role, ground(at))));
  return mean(beneath.map(mismatchAt));
}

/** The places of `[beneath]` that have a ramp which only one part's gear has, such as a blade's. */
function knownGear({ beneath }: Painting, all: PartPixel[], gear: PartPixel[], ground: Ground): PartPixel[] {
  const isGear = new Set(gear.map(keyOf));
  const byRamp = groupBy(all, (pixel) => rampOfRole(ground(pixel)));
  const ownerOf = (pixels: PartPixel[]): string | undefined =>
    pixels.every((pixel) => isGear.has(keyOf(pixel)) && pixel.part === pixels[0].part)
      ? pixels[0].part
      : undefined;
  const owners = new Map([...byRamp].map(([ramp, pixels]) => [ramp, ownerOf(pixels)]));
  return beneath.flatMap(({ x, y, role }) => {
    const part = role === "clear" ? undefined : owners.get(rampOfRole(role));
    return part === undefined ? [] : { x, y, part };
  });
}

/** What is held now is taken to have been held the same way. */
function withGrips(then: Places, now: Places): Places {
  const grips = Object.entries(now).flatMap(([part, place]): [string, PartPlace][] => {
    const [from, to] = [now, then].map((places) => placeIn({ places }, holderOf(part))?.joints[0]);
    return from && to
      ? [[part, movedPlace(place, { x: Math.round(to[0] - from[0]), y: Math.round(to[1] - from[1]) })]]
      : [];
  });
  return { ...Object.fromEntries(grips), ...then };
}

function carried(pixels: readonly PartPixel[], from: Places, to: Places): PartPixel[] {
  return [...groupBy(pixels, ({ part }) => part)].flatMap(([part, own]) => {
    const [before, after] = [from, to].map((places) => placeIn({ places }, part));
    if (!before || !after) return [];
    if (isSamePlace(before, after)) return own;
    const follow = follower(before, after);
    return own.map((pixel) => {
      const { x, y } = follow({ x: pixel.x + 0.5, y: pixel.y + 0.5 });
      return { x: Math.floor(x), y: Math.floor(y), part };
    });
  });
}
