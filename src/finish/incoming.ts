import { flattenFrame, isExported } from "../codecs/aseprite/flatten.ts";
import type { Layer, Sprite } from "../codecs/aseprite/sprite.ts";
import { BODY_LAYER } from "../export/item-layers.ts";
import { InputError } from "../input/problem.ts";
import { refuseNewer } from "../input/version.ts";
import { voteByArea, withoutFlatGround } from "../pixels/area-vote.ts";
import type { Point } from "../pixels/geometry.ts";
import type { Image } from "../pixels/image.ts";
import { EXPORTED_LAYER, type ExportNote, exportNoteSchema } from "./export.ts";
import { type Row, rowsAt, type Subject } from "./slots.ts";

/** One frame as the artist saved it, at its true size. */
export interface IncomingFrame extends Image {
  /** Where the foot pivot lies in it. */
  readonly pivot: Point;
  /** For each pixel, how unsure its colour is. Absent for a file that is exact. */
  readonly spread?: Uint8Array;
  /** The frame as it was exported, if the file kept that. */
  readonly exported?: Image;
  readonly ms?: number;
  /** The name of the topmost layer with a pixel at a position. */
  layerAt?(index: number): string | undefined;
}

/** A file's frames, and where they go. */
export interface Incoming {
  readonly file: string;
  readonly rows: readonly { readonly row: Row; readonly frames: readonly IncomingFrame[] }[];
  /** Role → its colour when the file was exported. */
  readonly roles?: ExportNote["roles"];
}

/** In pixels of the cell: how far a picture's shape may be off and still be an enlargement of the cell. */
const SHAPE_SLACK = 0.6;

/** Cuts a picture, at any scale, into the frames at an address. One strip may have more or fewer frames than now. */
export function pictureToIncoming(
  subject: Subject,
  picture: Image,
  file: string,
  address: string,
  force: boolean,
): Incoming {
  const { width, height, pivot } = subject.character;
  const rows = rowsAt(subject, address, file);
  const scale = picture.height / (rows.length * height);
  const across = picture.width / (scale * width);
  const expected = Math.max(...rows.map(({ slots }) => slots.length));
  const isStrip = rows.length === 1 && address.split("/").length === 2;
  const columns = isStrip ? Math.max(1, Math.round(across)) : expected;

  const isOneCell = Math.abs((picture.width / picture.height) * height - width) <= SHAPE_SLACK;
  if (isOneCell && expected > 1 && !(force && isStrip)) {
    const example = `${rows[0].slots[0].address.replaceAll("/", "--")}.png`;
    throw new InputError({
      file,
      message: `this is a single still, but ${address} has ${expected} frames a strip; name it for one frame, as in ${example}`,
    });
  }
  if (!force && (scale < 1 || Math.abs(across - columns) * width > SHAPE_SLACK * columns)) {
    const size = `${expected * width}×${rows.length * height}`;
    throw new InputError({
      file,
      message: `the canvas is ${picture.width}×${picture.height}, but ${address} is ${size}, or that enlarged; export it again`,
    });
  }

  const figures = withoutFlatGround(picture);
  const cellAt = (column: number, row: number): IncomingFrame => {
    const size = { width: picture.width / columns, height: picture.height / rows.length };
    return {
      ...voteByArea(figures, { ...size, x: column * size.width, y: row * size.height }, { width, height }),
      pivot,
    };
  };
  const countOf = (row: Row): number => (isStrip ? columns : row.slots.length);
  return {
    file,
    rows: rows.map((row, y) => ({
      row,
      frames: Array.from({ length: countOf(row) }, (_, x) => cellAt(x, y)),
    })),
  };
}

/** Takes an Aseprite document's tagged frames, or, given an address, all of its frames. */
export function spriteToIncoming(subject: Subject, sprite: Sprite, file: string, address?: string): Incoming {
  const { character, outfit } = subject;
  const exportedLayer = sprite.layers.find(({ name }) => name === EXPORTED_LAYER);
  const note = exportedLayer && noteOf(sprite, exportedLayer, file);
  const [width, height] = note?.cell ?? [character.width, character.height];
  if (sprite.width !== width || sprite.height !== height) {
    throw new InputError({
      file,
      message: `the canvas is ${sprite.width}×${sprite.height}, but the cell is ${width}×${height}`,
    });
  }
  const pivot = note ? { x: note.pivot[0], y: note.pivot[1] } : character.pivot;
  // Hiding one of the exported layers, to see under it, does not erase it.
  const isOurs = ({ name }: Layer): boolean => name === BODY_LAYER || outfit.items.includes(name);
  const shows = (layer: Layer): boolean => layer !== exportedLayer && (isOurs(layer) || isExported(layer));
  const topDown = sprite.layers.filter((layer) => !layer.isGroup && shows(layer)).toReversed();

  const frameAt = (number: number): IncomingFrame => {
    const alone = (only: Layer): Image =>
      flattenFrame(sprite, number, (layer) => layer === only || layer.isGroup);
    let layers: Image[] | undefined;
    return {
      ...flattenFrame(sprite, number, shows),
      pivot,
      exported:
        exportedLayer && sprite.frames[number].cels.has(exportedLayer.index)
          ? alone(exportedLayer)
          : undefined,
      ms: sprite.frames[number].ms,
      layerAt: (index) => {
        layers ??= topDown.map(alone);
        return topDown[layers.findIndex(({ pixels }) => pixels[index] !== 0)]?.name;
      },
    };
  };
  const tags =
    address === undefined ? sprite.tags : [{ name: address, from: 0, to: sprite.frames.length - 1 }];
  const rows = tags.map(({ name, from, to }) => {
    const [row, ...others] = rowsAt(subject, name, file);
    if (others.length > 0)
      throw new InputError({
        file,
        message: `\`${name}\` is several strips; name one, as in ${row.address}`,
      });
    return { row, frames: Array.from({ length: to - from + 1 }, (_, at) => frameAt(from + at)) };
  });
  const untagged = sprite.frames.findIndex(
    (_, number) => !tags.some(({ from, to }) => from <= number && number <= to),
  );
  if (untagged >= 0)
    throw new InputError({
      file,
      message: `frame ${untagged + 1} has no tag, so it has nowhere to go; stretch a tag over it`,
    });
  return { file, rows, roles: note?.roles };
}

function noteOf(sprite: Sprite, layer: Layer, file: string): ExportNote {
  try {
    const written = JSON.parse(sprite.notes.get(layer.index) ?? "");
    refuseNewer("exported frames", written.version, 1, { file });
    return exportNoteSchema.parse(written);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError({
      file,
      message: `the user data of the layer \`${layer.name}\` was changed; delete the layer, or export again`,
    });
  }
}
