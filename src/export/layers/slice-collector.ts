import { checkImageSize } from "../../base/limits.ts";
import { remembered } from "../../base/remembered.ts";
import type { Rgba } from "../../pixels/color.ts";
import { boxAround, type Point } from "../../pixels/geometry.ts";
import { createImage, drawImage, type Image } from "../../pixels/image.ts";
import { packOnShelves } from "../../pixels/shelves.ts";
import type { LayerCel, LayerSlice } from "./layer-json.ts";

/** A pixel counted from the foot pivot, and the slice that it belongs to. */
export interface SlicePixel extends Point, Omit<LayerSlice, "frames"> {
  readonly color: Rgba;
}

const ATLAS_WIDTH = 1024;
const GAP = 1;

/** Collects one layer's pixels frame by frame. A picture that recurs, wherever it stands, is kept once. */
export class SliceCollector {
  private readonly slices = new Map<string, LayerSlice>();
  private readonly pictures = new Map<number, Image[]>();
  private readonly placings = new Map<
    string,
    { readonly number: number; readonly picture: Image; readonly at: Point }
  >();

  /** @param length how many frames the strip has. */
  add(strip: string, position: number, length: number, pixels: readonly SlicePixel[]): void {
    const groups: SlicePixel[][] = [];
    for (const pixel of pixels) {
      const group = groups.find(([{ z, part }]) => z === pixel.z && part === pixel.part);
      if (group) group.push(pixel);
      else groups.push([pixel]);
    }
    for (const own of groups) {
      const [{ z, part, trim }] = own;
      const key = `${z} ${part} ${trim}`;
      const { frames } = remembered(this.slices, key, () => ({ z, part, trim, frames: Object.create(null) }));
      frames[strip] ??= Array<number>(length).fill(-1);
      frames[strip][position] = this.celFor(own);
    }
  }

  /** Packs the pictures on shelves, the tallest first. */
  finish(file: string): { image: Image; slices: LayerSlice[]; cels: LayerCel[] } {
    const pictures = [...this.pictures.values()].flat().sort((a, b) => b.height - a.height);
    const { size, corners } = packOnShelves(pictures, ATLAS_WIDTH, GAP);
    checkImageSize(file, size.width, size.height);
    const image = createImage(size.width, size.height);
    const cornerOf = new Map(pictures.map((picture, index) => [picture, corners[index]]));
    for (const [picture, corner] of cornerOf) drawImage(image, picture, corner);
    const cels = [...this.placings.values()].map(({ picture, at }): LayerCel => {
      const { x, y } = cornerOf.get(picture) ?? at;
      return [x, y, picture.width, picture.height, at.x, at.y];
    });
    return { image, cels, slices: [...this.slices.values()].sort((a, b) => a.z - b.z) };
  }

  private celFor(pixels: readonly SlicePixel[]): number {
    const box = boxAround(pixels);
    const drawn = createImage(box.width, box.height);
    for (const { x, y, color } of pixels) drawn.pixels[(y - box.y) * box.width + x - box.x] = color;
    const hash = drawn.pixels.reduce(
      (mixed, color) => Math.imul(mixed ^ color ^ (mixed >>> 13), 0x01000193),
      box.width,
    );
    const alike = remembered(this.pictures, hash, () => []);
    const isSame = ({ width, pixels: other }: Image): boolean =>
      width === box.width &&
      other.length === drawn.pixels.length &&
      other.every((color, index) => color === drawn.pixels[index]);
    if (!alike.some(isSame)) alike.push(drawn);
    const position = alike.findIndex(isSame);
    const placing = { number: this.placings.size, picture: alike[position], at: box };
    return remembered(this.placings, `${box.x} ${box.y} ${hash} ${position}`, () => placing).number;
  }
}
