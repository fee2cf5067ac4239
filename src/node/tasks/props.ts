import { join } from "node:path";
import { standingFigure } from "../../export/line-up.ts";
import { emptyReport, InputError, inFileOrder, throwIfAny } from "../../input/problem.ts";
import { unknownName } from "../../input/suggest.ts";
import type { TextFile } from "../../input/text-file.ts";
import { sharedBounds } from "../../pixels/contact-sheet.ts";
import { cropImage } from "../../pixels/image.ts";
import { draftProp } from "../../props/draft.ts";
import { formatPixelFile } from "../../props/pixel-file.ts";
import type { Prop } from "../../props/prop-set.ts";
import { showProps, showTileMix } from "../../props/show.ts";
import { frameImage } from "../../skin/picture.ts";
import { isFile, writeFile } from "../files.ts";
import { readDrawing } from "../finish/drawings.ts";
import { writePng } from "../images.ts";
import { type LoadOptions, Settings } from "../project/settings.ts";
import { buildProps, findProps, loadProps, propEntry, rebaseProp, withTiledFiles } from "../props.ts";
import { Outputs } from "../writing/outputs.ts";
import { loadOne } from "./load-one.ts";
import { count, type Outcome, picturePath } from "./outcome.ts";

export interface PropsBuildRequest extends Pick<LoadOptions, "project" | "palette"> {
  readonly out: string;
  readonly format?: "tiled";
  readonly scene?: string;
}

export interface PropsShowRequest extends Pick<LoadOptions, "project" | "palette"> {
  readonly out: string;
  readonly scale: number;
  readonly tiles?: boolean;
  readonly seed: number;
  readonly beside: string;
}

/** Packs a set into an atlas. */
export async function propsBuildTask(folder: string, options: PropsBuildRequest): Promise<Outcome> {
  const { out, format, scene } = options;
  const built = buildProps(findProps(folder), await new Settings(options).palette());
  const { files, json, warnings } = format ? await withTiledFiles(findProps(folder), built, scene) : built;
  new Outputs(out, { job: "props" }).put(files);
  const [props, tiles] = [json.sprites, json.tiles].map((table) => Object.keys(table).length);
  const paths = files.map(({ name }) => join(out, name));
  return {
    json: { props, tiles, files: paths, warnings },
    lines: [`${count(props, "prop")} and ${count(tiles, "tile")} in ${paths[0]}`],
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
  const all = loadProps(findProps(folder), report, await new Settings(options).palette());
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
  writePng(
    file,
    isMix ? showTileMix(props, figure, options.scale, options.seed) : showProps(props, figure, options.scale),
  );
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
  options: { force?: boolean },
): Promise<Outcome> {
  const { entry, palette, paths } = propEntry(folder, name);
  const [file] = paths;
  if (isFile(file) && !options.force)
    throw new InputError({ file, message: "this prop is drawn already; --force replaces it" });
  const cells = draftProp(await readDrawing(picture), entry, palette, picture);
  // Frames that are not drawn yet start as copies, so that the set builds at once.
  const files = paths.filter((path) => path === file || !isFile(path));
  for (const path of files) writeFile(path, formatPixelFile(name, entry, cells));
  return { json: { files }, lines: files };
}

/** Carries a redrawn first frame into a prop's other frames. `earlier` gives that frame as it was. */
export function propsRebaseTask(folder: string, name: string, earlier: (path: string) => TextFile): Outcome {
  const files = rebaseProp(folder, name, earlier);
  return { json: { files }, lines: [...files, `${count(files.length, "frame")} changed`] };
}
