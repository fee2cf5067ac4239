import { flattenFrame } from "../../codecs/aseprite/flatten.ts";
import { isAseprite, parseAseprite } from "../../codecs/aseprite/parse.ts";
import { encodeAseprite } from "../../codecs/aseprite/write.ts";
import { encodePng } from "../../codecs/png.ts";
import type { Problem } from "../../input/problem.ts";
import { createImage, type Image } from "../../pixels/image.ts";
import { readBytes } from "../files.ts";
import { readImage } from "../images.ts";
import { writeOutput } from "../writing/outputs.ts";
import { nodeZlib } from "../zlib.ts";

export function isAsepriteName(path: string): boolean {
  return /\.ase(?:prite)?$/i.test(path);
}

/** A picture, or the first frame of an Aseprite file. */
export async function readDrawing(path: string): Promise<Image> {
  const bytes = readBytes(path);
  return isAseprite(bytes) ? flattenFrame(parseAseprite(path, bytes, nodeZlib), 0) : readImage(path);
}

/** Writes a picture to draw over. An Aseprite file gets an empty layer above it. */
export function writeForDrawing(path: string, picture: Image, force = false): Problem[] {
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
  const bytes = isAsepriteName(path) ? encodeAseprite(sprite, nodeZlib) : encodePng(picture, nodeZlib);
  return writeOutput(path, bytes, { force });
}
