import { checkImageSize } from "../../base/limits.ts";
import { groupAlike } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import type { Rgba } from "../../pixels/color.ts";
import { DistinctImages } from "../../pixels/distinct-images.ts";
import { boxAround, type Point } from "../../pixels/geometry.ts";
import { createImage, drawImage, type Image } from "../../pixels/image.ts";
import { packTallestFirst } from "../../pixels/shelves.ts";
import type { LayerCel, LayerSlice } from "./layer-json.ts";
import { type PosedStrip, type Posings, tabulated } from "./posings.ts";

type Place = Omit<LayerSlice, "frames" | "framesIn">;

/** A pixel counted from the foot pivot, and the slice that it belongs to. */
export interface SlicePixel extends Point, Place {
  readonly color: Rgba;
}

const ATLAS_WIDTH = 1024;
const GAP = 1;

/** Collects one layer's pixels frame by frame. A picture that recurs, wherever it stands, is kept once. */
export class SliceCollector {
  private readonly slices = new Map<string, { place: Place; strips: Map<number, number[]> }>();
  private readonly pictures = new DistinctImages();
  private readonly placings = new Map<string, { number: number; picture: number; at: Point }>();

  add({ id, strip }: PosedStrip, position: number, pixels: readonly SlicePixel[]): void {
    for (const own of groupAlike(pixels, (first, { z, part }) => z === first.z && part === first.part)) {
      const [{ z, part, trim }] = own;
      const key = `${z} ${part} ${trim}`;
      const { strips } = remembered(this.slices, key, () => ({
        place: { z, part, trim },
        strips: new Map(),
      }));
      remembered(strips, id, () => strip.steps.map(() => -1))[position] = this.celFor(own);
    }
  }

  /** Packs the pictures on shelves, the tallest first. */
  finish(file: string, posings: Posings): { image: Image; slices: LayerSlice[]; cels: LayerCel[] } {
    const pictures = this.pictures.list.flat();
    const { size, corners } = packTallestFirst(pictures, ATLAS_WIDTH, GAP);
    checkImageSize(file, size.width, size.height);
    const image = createImage(size.width, size.height);
    for (const [index, picture] of pictures.entries()) drawImage(image, picture, corners[index]);
    const cels = [...this.placings.values()].map(({ picture, at }): LayerCel => {
      const { x, y } = corners[picture];
      return [x, y, pictures[picture].width, pictures[picture].height, at.x, at.y];
    });
    const slices = [...this.slices.values()].map(({ place, strips }): LayerSlice => {
      const [frames, framesIn] = tabulated(posings, (id) => strips.get(id));
      return { ...place, frames, framesIn };
    });
    return { image, cels, slices: slices.sort((a, b) => a.z - b.z) };
  }

  private celFor(pixels: readonly SlicePixel[]): number {
    const box = boxAround(pixels);
    const drawn = createImage(box.width, box.height);
    for (const { x, y, color } of pixels) drawn.pixels[(y - box.y) * box.width + x - box.x] = color;
    const picture = this.pictures.add([drawn]);
    const placing = { number: this.placings.size, picture, at: box };
    return remembered(this.placings, `${box.x} ${box.y} ${picture}`, () => placing).number;
  }
}
