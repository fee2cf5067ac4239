import { checkImageSize } from "../base/limits.ts";
import type { SpriteToWrite } from "../codecs/aseprite/write.ts";
import { tagsInOrder } from "../codecs/aseprite/write.ts";
import { BODY_LAYER, layerImages } from "../export/item-layers.ts";
import { createImage, drawImage, type Image } from "../pixels/image.ts";
import { frameImage } from "../skin/picture.ts";
import { baselineOf } from "./baseline.ts";
import { EXPORTED_LAYER, formatNote, frameLabel, requireRoomFor } from "./export-note.ts";
import { paintableRoles } from "./role-picker.ts";
import type { FrameRow, Subject } from "./slots.ts";

/** The frames side by side in the character's cell, a row for each strip. */
export function rowsToPicture({ character }: Subject, rows: readonly FrameRow[], scale: number): Image {
  const width = character.width * scale;
  const height = character.height * scale;
  const columns = Math.max(...rows.map(({ slots }) => slots.length));
  checkImageSize(character.name, columns * width, rows.length * height);
  const picture = createImage(columns * width, rows.length * height);
  for (const [row, { slots }] of rows.entries()) {
    for (const [column, { frame }] of slots.entries()) {
      drawImage(picture, frameImage(character, frame), { x: column * width, y: row * height }, scale);
    }
  }
  return picture;
}

/** The frames as an Aseprite document: a tag for each row, a layer for each item, and every role's colour. */
export function rowsToSprite(
  subject: Subject,
  rows: readonly FrameRow[],
  baseline = baselineOf(subject, rows),
): SpriteToWrite {
  const { outfit, character } = subject;
  const { width, height } = character;
  const roles = paintableRoles(subject);
  const note = formatNote(baseline);
  requireRoomFor(note, outfit.recipe.path);
  const layersOf = layerImages(outfit, character);
  return {
    width,
    height,
    palette: [...new Set([0, ...roles.map(({ color }) => color)])],
    layers: [
      { name: EXPORTED_LAYER, isTuckedAway: true, note },
      ...[BODY_LAYER, ...outfit.items].map((name) => ({ name })),
    ],
    frames: rows.flatMap(({ address, slots }) =>
      slots.map(({ frame, ms }, index) => ({
        ms,
        cels: [frameImage(character, frame), ...layersOf(frame)],
        note: frameLabel(address, index),
      })),
    ),
    tags: tagsInOrder(
      rows.map(({ address, slots }) => ({
        name: address,
        length: slots.length,
        loop: slots[0].animation.loop,
      })),
    ),
  };
}
