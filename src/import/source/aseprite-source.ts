import { checkImageSize } from "../../base/limits.ts";
import { InputError } from "../../base/problem.ts";
import { flattenFrame, isExported, type LayerFilter, layersNamed } from "../../codecs/aseprite/flatten.ts";
import type { AsepriteLayer, AsepriteSprite } from "../../codecs/aseprite/sprite.ts";
import { createImage, drawImage, type Image } from "../../pixels/image.ts";
import type { KeySheet } from "../keys/key-sheet.ts";
import { animationsOfTags } from "../tags/tag-animations.ts";
import { withoutBackdrop } from "./backdrop.ts";
import {
  cellOf,
  checkFrameLimits,
  gaplessGrid,
  type ImportSource,
  isDrawn,
  type SourceSheet,
} from "./source.ts";

/** The layer on which an artist paints key frames. It is no part of the drawing. */
const KEY_LAYER = "labels";
const MOST_TAGS = 1_000;

/** A sprite's frames in one row, left to right. */
export function spriteToSheet(sprite: AsepriteSprite, file: string): Image {
  const keyLayers = layersNamed(sprite, KEY_LAYER);
  return flattenFrames(sprite, file, (layer) => isExported(layer) && !keyLayers.includes(layer));
}

/** What is painted on the sprite's `labels` layer or group, hidden or not, in the same layout. */
export function keysOfSprite(sprite: AsepriteSprite, file: string): KeySheet | undefined {
  const keyLayers = layersNamed(sprite, KEY_LAYER);
  if (keyLayers.length === 0) return undefined;
  const holdsKeys = (layer: AsepriteLayer | undefined): boolean =>
    layer !== undefined && (keyLayers.includes(layer) || holdsKeys(layer.parent));
  const picture = flattenFrames(sprite, file, (layer) => layer.isGroup || holdsKeys(layer));
  return { file: `${file} (layer ${KEY_LAYER})`, picture };
}

function flattenFrames(sprite: AsepriteSprite, file: string, shows: LayerFilter): Image {
  const { width, height, frames } = sprite;
  checkImageSize(file, width * frames.length, height);
  const sheet = createImage(width * frames.length, height);
  for (const index of frames.keys())
    drawImage(sheet, flattenFrame(sprite, index, shows), { x: index * width, y: 0 });
  return sheet;
}

/** A sprite sorted into animations by its own tags. */
export function sourceOfSprite(sprite: AsepriteSprite, file: string): ImportSource {
  const grid = gaplessGrid(sprite.width, sprite.height);
  checkFrameLimits(file, grid.cell, sprite.frames.length);
  if (sprite.tags.length > MOST_TAGS) {
    throw new InputError({ file, message: `${sprite.tags.length} tags are past the limit of ${MOST_TAGS}` });
  }
  const decisions: string[] = [];
  const sheet: SourceSheet = {
    file,
    grid,
    picture: withoutBackdrop(file, spriteToSheet(sprite, file), decisions),
  };
  if (!isDrawn(sheet.picture)) {
    throw new InputError({
      file,
      message: "nothing is drawn on its visible layers; show the figure's layers",
    });
  }
  const timeline = {
    frames: sprite.frames.map((_, index) => cellOf(sheet, index)),
    durations: sprite.frames.map(({ ms }) => ms),
    tags: sprite.tags,
  };
  return { ...sheet, animations: animationsOfTags(timeline, decisions), decisions };
}
