import { InputError } from "../base/problem.ts";
import { flattenFrame, isExported } from "../codecs/aseprite/flatten.ts";
import type { AsepriteLayer, AsepriteSprite } from "../codecs/aseprite/sprite.ts";
import { BODY_LAYER } from "../export/item-layers.ts";
import type { Image } from "../pixels/image.ts";
import type { Baseline } from "./baseline.ts";
import { EXPORTED_LAYER, readNote } from "./export-note.ts";
import type { Incoming, IncomingFrame } from "./incoming.ts";
import { rowsAt, type Subject } from "./slots.ts";

/** What an Aseprite document says of its own export, if it still has the layer for that. */
export function baselineIn(sprite: AsepriteSprite, file: string): Baseline | undefined {
  const layer = sprite.layers.find(({ name }) => name === EXPORTED_LAYER);
  return layer && readNote(sprite.notes.get(layer.index), file);
}

/** Takes an Aseprite document's tagged frames, or, given an address, all of its frames. */
export function spriteToIncoming(
  subject: Subject,
  sprite: AsepriteSprite,
  file: string,
  baseline: Baseline,
  address?: string,
): Incoming {
  const fault = (message: string): InputError => new InputError({ file, message });
  const { width, height, roles, items, strips } = baseline;
  if (sprite.width !== width || sprite.height !== height) {
    throw fault(`the canvas is ${sprite.width}×${sprite.height}, but the cell is ${width}×${height}`);
  }
  const frameAt = frameReader(sprite, baseline, [BODY_LAYER, ...items, ...subject.outfit.items]);
  const tags =
    address === undefined ? sprite.tags : [{ name: address, from: 0, to: sprite.frames.length - 1 }];
  const rows = tags.map(({ name, from, to }) => {
    // A strip that was exported may be gone by now, which matters only if it was painted.
    const [row, ...others] = strips.some((strip) => strip.address === name)
      ? [{ address: name }]
      : rowsAt(subject, name, file);
    if (others.length > 0) throw fault(`\`${name}\` is several strips; name one, as in ${row.address}`);
    return {
      address: row.address,
      exported: strips.find((strip) => strip.address === row.address),
      frames: Array.from({ length: to - from + 1 }, (_, at) => frameAt(from + at)),
    };
  });
  const untagged = sprite.frames.findIndex(
    (_, number) => !tags.some(({ from, to }) => from <= number && number <= to),
  );
  if (untagged >= 0)
    throw fault(`frame ${untagged + 1} has no tag, so it has nowhere to go; stretch a tag over it`);
  const twice = rows.find((row, at) => rows.findIndex((other) => other.address === row.address) < at);
  if (twice) throw fault(`two tags are for ${twice.address}; keep one of them`);
  return { file, rows, roles, items };
}

/** @param ours the layers that were exported. Hiding one of them, to see under it, does not erase it. */
function frameReader(
  sprite: AsepriteSprite,
  { pivot }: Baseline,
  ours: readonly string[],
): (number: number) => IncomingFrame {
  const exportedLayer = sprite.layers.find(({ name }) => name === EXPORTED_LAYER);
  const shows = (layer: AsepriteLayer): boolean =>
    layer !== exportedLayer && (ours.includes(layer.name) || isExported(layer));
  const topDown = sprite.layers.filter((layer) => !layer.isGroup && shows(layer)).toReversed();
  return (number) => {
    const { ms, cels } = sprite.frames[number];
    const alone = (only: AsepriteLayer): Image =>
      flattenFrame(sprite, number, (layer) => layer === only || layer.isGroup);
    const hidden = exportedLayer && cels.get(exportedLayer.index);
    let layers: Image[] | undefined;
    return {
      ...flattenFrame(sprite, number, shows),
      pivot,
      ms,
      exported: hidden && alone(exportedLayer),
      label: hidden?.note,
      layerAt: (index) => {
        layers ??= topDown.map(alone);
        return topDown[layers.findIndex(({ pixels }) => pixels[index] !== 0)]?.name;
      },
    };
  };
}
