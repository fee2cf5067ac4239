import { flattenFrame } from "../../codecs/aseprite/flatten.ts";
import { encodePng } from "../../codecs/png.ts";
import { readSprite } from "../drawings.ts";
import { writeNumbered } from "./numbered.ts";
import { argument, needed, text } from "./option.ts";
import { count } from "./outcome.ts";
import { force } from "./shared-options.ts";
import { defineTask } from "./task.ts";

export const framesTask = defineTask({
  about: "flatten an .aseprite file to 0.png, 1.png, …",
  options: {
    file: argument(text("file", "an .aseprite or .ase file")),
    out: needed(text("dir", "the folder to write the pictures in")),
    force,
  },
  examples: ["frames hero.aseprite --out frames"],
  run(host, { file, out, force }) {
    const sprite = readSprite(host, file);
    const pictures = sprite.frames.map((_, index) => encodePng(flattenFrame(sprite, index), host.zlib));
    const { paths, warnings } = writeNumbered(host, out, pictures, { job: "frames", force, from: file });
    const frames = sprite.frames.map(({ ms }, index) => ({ file: paths[index], ms }));
    const { width, height, tags } = sprite;
    return {
      json: { width, height, frames, tags, warnings },
      lines: [`Wrote ${count(frames.length, "frame")} of ${width}×${height} to ${out}`],
      warnings,
    };
  },
});
