import type { Problem } from "../base/problem.ts";
import { flattenFrame } from "../codecs/aseprite/flatten.ts";
import { isAseprite, parseAseprite } from "../codecs/aseprite/parse.ts";
import type { AsepriteSprite } from "../codecs/aseprite/sprite.ts";
import { encodeAseprite } from "../codecs/aseprite/write.ts";
import { encodePng } from "../codecs/png.ts";
import { createImage, type Image } from "../pixels/image.ts";
import type { Host } from "./host/host.ts";
import { isAsepriteName } from "./picture-names.ts";
import { writeOutput } from "./writing/outputs.ts";

/** A picture, or the first frame of an Aseprite file. */
export async function readDrawing(host: Host, path: string): Promise<Image> {
  const bytes = host.readBytes(path);
  return isAseprite(bytes) ? flattenFrame(parseAseprite(path, bytes, host.zlib), 0) : host.readImage(path);
}

/** Writes a picture to draw over. An Aseprite file gets an empty layer above it. */
export function writeForDrawing(host: Host, path: string, picture: Image, force = false): Problem[] {
  const { width, height } = picture;
  const frames = [{ ms: 100, cels: [picture, createImage(width, height)] }];
  const sprite = {
    width,
    height,
    layers: [{ name: "figure" }, { name: "item" }],
    frames,
    tags: [],
    palette: [...new Set(picture.pixels)],
  };
  const bytes = isAsepriteName(path) ? encodeAseprite(sprite, host.zlib) : encodePng(picture, host.zlib);
  return writeOutput(host, path, bytes, { force });
}

export function readSprite(host: Host, path: string): AsepriteSprite {
  return parseAseprite(path, host.readBytes(path), host.zlib);
}
