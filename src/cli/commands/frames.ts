import { join } from "node:path";
import { flattenFrame } from "../../codecs/aseprite/flatten.ts";
import { writePng } from "../../node/images.ts";
import { readSprite } from "../../node/import/source.ts";
import { type DefineCommand, examples } from "../command.ts";
import { count } from "../terminal.ts";

export const define: DefineCommand = (command, tell) => {
  command
    .description("flatten an .aseprite file to 0.png, 1.png, …")
    .argument("<file>", "an .aseprite or .ase file")
    .requiredOption("--out <dir>", "the folder to write the pictures in")
    .addHelpText("after", examples("frames hero.aseprite --out frames"))
    .action((file: string, { out }: { out: string }) => {
      const sprite = readSprite(file);
      const frames = sprite.frames.map(({ ms }, index) => {
        const path = join(out, `${index}.png`);
        writePng(path, flattenFrame(sprite, index));
        return { file: path, ms };
      });
      const { width, height, tags } = sprite;
      tell({
        json: { width, height, frames, tags },
        lines: [`Wrote ${count(frames.length, "frame")} of ${width}×${height} to ${out}`],
      });
    });
};
