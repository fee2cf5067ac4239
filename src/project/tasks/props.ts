import { join } from "node:path";
import { emptyReport, InputError, inFileOrder, throwIfAny } from "../../base/problem.ts";
import { unknownName } from "../../base/suggest.ts";
import { encodePng } from "../../codecs/png.ts";
import { standingFigure } from "../../export/line-up.ts";
import { sharedBounds } from "../../pixels/contact-sheet.ts";
import { cropImage } from "../../pixels/image.ts";
import type { Prop } from "../../props/prop-set.ts";
import { showProps, showTileMix } from "../../props/show.ts";
import { frameImage } from "../../skin/picture.ts";
import { draftFrames } from "../props/draft.ts";
import { rebaseProp } from "../props/rebase.ts";
import { buildProps, findProps, loadProps, PROPS_FILE, withEngineFiles } from "../props/sets.ts";
import { DEFAULT_OUT } from "../settings/project.ts";
import { Settings } from "../settings/settings.ts";
import { Outputs, writeOutput } from "../writing/outputs.ts";
import { loadOne } from "./load-one.ts";
import { argument, flag, namesOf, oneOf, several, text, usually, wholeNumber } from "./option.ts";
import { count, picturePath } from "./outcome.ts";
import { enlargement, force, PROJECT_OPTIONS } from "./shared-options.ts";
import type { TaskGroup } from "./task.ts";
import { defineTask } from "./task.ts";

const SET = {
  folder: argument(text("folder", "a folder holding props.toml, or `rooftop` for the bundled set")),
};
const USUAL_OUT = join(DEFAULT_OUT, "props");
const LEFT_OVER =
  "left over: an earlier build made it, and this one does not; `props build --prune` deletes it";

export const propsBuildTask = defineTask({
  about: "pack a set into an atlas, with emissive and normal layers",
  options: {
    ...SET,
    ...PROJECT_OPTIONS,
    out: usually(USUAL_OUT, text("folder", "where the atlas goes")),
    format: oneOf("name", "more files to write: tiled or godot", namesOf("format", ["tiled", "godot"])),
    scene: text("file", "the scene to write as a Tiled map"),
    prune: flag("delete the files that an earlier build made and this one does not"),
    force,
  },
  examples: ["props build rooftop --out atlas"],
  async run(host, { folder, out, format, scene, force, prune, ...options }) {
    const set = findProps(host, folder);
    const settings = new Settings(host, options);
    const plain = buildProps(host, set, await settings.palette());
    const formats = [...(format ? [format] : []), ...(scene === undefined ? [] : ["tiled"])];
    const built = await withEngineFiles(host, set, plain, formats, scene);
    const { files, json } = built;
    const outputs = new Outputs(host, out, {
      job: "props",
      source: join(set, PROPS_FILE),
      inputs: settings.sources,
      force,
    });
    outputs.put(files);
    const made = files.map(({ name }) => name);
    const pruned = prune ? outputs.prune(made) : [];
    const leftOver = outputs
      .leftOvers(made)
      .map((name) => ({ file: outputs.pathOf(name), message: LEFT_OVER }));
    const warnings = [...built.warnings, ...outputs.warnings, ...leftOver];
    const [props, tiles] = [json.sprites, json.tiles].map((table) => Object.keys(table).length);
    const paths = files.map(({ name }) => join(out, name));
    return {
      json: { props, tiles, files: paths, pruned, warnings },
      lines: [
        `${count(props, "prop")} and ${count(tiles, "tile")} in ${paths[0]}`,
        ...pruned.map((file) => `Deleted ${file}`),
      ],
      warnings,
    };
  },
});

export const propsShowTask = defineTask({
  about: "draw props enlarged beside a character, or tiles in a random mix",
  options: {
    ...SET,
    names: argument(several("names", "only these; `floor_*` matches by the start of the name"), []),
    ...PROJECT_OPTIONS,
    tiles: flag("lay the tiles in a random mix, to find seams"),
    seed: usually(1, wholeNumber("n", "another mix", 0, 1_000_000_000)),
    beside: usually("courier", text("recipe", "the character shown for size")),
    scale: enlargement(4),
    out: usually(USUAL_OUT, text("path", "a .png or a folder")),
    force,
  },
  examples: ["props show rooftop fire_barrel --scale 8"],
  async run(host, { folder, names, ...options }) {
    const report = emptyReport();
    const settings = new Settings(host, options);
    const all = loadProps(host, findProps(host, folder), report, await settings.palette());
    const props = chosen(all, names, folder, report.errors.length > 0).filter(
      ({ entry }) => !options.tiles || !entry.sprite,
    );
    if (props.length === 0)
      throw new InputError([...report.errors, { file: folder, message: "there is nothing to show" }]);

    const { character, frame } = standingFigure(
      (await loadOne(host, options.beside, { project: options.project, palette: options.palette })).outfit,
      "down_side",
    );
    const image = frameImage(character, frame);
    const figure = cropImage(image, sharedBounds([image]));
    const isMix =
      options.tiles || (props.length > 1 && props.every(({ entry }) => !entry.sprite) && names.length > 0);
    const file = picturePath(options.out, isMix ? "tiles.png" : "props.png");
    const picture = isMix
      ? showTileMix(props, figure, options.scale, options.seed)
      : showProps(props, figure, options.scale);
    const inputs = [...settings.sources, options.beside];
    report.warnings.push(
      ...writeOutput(host, file, encodePng(picture, host.zlib), { force: options.force, inputs }),
    );
    const errors = inFileOrder(report.errors);
    return {
      json: { file, errors, warnings: report.warnings },
      pictures: [file],
      lines: [file],
      errors,
      warnings: report.warnings,
    };
  },
});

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

export const propsDraftTask = defineTask({
  about: "turn a concept picture into a first draft, at the manifest's size and in the palette",
  options: {
    ...SET,
    name: argument(text("name", "a prop or tile that props.toml lists")),
    picture: argument(text("picture", "a picture on a plain or transparent background")),
    force: flag("replace the drawing if there is one, and keep a backup of it"),
  },
  examples: ["props draft my-props lamp concept.png"],
  async run(host, { folder, name, picture, ...options }) {
    const { files, warnings } = await draftFrames(host, folder, name, picture, options);
    return { json: { files, warnings }, lines: files, warnings };
  },
});

export const propsRebaseTask = defineTask({
  about: "carry a redrawn first frame into a prop's other frames",
  options: {
    ...SET,
    name: argument(text("name", "an animated prop")),
    from: text(
      "file-or-revision",
      "the first frame as it was: a copy of its file, or a git revision; default: the last rebase's, or HEAD",
    ),
  },
  examples: ["props rebase my-props lamp"],
  run(host, { folder, name, from }) {
    const { files, warnings } = rebaseProp(host, folder, name, from);
    return {
      json: { files, warnings },
      lines: [...files, `${count(files.length, "frame")} changed`],
      warnings,
    };
  },
});

export const propsTasks: TaskGroup = {
  about: "pack, show and draw props and tiles",
  tasks: { build: propsBuildTask, show: propsShowTask, draft: propsDraftTask, rebase: propsRebaseTask },
};
