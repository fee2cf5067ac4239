import { join } from "node:path";
import { encodePng } from "../../codecs/png.ts";
import { standingFigure } from "../../export/line-up.ts";
import { emptyReport, InputError, inFileOrder, throwIfAny } from "../../input/problem.ts";
import { unknownName } from "../../input/suggest.ts";
import { sharedBounds } from "../../pixels/contact-sheet.ts";
import { cropImage } from "../../pixels/image.ts";
import type { Prop } from "../../props/prop-set.ts";
import { showProps, showTileMix } from "../../props/show.ts";
import { frameImage } from "../../skin/picture.ts";
import { type LoadOptions, Settings } from "../project/settings.ts";
import { buildProps, findProps, loadProps, PROPS_FILE, withTiledFiles } from "../props.ts";
import { draftFrames } from "../props-draft.ts";
import { type EarlierFrames, rebaseProp } from "../props-rebase.ts";
import { Outputs, type WriteOptions, writeOutput } from "../writing/outputs.ts";
import { nodeZlib } from "../zlib.ts";
import { loadOne } from "./load-one.ts";
import { count, type Outcome, picturePath } from "./outcome.ts";

export interface PropsBuildRequest extends Pick<LoadOptions, "project" | "palette">, WriteOptions {
  /** Delete the files that an earlier build made and this one does not. */
  readonly prune?: boolean;
  readonly out: string;
  readonly format?: "tiled";
  readonly scene?: string;
}

export interface PropsShowRequest extends Pick<LoadOptions, "project" | "palette">, WriteOptions {
  readonly out: string;
  readonly scale: number;
  readonly tiles?: boolean;
  readonly seed: number;
  readonly beside: string;
}

const LEFT_OVER =
  "left over: an earlier build made it, and this one does not; `props build --prune` deletes it";

/** Packs a set into an atlas. */
export async function propsBuildTask(folder: string, options: PropsBuildRequest): Promise<Outcome> {
  const { out, format, scene, force, prune } = options;
  const set = findProps(folder);
  const settings = new Settings(options);
  const plain = buildProps(set, await settings.palette());
  const built = format ? await withTiledFiles(set, plain, scene) : plain;
  const { files, json } = built;
  const outputs = new Outputs(out, {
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
}

/** Draws props beside a character, or tiles in a random mix. */
export async function propsShowTask(
  folder: string,
  names: string[],
  options: PropsShowRequest,
): Promise<Outcome> {
  const report = emptyReport();
  const settings = new Settings(options);
  const all = loadProps(findProps(folder), report, await settings.palette());
  const props = chosen(all, names, folder, report.errors.length > 0).filter(
    ({ entry }) => !options.tiles || !entry.sprite,
  );
  if (props.length === 0)
    throw new InputError([...report.errors, { file: folder, message: "there is nothing to show" }]);

  const { character, frame } = standingFigure(
    (await loadOne(options.beside, { project: options.project, palette: options.palette })).outfit,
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
  report.warnings.push(...writeOutput(file, encodePng(picture, nodeZlib), { force: options.force, inputs }));
  const errors = inFileOrder(report.errors);
  return {
    json: { file, errors, warnings: report.warnings },
    pictures: [file],
    lines: [file],
    errors,
    warnings: report.warnings,
  };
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

/** Turns a concept picture into a first draft of a prop. */
export async function propsDraftTask(
  folder: string,
  name: string,
  picture: string,
  options: WriteOptions,
): Promise<Outcome> {
  const { files, warnings } = await draftFrames(folder, name, picture, options);
  return { json: { files, warnings }, lines: files, warnings };
}

/** Carries a redrawn first frame into a prop's other frames. */
export function propsRebaseTask(folder: string, name: string, earlier: EarlierFrames): Outcome {
  const { files, warnings } = rebaseProp(folder, name, earlier);
  return {
    json: { files, warnings },
    lines: [...files, `${count(files.length, "frame")} changed`],
    warnings,
  };
}
