import { pointIn } from "../pixels/geometry.ts";
import { createImage, type Image } from "../pixels/image.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import type { Outfit } from "../skin/compile.ts";

export const BODY_LAYER = "body";

/**
 * Returns a frame as one picture for the body and one for each worn item, each holding the pixels of its
 * own that show. Stacked in any order, they give the flat frame.
 */
export function layerImages({ items }: Outfit, character: Character): (frame: DressedFrame) => Image[] {
  const { width, height, offset, materials, painters } = character;
  const layerOf = painters.map(({ item }) => (item === undefined ? 0 : items.indexOf(item) + 1));
  return (frame) => {
    const layers = Array.from({ length: items.length + 1 }, () => createImage(width, height));
    for (const [index, material] of frame.material.entries()) {
      const { x, y } = pointIn(frame, index);
      layers[layerOf[frame.painter[index]]].pixels[(y + offset.y) * width + x + offset.x] =
        materials[material].color;
    }
    return layers;
  };
}
