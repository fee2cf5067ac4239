import type { Rgba } from "../pixels/color.ts";
import type { Image } from "../pixels/image.ts";
import { oklabDistance, rgbaToOklab } from "../pixels/oklab.ts";
import { isFigure, lchOf } from "./color-survey.ts";
import { patchesOf } from "./planes.ts";
import { meanOf, tally } from "./tally.ts";

/** A colour this near one of the body's is a slip of the brush or a blend, not another material. */
const STRAY_DISTANCE = 0.05;
/** A patch with fewer foreign pixels than this is a speck on the body. */
const SMALLEST_OBJECT = 3;
/** A frame with less than this share of the usual amount of skin is the body in other colours. */
const FLASH_SHARE = 0.15;
const DARK_LIGHTNESS = 0.35;
const MOST_COMPARED = 256;

/** Finds what is drawn in a frame but is not the body: ground shadows, weapons, and smears in other colours. */
export class KeptPixelFinder {
  private readonly bodyColors: ReadonlySet<Rgba>;
  private readonly skinColors: ReadonlySet<Rgba>;
  private readonly usualSkin: number;
  private readonly foreignColors: ReadonlySet<Rgba>;

  /** @param plain frames that show the bare body and nothing else. */
  constructor(plain: readonly Image[], sheetColors: readonly Rgba[]) {
    const counts = tally(plain.flatMap(({ pixels }) => [...pixels.filter(isFigure)]));
    const body = [...counts.keys()];
    this.bodyColors = new Set(body);
    this.skinColors = new Set(body.filter((color) => lchOf(color).lightness > DARK_LIGHTNESS));
    this.usualSkin = meanOf(plain.map((cell) => this.skinCount(cell)));

    const commonest = body.slice(0, MOST_COMPARED).map(rgbaToOklab);
    const isForeign = (color: Rgba): boolean => {
      const lab = rgbaToOklab(color);
      return commonest.every((known) => oklabDistance(known, lab) > STRAY_DISTANCE);
    };
    this.foreignColors = new Set(
      sheetColors.filter((color) => !this.bodyColors.has(color) && isForeign(color)),
    );
  }

  /** 1 for each pixel to keep as drawn. */
  find(cell: Image): Uint8Array {
    const { pixels } = cell;
    const kept = Uint8Array.from(pixels, (color) => Number(color !== 0 && !isFigure(color)));
    if (this.skinCount(cell) < this.usualSkin * FLASH_SHARE) return kept;

    const isOther = (index: number): boolean =>
      isFigure(pixels[index]) && !this.bodyColors.has(pixels[index]);
    for (const patch of patchesOf(cell, isOther)) {
      const foreignCount = patch.filter((index) => this.foreignColors.has(pixels[index])).length;
      if (foreignCount < SMALLEST_OBJECT) continue;
      for (const index of patch) kept[index] = 1;
    }
    return kept;
  }

  private skinCount({ pixels }: Image): number {
    return pixels.reduce((count, color) => count + Number(this.skinColors.has(color)), 0);
  }
}
