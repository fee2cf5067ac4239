import { InvalidArgumentError } from "commander";
import { type SnapRequest, snapTask } from "../../node/tasks/snap.ts";
import { type DefineCommand, examples, forceOption } from "../command.ts";

const LARGEST_PITCH = 256;

export const define: DefineCommand = (command, tell) => {
  command
    .description("turn an off-grid picture into true pixels: 0.png, 1.png, … for its figures")
    .argument("<image>", "a PNG, JPEG or WebP")
    .requiredOption("--out <dir>", "the folder to write the figures in")
    .option("--pitch <pixels>", "the size of one cell in the picture; default: measured", cellSize)
    .addOption(forceOption())
    .addHelpText("after", examples("snap mockup.jpg --out views", "snap mockup.jpg --pitch 7.5 --out views"))
    .action(async (file: string, options: SnapRequest) => tell(await snapTask(file, options)));
};

function cellSize(text: string): number {
  const pitch = Number(text);
  if (pitch >= 1 && pitch <= LARGEST_PITCH) return pitch;
  throw new InvalidArgumentError(`Give a number from 1 to ${LARGEST_PITCH}, such as 7.5.`);
}
