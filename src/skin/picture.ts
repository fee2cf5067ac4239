import { createImage, type Image } from "../pixels/image.ts";
import type { Character, DressedFrame } from "./character.ts";

/** Indexed by material. */
export function paletteOf({ materials }: Character): Uint32Array {
  return Uint32Array.from(materials, ({ color }) => color);
}

/** One frame in colour, in the character's whole cell. */
export function frameImage(character: Character, frame: DressedFrame): Image {
  const { offset, materials } = character;
  const image = createImage(character.width, character.height);
  for (let y = 0; y < frame.height; y++) {
    const rowStart = (offset.y + frame.y + y) * image.width + offset.x + frame.x;
    for (let x = 0; x < frame.width; x++)
      image.pixels[rowStart + x] = materials[frame.material[y * frame.width + x]].color;
  }
  return image;
}
