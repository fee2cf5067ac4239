import { join } from "node:path";
import { InvalidArgumentError } from "commander";
import { isFile } from "../../node/files.ts";
import { readImage, writePng } from "../../node/images.ts";
import { type SnapOptions, snapPicture } from "../../pixels/snap/snap.ts";
import { type DefineCommand, examples } from "../command.ts";
import { count } from "../terminal.ts";

interface Options extends SnapOptions {
  readonly out: string;
}

const LARGEST_PITCH = 256;

export const define: DefineCommand = (command, tell) => {
  command
    .description("turn an off-grid picture into true pixels: 0.png, 1.png, … for its figures")
    .argument("<image>", "a PNG, JPEG or WebP")
    .requiredOption("--out <dir>", "the folder to write the figures in")
    .option("--pitch <pixels>", "the size of one cell in the picture; default: measured", cellSize)
    .addHelpText("after", examples("snap mockup.jpg --out views", "snap mockup.jpg --pitch 7.5 --out views"))
    .action(async (file: string, options: Options) => {
      const snapped = snapPicture(await readImage(file), file, options);
      const pathOf = (index: number): string => join(options.out, `${index}.png`);
      const figures = snapped.figures.map((figure, index) => {
        writePng(pathOf(index), figure);
        const colors = new Set(figure.pixels.filter((color) => color !== 0)).size;
        return { file: pathOf(index), width: figure.width, height: figure.height, colors };
      });
      const pitch = Number(snapped.pitch.toFixed(2));
      const warnings = [pathOf(figures.length)]
        .filter(isFile)
        .map((stale) => ({ file: stale, message: "was there already, and is not from this picture" }));
      tell({
        json: { pitch, figures, notes: snapped.notes, warnings },
        lines: [
          `Found ${count(figures.length, "figure")}, at ${count(pitch, "pixel")} a cell`,
          ...figures.map(
            (one) => `  ${one.file}  ${one.width}×${one.height}, ${count(one.colors, "colour")}`,
          ),
          ...snapped.notes.map((note) => `note: ${note}`),
        ],
        warnings,
      });
    });
};

function cellSize(text: string): number {
  const pitch = Number(text);
  if (pitch >= 1 && pitch <= LARGEST_PITCH) return pitch;
  throw new InvalidArgumentError(`Give a number from 1 to ${LARGEST_PITCH}, such as 7.5.`);
}
