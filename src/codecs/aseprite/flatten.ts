import { createImage, type Image } from "../../pixels/image.ts";
import { blendPixel } from "./blend.ts";
import { BLEND_MODES, multiplyBytes } from "./blend-modes.ts";
import { type CelPicture, celPicture } from "./cel-picture.ts";
import type { AsepriteLayer, AsepriteSprite, SpriteFrame } from "./sprite.ts";

/** Chooses the layers to draw. A group that is not chosen hides its children. */
export type LayerFilter = (layer: AsepriteLayer) => boolean;

/** What Aseprite itself exports. */
export const isExported: LayerFilter = (layer) => layer.isVisible && !layer.isReference;

/** The layers and groups with a name, in either case. */
export function layersNamed(sprite: AsepriteSprite, name: string): AsepriteLayer[] {
  return sprite.layers.filter((layer) => layer.name.trim().toLowerCase() === name.toLowerCase());
}

/** One frame as a picture of the canvas's size. */
export function flattenFrame(
  sprite: AsepriteSprite,
  frameIndex: number,
  shows: LayerFilter = isExported,
): Image {
  return flattenGroup(sprite, sprite.frames[frameIndex], undefined, shows);
}

function flattenGroup(
  sprite: AsepriteSprite,
  frame: SpriteFrame,
  group: AsepriteLayer | undefined,
  shows: LayerFilter,
): Image {
  const canvas = createImage(sprite.width, sprite.height);
  for (const layer of drawingOrder(sprite, frame, group, shows)) {
    const cel = frame.cels.get(layer.index);
    if (layer.isGroup) {
      const { width, height, pixels } = flattenGroup(sprite, frame, layer, shows);
      const picture: CelPicture = { x: 0, y: 0, width, height, colorAt: (x, y) => pixels[y * width + x] };
      draw(canvas, picture, layer.opacity, layer, sprite);
    } else if (cel) {
      draw(
        canvas,
        celPicture(sprite, layer, cel, frame.palette),
        multiplyBytes(cel.opacity, layer.opacity),
        layer,
        sprite,
      );
    }
  }
  return canvas;
}

/** What is drawn straight onto a group's canvas, from the back. A cel's z-index moves it by that many layers. */
function drawingOrder(
  sprite: AsepriteSprite,
  frame: SpriteFrame,
  group: AsepriteLayer | undefined,
  shows: LayerFilter,
): AsepriteLayer[] {
  const isShown = (layer: AsepriteLayer | undefined): boolean =>
    !layer || (shows(layer) && isShown(layer.parent));
  const belongs = (layer: AsepriteLayer): boolean =>
    sprite.composesGroups ? layer.parent === group : !layer.isGroup;
  const zIndexOf = (layer: AsepriteLayer): number => frame.cels.get(layer.index)?.zIndex ?? 0;
  return sprite.layers
    .filter((layer) => belongs(layer) && isShown(layer))
    .sort((a, b) => a.index + zIndexOf(a) - (b.index + zIndexOf(b)) || zIndexOf(a) - zIndexOf(b));
}

function draw(
  canvas: Image,
  picture: CelPicture,
  opacity: number,
  layer: AsepriteLayer,
  sprite: AsepriteSprite,
): void {
  const mode = BLEND_MODES[layer.blendMode];
  const mix = mode.needsColor && sprite.bytesPerPixel === 2 ? undefined : mode.mix;
  const right = Math.min(canvas.width, picture.x + picture.width);
  const bottom = Math.min(canvas.height, picture.y + picture.height);
  for (let y = Math.max(0, picture.y); y < bottom; y++) {
    for (let x = Math.max(0, picture.x); x < right; x++) {
      const index = y * canvas.width + x;
      const color = picture.colorAt(x - picture.x, y - picture.y);
      canvas.pixels[index] = blendPixel(canvas.pixels[index], color, opacity, mix);
    }
  }
}
