import { join } from "node:path";
import { type Command, Option } from "commander";
import { isFile, readText } from "../../node/files.ts";
import { readAtRevision, readCommitted } from "../../node/finish/revision.ts";
import type { EarlierFrames } from "../../node/props-rebase.ts";
import {
  type PropsBuildRequest,
  type PropsShowRequest,
  propsBuildTask,
  propsDraftTask,
  propsRebaseTask,
  propsShowTask,
} from "../../node/tasks/props.ts";
import { type DefineCommand, examples, forceOption, type Tell, wholeNumber } from "../command.ts";
import { withProjectOptions } from "../recipe-options.ts";

const FOLDER = "a folder holding props.toml, or `rooftop` for the bundled set";
const EXAMPLES = {
  build: "props build rooftop --out atlas",
  show: "props show rooftop fire_barrel --scale 8",
  draft: "props draft my-props lamp concept.png",
  rebase: "props rebase my-props lamp",
};

export const define: DefineCommand = (command, tell) => {
  command
    .description("pack, show and draw props and tiles")
    .addHelpText("after", examples(...Object.values(EXAMPLES)));
  for (const [name, defineOne] of Object.entries({
    build: defineBuild,
    show: defineShow,
    draft: defineDraft,
    rebase: defineRebase,
  })) {
    const subcommand = command.command(name).argument("<folder>", FOLDER);
    defineOne(subcommand.addHelpText("after", examples(EXAMPLES[name as keyof typeof EXAMPLES])), tell);
  }
};

function defineBuild(command: Command, tell: Tell): void {
  withProjectOptions(command)
    .description("pack a set into an atlas, with emissive and normal layers")
    .option("--out <folder>", "where the atlas goes", join("out", "props"))
    .addOption(new Option("--format <name>", "more files to write").choices(["tiled"]))
    .addOption(new Option("--scene <file>", "the scene to write as a Tiled map").implies({ format: "tiled" }))
    .option("--prune", "delete the files that an earlier build made and this one does not")
    .addOption(forceOption())
    .action(async (folder: string, options: PropsBuildRequest) =>
      tell(await propsBuildTask(folder, options)),
    );
}

function defineShow(command: Command, tell: Tell): void {
  withProjectOptions(command)
    .description("draw props enlarged beside a character, or tiles in a random mix")
    .argument("[names...]", "only these; `floor_*` matches by the start of the name")
    .option("--tiles", "lay the tiles in a random mix")
    .option("--seed <n>", "another mix", wholeNumber(0, 1_000_000_000), 1)
    .option("--beside <recipe>", "the character shown for size", "courier")
    .option("--scale <n>", "how many times to enlarge it", wholeNumber(1, 32), 4)
    .option("--out <path>", "a .png or a folder", join("out", "props"))
    .addOption(forceOption())
    .action(async (folder: string, names: string[], options: PropsShowRequest) =>
      tell(await propsShowTask(folder, names, options)),
    );
}

function defineDraft(command: Command, tell: Tell): void {
  command
    .description("turn a concept picture into a first draft, at the manifest's size and in the palette")
    .argument("<name>", "a prop or tile that props.toml lists")
    .argument("<picture>", "on a plain or transparent background")
    .option("--force", "replace the drawing if there is one, and keep a backup of it")
    .action(async (folder: string, name: string, picture: string, options: { force?: boolean }) =>
      tell(await propsDraftTask(folder, name, picture, options)),
    );
}

function defineRebase(command: Command, tell: Tell): void {
  command
    .description("carry a redrawn first frame into a prop's other frames")
    .argument("<name>", "an animated prop")
    .option(
      "--from <file-or-revision>",
      "the first frame as it was: a copy of its file, or a git revision (default: the last rebase's, or HEAD)",
    )
    .action((folder: string, name: string, { from }: { from?: string }) => {
      const earlier: EarlierFrames =
        from === undefined
          ? { committed: readCommitted }
          : { given: (path) => (isFile(from) ? readText(from) : readAtRevision(path, from)) };
      tell(propsRebaseTask(folder, name, earlier));
    });
}
