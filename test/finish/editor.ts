import { readFileSync, writeFileSync } from "node:fs";
import { flattenFrame } from "../../src/codecs/aseprite/flatten.ts";
import { parseAseprite } from "../../src/codecs/aseprite/parse.ts";
import { encodeAseprite } from "../../src/codecs/aseprite/write.ts";
import { rowsAt } from "../../src/finish/slots.ts";
import { nodeZlib, readImage, writePng } from "../../src/hosts/node/index.ts";
import { frameImage } from "../../src/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { createImage, cropImage, drawImage } from "../../src/pixels/image.ts";

export const [GOLD, SKIN, COAT, NEON] = ["#e8b84a", "#e8b48c", "#3f4d78", "#3ff0ff"];

const copyOf = (image) => ({ ...image, pixels: image.pixels.slice() });
const setPixel = (image, x, y, hex) =>
  image.pixels.fill(hex ? hexToRgba(hex) : 0, y * image.width + x, y * image.width + x + 1);

/** What any editor can do to a strip's frames, each of which is a list of layers. */
function timeline(frames, save) {
  const document = {
    frames,
    save,
    /** Paints on the topmost layer, or on the one given. A null erases. */
    dab(frame, x, y, hex, layer = -1) {
      setPixel(frames[frame].cels.at(layer), x, y, hex);
      return document;
    },
    duplicate(frame, to = frame + 1) {
      frames.splice(to, 0, { ...frames[frame], cels: frames[frame].cels.map(copyOf) });
      return document;
    },
    remove(frame) {
      frames.splice(frame, 1);
      return document;
    },
    move(frame, to) {
      frames.splice(to, 0, ...frames.splice(frame, 1));
      return document;
    },
    retime(frame, ms) {
      frames[frame].ms = ms;
      return document;
    },
  };
  return document;
}

/** Opens the first tag of an .aseprite file. As in Aseprite, a duplicate has every layer's cel, hidden or not. */
export function openSprite(file, { keepsCelNotes = true } = {}) {
  const sprite = parseAseprite(file, readFileSync(file), nodeZlib);
  const all = sprite.frames.map(({ ms, cels }, number) => ({
    ms,
    note: keepsCelNotes ? cels.get(0)?.note : undefined,
    cels: sprite.layers.map((only) => flattenFrame(sprite, number, (layer) => layer === only)),
  }));
  const [first, ...others] = sprite.tags;
  const frames = all.splice(0, first.to + 1);
  const layers = sprite.layers.map(({ name, isVisible, index }) => ({
    name,
    isTuckedAway: !isVisible,
    note: sprite.notes.get(index),
  }));
  const document = timeline(frames, (to = file) => {
    const grown = frames.length - first.to - 1;
    const tags = [
      { ...first, to: frames.length - 1 },
      ...others.map((tag) => ({ ...tag, from: tag.from + grown, to: tag.to + grown })),
    ];
    writeFileSync(
      to,
      encodeAseprite({ ...sprite, layers, tags, frames: [...frames, ...all], palette: [0] }, nodeZlib),
    );
    return to;
  });
  return Object.assign(document, { layers, later: all });
}

/** Opens a PNG of a frame or a strip. Saving keeps nothing but its pixels. */
export async function openPicture(file, width = 14) {
  const picture = await readImage(file);
  const { height } = picture;
  const frames = Array.from({ length: picture.width / width }, (_, at) => ({
    cels: [cropImage(picture, { x: at * width, y: 0, width, height })],
  }));
  return timeline(frames, (to = file, scale = 1) => {
    const strip = createImage(frames.length * width * scale, height * scale);
    for (const [at, { cels }] of frames.entries())
      drawImage(strip, cels[0], { x: at * width * scale, y: 0 }, scale);
    writePng(to, strip);
    return to;
  });
}

/** A strip as it plays: each frame's duration and pixels. */
export function played(subject, address) {
  const [{ slots }] = rowsAt(subject, address, "");
  return slots.map(({ ms, frame }) => ({ ms, pixels: frameImage(subject.character, frame).pixels.join() }));
}
