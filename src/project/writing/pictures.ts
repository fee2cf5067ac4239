import type { Problem } from "../../base/problem.ts";
import { encodePng } from "../../codecs/png.ts";
import type { OutputFile } from "../../export/job.ts";
import type { Image, IndexedImage } from "../../pixels/image.ts";
import type { Host } from "../host/host.ts";
import { writeOutput } from "./outputs.ts";

export function pngFile(host: Host, name: string, picture: Image | IndexedImage): OutputFile {
  return { name, content: encodePng(picture, host.zlib) };
}

/** Writes a picture as an output, and returns a warning for any backup that was kept. */
export function writePicture(
  host: Host,
  path: string,
  picture: Image | IndexedImage,
  options: Parameters<typeof writeOutput>[3],
): Problem[] {
  return writeOutput(host, path, encodePng(picture, host.zlib), options);
}
