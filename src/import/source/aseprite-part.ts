import { checkImageSize } from "../../base/limits.ts";
import { InputError } from "../../base/problem.ts";
import { flattenFrame, isExported, type LayerFilter, layersNamed } from "../../codecs/aseprite/flatten.ts";
import type { AsepriteLayer, AsepriteSprite } from "../../codecs/aseprite/sprite.ts";
import type { Image } from "../../pixels/image.ts";
import type { KeySheet } from "../keys/key-sheet.ts";
import { type Part, stacked } from "./part.ts";
import { isDrawn } from "./source.ts";

/** The layer on which an artist paints key frames. It is no part of the drawing. */
const KEY_LAYER = "labels";

export function partOfSprite(sprite: AsepriteSprite, file: string, name: string): Part {
  const keyLayers = layersNamed(sprite, KEY_LAYER);
  const frames = flattenFrames(sprite, file, (layer) => isExported(layer) && !keyLayers.includes(layer));
  if (!frames.some(isDrawn))
    throw new InputError({
      file,
      message: "nothing is drawn on its visible layers; show the figure's layers",
    });
  const {
    tags,
    pixelRatio: [wide, high],
  } = sprite;
  const stretched = `Aseprite shows its pixels ${wide}:${high}, but here they are square, so stretch the sheets by as much in the game`;
  return {
    file,
    name,
    kind: frames.length === 1 && tags.length === 0 ? "picture" : "animation",
    frames,
    durations: sprite.frames.map(({ ms }) => ms),
    tags,
    notes: wide === high ? [] : [stretched],
  };
}

/** What is painted on the sprite's `labels` layer or group, hidden or not, with the frames in one row. */
export function keysOfSprite(sprite: AsepriteSprite, file: string): KeySheet | undefined {
  const keyLayers = layersNamed(sprite, KEY_LAYER);
  if (keyLayers.length === 0) return undefined;
  const holdsKeys = (layer: AsepriteLayer | undefined): boolean =>
    layer !== undefined && (keyLayers.includes(layer) || holdsKeys(layer.parent));
  const picture = stacked(file, [flattenFrames(sprite, file, (layer) => layer.isGroup || holdsKeys(layer))]);
  return { file: `${file} (layer ${KEY_LAYER})`, picture };
}

function flattenFrames(sprite: AsepriteSprite, file: string, shows: LayerFilter): Image[] {
  checkImageSize(file, sprite.width * sprite.frames.length, sprite.height);
  return sprite.frames.map((_, index) => flattenFrame(sprite, index, shows));
}
