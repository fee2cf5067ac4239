import { mean, tally } from "../../base/statistics.ts";
import type { Rgba } from "../../pixels/color.ts";
import { clamp } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import { type Oklab, oklabDistance, rgbaToOklab } from "../../pixels/oklab.ts";
import { neighborsOf, patchesOf } from "../../pixels/regions.ts";
import { KEPT_LABEL, NO_LABEL } from "../../template/body-plan.ts";
import { type ColorRole, Feature, featureOfRole } from "../../template/tone.ts";
import { isFigure } from "./color-uses.ts";

/** A colour this near one of the body's, or a blend of two, is a slip of the brush and not another material. */
const STRAY_DISTANCE = { color: 0.05, blend: 0.02 } as const;
/** A patch with fewer foreign pixels than this is a speck on the body. */
const SMALLEST_OBJECT = { pixels: 3, skinShare: 0.02 } as const;
/** A frame with less than this share of the usual amount of skin is the body in other colours. */
const FLASH_SHARE = 0.15;
/** A colour is an object's when this share of its pixels lie in objects. */
const OBJECT_SHARE = 0.25;
const MOST_COMPARED = 24;

/** Finds what is drawn in a frame but is not the body: ground shadows, weapons, and smears in other colours. */
export class KeptPixelFinder {
  private readonly skinColors: ReadonlySet<Rgba>;
  private readonly eyeColors: ReadonlySet<Rgba>;
  /** Skin and ink. */
  private readonly bodyColors: ReadonlySet<Rgba>;
  private readonly foreignColors: Set<Rgba>;
  private readonly usualSkin: number;
  private readonly smallestObject: number;

  /** @param plain frames that show the bare body and nothing else. */
  constructor(plain: readonly Image[], all: readonly Image[], roles: ReadonlyMap<Rgba, ColorRole>) {
    const seen = [...tally(plain.flatMap(({ pixels }) => [...pixels.filter(isFigure)])).keys()];
    this.eyeColors = new Set(
      seen.filter((color) => featureOfRole(roles.get(color) ?? "base") !== Feature.none),
    );
    const body = seen.filter((color) => !this.eyeColors.has(color));
    this.bodyColors = new Set(body);
    this.skinColors = new Set(body.filter((color) => roles.get(color) !== "ink"));
    this.usualSkin = mean(plain.map((cell) => this.skinCount(cell)));

    const commonest = body.slice(0, MOST_COMPARED).map(rgbaToOklab);
    const others = [...roles.keys()].filter((color) => !this.bodyColors.has(color));
    this.foreignColors = new Set(others.filter((color) => !isStray(rgbaToOklab(color), commonest)));
    this.smallestObject = Math.max(SMALLEST_OBJECT.pixels, this.usualSkin * SMALLEST_OBJECT.skinShare);

    // A wooden bow may be nearly skin-coloured. Its colours are known by the company that they keep elsewhere.
    const inObjects = tally(all.flatMap((cell) => this.objectColors(cell)));
    const everywhere = tally(
      all.flatMap(({ pixels }) => [...pixels.filter((color) => inObjects.has(color))]),
    );
    for (const [color, count] of inObjects) {
      if (count >= (everywhere.get(color) ?? 0) * OBJECT_SHARE) this.foreignColors.add(color);
    }
  }

  /** Whether the whole body has changed colour, as it does when hit. */
  isFlash(cell: Image): boolean {
    return this.skinCount(cell) < this.usualSkin * FLASH_SHARE;
  }

  /** `KEPT_LABEL` for each pixel to keep as drawn, and 0 elsewhere. */
  find(cell: Image): Uint8Array {
    const { pixels } = cell;
    const kept = Uint8Array.from(pixels, (color) =>
      color !== 0 && !isFigure(color) ? KEPT_LABEL : NO_LABEL,
    );
    if (this.isFlash(cell)) return kept;

    const isOther = (index: number): boolean =>
      isFigure(pixels[index]) && !this.bodyColors.has(pixels[index]);
    const isExposed = (index: number): boolean => neighborsOf(index, cell).some((next) => pixels[next] === 0);
    for (const patch of patchesOf(cell, isOther)) {
      // A smear may be drawn in the white of the eyes, but an eye lies inside the outline.
      const isEye = (index: number): boolean => this.eyeColors.has(pixels[index]);
      const counted =
        patch.filter(isExposed).length < SMALLEST_OBJECT.pixels
          ? patch.filter((index) => !isEye(index))
          : patch;
      if (counted.filter((index) => this.foreignColors.has(pixels[index])).length < this.smallestObject)
        continue;
      for (const index of counted) kept[index] = KEPT_LABEL;
    }
    return kept;
  }

  private objectColors(cell: Image): Rgba[] {
    const kept = this.find(cell);
    return [...cell.pixels.filter((color, index) => kept[index] && !this.eyeColors.has(color))];
  }

  private skinCount({ pixels }: Image): number {
    return pixels.reduce((count, color) => count + Number(this.skinColors.has(color)), 0);
  }
}

function isStray(color: Oklab, known: readonly Oklab[]): boolean {
  return known.some(
    (first) =>
      oklabDistance(first, color) < STRAY_DISTANCE.color ||
      known.some((second) => oklabDistance(nearestBlend(color, first, second), color) < STRAY_DISTANCE.blend),
  );
}

function nearestBlend(color: Oklab, from: Oklab, to: Oklab): Oklab {
  const share = from.l === to.l ? 0 : clamp((color.l - from.l) / (to.l - from.l), 0, 1);
  const mix = (axis: keyof Oklab): number => from[axis] + share * (to[axis] - from[axis]);
  return { l: mix("l"), a: mix("a"), b: mix("b") };
}
