import { areEqual } from "../base/bytes.ts";
import { remembered } from "../base/remembered.ts";
import type { Image } from "./image.ts";

/** Keeps each picture once. One may come with others, such as its normal map, which must then match too. */
export class DistinctImages {
  readonly list: (readonly Image[])[] = [];
  private readonly byHash = new Map<number, number[]>();

  /** Returns its position in the list, which it joins only if it is new. */
  add(images: readonly Image[]): number {
    const [{ width, pixels }] = images;
    const hash = pixels.reduce(
      (mixed, color) => Math.imul(mixed ^ color ^ (mixed >>> 13), 0x01000193),
      width,
    );
    const alike = remembered(this.byHash, hash, () => []);
    const isSame = (image: Image, at: number): boolean =>
      image.width === images[at].width && areEqual(image.pixels, images[at].pixels);
    const known = alike.find((position) => this.list[position].every(isSame));
    if (known !== undefined) return known;
    alike.push(this.list.length);
    return this.list.push(images) - 1;
  }
}
