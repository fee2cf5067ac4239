import { LIMITS } from "../../base/limits.ts";
import { InputError } from "../../base/problem.ts";
import { celPicture } from "./cel-picture.ts";
import type { AsepriteLayer, AsepriteSprite } from "./sprite.ts";

const MOST_DRAWN_PIXELS = 1_000_000_000;
/** What finding a layer's place in a frame costs, in pixels drawn. */
const COST_OF_A_LAYER = 4;

/** Linked cels, tiles and groups take a few bytes each, so a small file could take hours to flatten. */
export function checkDrawingCost(file: string, sprite: AsepriteSprite): void {
  const { width, height, layers, frames } = sprite;
  const groups = sprite.composesGroups ? layers.filter(({ isGroup }) => isGroup) : [];
  const refuse = (fault: string): InputError =>
    new InputError({ file, message: `${fault}; flatten its layers, or split the file` });

  const canvases = 1 + Math.max(0, ...groups.map(depthOf));
  if (canvases * width * height * 4 > LIMITS.inflatedBytes)
    throw refuse(
      `its nested groups are past the limit of ${LIMITS.inflatedBytes / 1024 / 1024} MB of pixels`,
    );

  const sorting = layers.reduce((sum, layer) => sum + depthOf(layer) + groups.length, 0) * COST_OF_A_LAYER;
  let drawn = frames.length * (sorting + groups.length * width * height);
  for (const { cels, palette } of frames) {
    for (const [index, cel] of cels) {
      const picture = celPicture(sprite, layers[index], cel, palette);
      drawn += Math.min(width, picture.width) * Math.min(height, picture.height);
    }
  }
  if (drawn > MOST_DRAWN_PIXELS)
    throw refuse(`its layers and frames are past the limit of ${MOST_DRAWN_PIXELS / 1e6} megapixels to draw`);
}

function depthOf({ parent }: AsepriteLayer): number {
  return parent ? 1 + depthOf(parent) : 1;
}
