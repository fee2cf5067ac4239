import { join } from "node:path";
import { type Command, Option } from "commander";
import { standingFigure } from "../../export/line-up.ts";
import { emptyReport, InputError, inFileOrder, throwIfAny } from "../../input/problem.ts";
import { unknownName } from "../../input/suggest.ts";
import { readDrawing } from "../../node/drawings.ts";
import { isFile, readText, writeFile } from "../../node/files.ts";
import { writePng } from "../../node/images.ts";
import { buildProps, findProps, loadProps, propEntry, rebaseProp, tiledProps } from "../../node/props.ts";
import { readAtRevision } from "../../node/revision.ts";
import { sharedBounds } from "../../pixels/contact-sheet.ts";
import { cropImage } from "../../pixels/image.ts";
import { draftProp } from "../../props/draft.ts";
import { formatPixelFile } from "../../props/pixel-file.ts";
import type { Prop } from "../../props/prop-set.ts";
import { showProps, showTileMix } from "../../props/show.ts";
import { frameImage } from "../../skin/picture.ts";
import { type DefineCommand, examples, picturePath, type Tell, wholeNumber } from "../command.ts";
import { loadOne } from "../recipe-options.ts";
import { count } from "../terminal.ts";

interface BuildOptions {
  readonly out: string;
  readonly format?: "tiled";
  readonly scene?: string;
}

interface ShowOptions {
  readonly out: string;
  readonly scale: number;
  readonly tiles?: boolean;
  readonly seed: number;
  readonly beside: string;
}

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
  command
    .description("pack a set into an atlas, with emissive and normal layers")
    .option("--out <folder>", "where the atlas goes", join("out", "props"))
    .addOption(new Option("--format <name>", "more files to write").choices(["tiled"]))
    .addOption(new Option("--scene <file>", "the scene to write as a Tiled map").implies({ format: "tiled" }))
    .action(async (folder: string, { out, format, scene }: BuildOptions) => {
      const { files, json, atlas, warnings } = buildProps(findProps(folder));
      if (format) {
        const tiled = await tiledProps(findProps(folder), atlas, scene);
        files.push(...tiled.files);
        warnings.push(...tiled.warnings);
      }
      for (const { name, content } of files) writeFile(join(out, name), content);
      const [props, tiles] = [json.sprites, json.tiles].map((table) => Object.keys(table).length);
      const paths = files.map(({ name }) => join(out, name));
      tell({
        json: { props, tiles, files: paths, warnings },
        lines: [`${count(props, "prop")} and ${count(tiles, "tile")} in ${paths[0]}`],
        warnings,
      });
    });
}

function defineShow(command: Command, tell: Tell): void {
  command
    .description("draw props enlarged beside a character, or tiles in a random mix")
    .argument("[names...]", "only these; `floor_*` matches by the start of the name")
    .option("--tiles", "lay the tiles in a random mix")
    .option("--seed <n>", "another mix", wholeNumber(0, 1_000_000_000), 1)
    .option("--beside <recipe>", "the character shown for size", "courier")
    .option("--scale <n>", "how many times to enlarge it", wholeNumber(1, 32), 4)
    .option("--out <path>", "a .png or a folder", join("out", "props"))
    .action(async (folder: string, names: string[], options: ShowOptions) => {
      const report = emptyReport();
      const all = loadProps(findProps(folder), report);
      const props = chosen(all, names, folder, report.errors.length > 0).filter(
        ({ entry }) => !options.tiles || !entry.sprite,
      );
      if (props.length === 0)
        throw new InputError([...report.errors, { file: folder, message: "there is nothing to show" }]);

      const { character, frame } = standingFigure((await loadOne(options.beside, {})).outfit, "down_side");
      const image = frameImage(character, frame);
      const figure = cropImage(image, sharedBounds([image]));
      const isMix =
        options.tiles || (props.length > 1 && props.every(({ entry }) => !entry.sprite) && names.length > 0);
      const file = picturePath(options.out, isMix ? "tiles.png" : "props.png");
      writePng(
        file,
        isMix
          ? showTileMix(props, figure, options.scale, options.seed)
          : showProps(props, figure, options.scale),
      );
      const errors = inFileOrder(report.errors);
      tell({
        json: { file, errors, warnings: report.warnings },
        lines: [file],
        errors,
        warnings: report.warnings,
      });
    });
}

/** @param isIncomplete some props were left out for their errors, so a name that matches nothing may be one of those. */
function chosen(
  props: readonly Prop[],
  names: readonly string[],
  file: string,
  isIncomplete: boolean,
): Prop[] {
  const matches = (prop: Prop, name: string): boolean =>
    name.endsWith("*")
      ? prop.name.startsWith(name.slice(0, -1))
      : prop.name === name || prop.entry.name === name;
  const unknown = isIncomplete ? [] : names.filter((name) => !props.some((prop) => matches(prop, name)));
  throwIfAny(
    unknown.map((name) => ({
      file,
      message: unknownName(
        "prop",
        name,
        props.map((prop) => prop.name),
      ),
    })),
  );
  return props.filter((prop) => names.length === 0 || names.some((name) => matches(prop, name)));
}

function defineDraft(command: Command, tell: Tell): void {
  command
    .description("turn a concept picture into a first draft, at the manifest's size and in the palette")
    .argument("<name>", "a prop or tile that props.toml lists")
    .argument("<picture>", "on a plain or transparent background")
    .option("--force", "replace the drawing if there is one")
    .action(async (folder: string, name: string, picture: string, { force }: { force?: boolean }) => {
      const { entry, palette, paths } = propEntry(folder, name);
      const [file] = paths;
      if (isFile(file) && !force)
        throw new InputError({ file, message: "this prop is drawn already; --force replaces it" });
      const cells = draftProp(await readDrawing(picture), entry, palette, picture);
      // Frames that are not drawn yet start as copies, so that the set builds at once.
      const files = paths.filter((path) => path === file || !isFile(path));
      for (const path of files) writeFile(path, formatPixelFile(name, entry, cells));
      tell({ json: { files }, lines: files });
    });
}

function defineRebase(command: Command, tell: Tell): void {
  command
    .description("carry a redrawn first frame into a prop's other frames")
    .argument("<name>", "an animated prop")
    .option(
      "--from <file-or-revision>",
      "the first frame as it was: a copy of its file, or a git revision",
      "HEAD",
    )
    .action((folder: string, name: string, { from }: { from: string }) => {
      const files = rebaseProp(folder, name, (path) =>
        isFile(from) ? readText(from) : readAtRevision(path, from),
      );
      tell({ json: { files }, lines: [...files, `${count(files.length, "frame")} changed`] });
    });
}
