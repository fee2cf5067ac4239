import { flattenFrame } from "../../codecs/aseprite/flatten.ts";
import { encodePng } from "../../codecs/png.ts";
import { readSprite } from "../../node/import/source.ts";
import { writeNumbered } from "../../node/tasks/numbered.ts";
import type { WriteOptions } from "../../node/writing/outputs.ts";
import { nodeZlib } from "../../node/zlib.ts";
import { type DefineCommand, examples, forceOption } from "../command.ts";
import { count } from "../terminal.ts";

export const define: DefineCommand = (command, tell) => {
  command
    .description("flatten an .aseprite file to 0.png, 1.png, …")
    .argument("<file>", "an .aseprite or .ase file")
    .requiredOption("--out <dir>", "the folder to write the pictures in")
    .addOption(forceOption())
    .addHelpText("after", examples("frames hero.aseprite --out frames"))
    .action((file: string, { out, force }: WriteOptions & { out: string }) => {
      const sprite = readSprite(file);
      const pictures = sprite.frames.map((_, index) => encodePng(flattenFrame(sprite, index), nodeZlib));
      const { paths, warnings } = writeNumbered(out, pictures, { job: "frames", force, from: file });
      const frames = sprite.frames.map(({ ms }, index) => ({ file: paths[index], ms }));
      const { width, height, tags } = sprite;
      tell({
        json: { width, height, frames, tags, warnings },
        warnings,
        lines: [`Wrote ${count(frames.length, "frame")} of ${width}×${height} to ${out}`],
      });
    });
};
