import { basename, dirname, join } from "node:path";
import { emptyReport, InputError, type Problem, type Report, throwIfAny } from "../../base/problem.ts";
import { unknownName } from "../../base/suggest.ts";
import { encodePng } from "../../codecs/png.ts";
import type { OutputFile } from "../../export/job.ts";
import type { Rgba } from "../../pixels/color.ts";
import { type Atlas, packAtlas } from "../../props/atlas.ts";
import { ATLAS_FILES, type AtlasJson } from "../../props/atlas-json.ts";
import { lockProps } from "../../props/lock.ts";
import { type PropEntry, readPropManifest } from "../../props/manifest.ts";
import { type PropPalette, readPropPalette } from "../../props/palette.ts";
import { pixelFileName } from "../../props/pixel-file.ts";
import { type Prop, type PropFiles, readPropSet } from "../../props/prop-set.ts";
import type { Host } from "../host/host.ts";
import { isFolderOf } from "../loading/folder-kinds.ts";

export const PROPS_FILE = "props.toml";
export const PALETTE_FILE = "palette.toml";
/** The scene that a set may have of its own. */
export const SCENE_FILE = "scene.toml";
const BUNDLED = "assets/props";

export interface BuiltProps {
  readonly files: OutputFile[];
  readonly json: AtlasJson;
  readonly atlas: Atlas;
  readonly warnings: Problem[];
}

export function isPropsFolder(host: Host, folder: string): boolean {
  return isFolderOf(host, "props", folder);
}

export function isBundledProps(host: Host, folder: string): boolean {
  return dirname(folder) === host.packagePath(BUNDLED);
}

/** A folder of props, or a bundled set's name. */
export function findProps(host: Host, reference: string): string {
  if (isPropsFolder(host, reference)) return reference;
  const bundled = host.listFolder(host.packagePath(BUNDLED));
  if (bundled.includes(reference)) return join(host.packagePath(BUNDLED), reference);
  const message = host.isFolder(reference)
    ? `this folder has no ${PROPS_FILE}`
    : unknownName("prop set", reference, bundled);
  throw new InputError({ file: reference, message });
}

/** Reads a set. Props with errors go to the report, and are left out. */
export function loadProps(host: Host, folder: string, report: Report, palette?: readonly Rgba[]): Prop[] {
  const props = readPropSet(readPropFiles(host, folder), report);
  return palette ? lockProps(props, palette) : props;
}

/** Packs a set into its atlas, as files that are not yet written. */
export function buildProps(host: Host, folder: string, palette?: readonly Rgba[]): BuiltProps {
  const report = emptyReport();
  const props = loadProps(host, folder, report, palette);
  throwIfAny(report.errors);
  const atlas = packAtlas(props, join(folder, PROPS_FILE));
  return { files: atlasFiles(host, atlas), json: atlas.json, atlas, warnings: report.warnings };
}

export function atlasFiles(host: Host, atlas: Atlas): OutputFile[] {
  const pictures = (["color", "emissive", "normal"] as const).map((layer) => ({
    name: ATLAS_FILES[layer],
    content: encodePng(atlas[layer], host.zlib),
  }));
  return [...pictures, { name: ATLAS_FILES.json, content: `${JSON.stringify(atlas.json)}\n` }];
}

/**
 * A built set with the files of some formats added. Only `tiled` and `godot` have any for props.
 * @param scenePath for Tiled's map. Default: the set's own `scene.toml`, or a bundled set's scene, if there is one.
 */
export async function withEngineFiles(
  host: Host,
  folder: string,
  built: BuiltProps,
  formats: readonly string[] = [],
  scenePath?: string,
): Promise<BuiltProps> {
  const tiled = formats.includes("tiled") ? await withTiledFiles(host, folder, built, scenePath) : built;
  return formats.includes("godot") ? withGodotFiles(host, tiled) : tiled;
}

async function withTiledFiles(
  host: Host,
  folder: string,
  built: BuiltProps,
  scenePath?: string,
): Promise<BuiltProps> {
  const { atlas, files, warnings } = built;
  const { leftOutOfMap, tiledPropFiles } = await import("../../export/engines/tiled/props.ts");
  const { readScene } = await import("../../props/scene.ts");
  const usual = isBundledProps(host, folder)
    ? host.packagePath("assets", "scenes", `${basename(folder)}.toml`)
    : join(folder, SCENE_FILE);
  const file = scenePath ?? [usual].find(host.isFile);
  if (file === undefined)
    return { ...built, files: [...files, ...tiledPropFiles(atlas, undefined, host.zlib)] };

  const scene = readScene(host.readText(file), atlas.json);
  const message = `tiled: the map leaves out ${leftOutOfMap(scene).join(", ")}`;
  return {
    ...built,
    files: [...files, ...tiledPropFiles(atlas, scene, host.zlib)],
    warnings: [...warnings, { file, message }],
  };
}

async function withGodotFiles(host: Host, built: BuiltProps): Promise<BuiltProps> {
  const { godotPropFiles } = await import("../../export/engines/godot/props.ts");
  return { ...built, files: [...built.files, ...godotPropFiles(built.atlas, host.zlib)] };
}

/** One prop's entry in the manifest, with the set's palette and the path of each of its frames. */
export function propEntry(
  host: Host,
  folder: string,
  name: string,
): { entry: PropEntry; palette: PropPalette; paths: string[] } {
  const report = emptyReport();
  const palette = readPropPalette(host.readText(join(folder, PALETTE_FILE)));
  const entries = readPropManifest(host.readText(join(folder, PROPS_FILE)), palette, report);
  throwIfAny(report.errors);
  const entry = entries.find((other) => other.name === name);
  if (!entry)
    throw new InputError({
      file: join(folder, PROPS_FILE),
      message: unknownName(
        "prop",
        name,
        entries.map((other) => other.name),
      ),
    });
  return {
    entry,
    palette,
    paths: Array.from({ length: entry.frameCount }, (_, frame) =>
      join(folder, "pixel", pixelFileName(name, frame)),
    ),
  };
}

function readPropFiles(host: Host, folder: string): PropFiles {
  const pixels = host
    .readTextFiles(join(folder, "pixel"), ".txt")
    .map((file) => [basename(file.path).replace(/txt$/i, "txt").normalize(), file] as const);
  return {
    manifest: host.readText(join(folder, PROPS_FILE)),
    palette: host.readText(join(folder, PALETTE_FILE)),
    pixels: new Map(pixels),
  };
}
