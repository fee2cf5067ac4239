import * as z from "zod";
import type { SpriteToWrite } from "../codecs/aseprite/write.ts";
import { BODY_LAYER, layerImages } from "../export/item-layers.ts";
import { checkImageSize, LIMITS } from "../input/limits.ts";
import { rgbaToHex } from "../pixels/color.ts";
import { createImage, drawImage, type Image } from "../pixels/image.ts";
import { frameImage } from "../skin/picture.ts";
import { paintableRoles } from "./role-picker.ts";
import type { Row, Subject } from "./slots.ts";

/** The hidden layer that holds each frame as it was exported, so that only the artist's changes come back. */
export const EXPORTED_LAYER = "as exported (keep this layer)";

const pixels = z
  .int()
  .min(-8 * LIMITS.cellSide)
  .max(8 * LIMITS.cellSide);

/** That layer's user data: what the file's pixels meant when it was written. */
export const exportNoteSchema = z.object({
  version: z.literal(1).default(1),
  cell: z.tuple([pixels, pixels]),
  pivot: z.tuple([pixels, pixels]),
  roles: z.record(z.string(), z.string()),
});

export type ExportNote = z.output<typeof exportNoteSchema>;

/** The frames side by side in the character's cell, a row for each strip. */
export function rowsToPicture({ character }: Subject, rows: readonly Row[], scale: number): Image {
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
export function rowsToSprite(subject: Subject, rows: readonly Row[]): SpriteToWrite {
  const { outfit, character } = subject;
  const { width, height, pivot } = character;
  const roles = paintableRoles(subject);
  const note: ExportNote = {
    version: 1,
    cell: [width, height],
    pivot: [pivot.x, pivot.y],
    roles: Object.fromEntries(roles.map(({ name, color }) => [name, rgbaToHex(color)])),
  };
  const layersOf = layerImages(outfit, character);
  let count = 0;
  return {
    width,
    height,
    palette: [...new Set([0, ...roles.map(({ color }) => color)])],
    layers: [
      { name: EXPORTED_LAYER, isTuckedAway: true, note: JSON.stringify(note) },
      ...[BODY_LAYER, ...outfit.items].map((name) => ({ name })),
    ],
    frames: rows.flatMap(({ slots }) =>
      slots.map(({ frame, ms }) => ({ ms, cels: [frameImage(character, frame), ...layersOf(frame)] })),
    ),
    tags: rows.map(({ address, slots }) => {
      const from = count;
      count += slots.length;
      return {
        name: address,
        from,
        to: count - 1,
        direction: "forward",
        repeat: slots[0].animation.loop ? 0 : 1,
      };
    }),
  };
}
