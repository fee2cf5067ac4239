import { basename, extname, join } from "pathe";
import { collecting, InputError } from "../../../base/problem.ts";
import { parseToml } from "../../../base/toml.ts";
import { isAseprite, parseAseprite } from "../../../codecs/aseprite/parse.ts";
import type { AsepriteSprite } from "../../../codecs/aseprite/sprite.ts";
import { sampleLayout } from "../../../import/layout/sample-layout.ts";
import { sourceOfSprite, spriteToSheet } from "../../../import/source/aseprite-source.ts";
import { withoutBackdrop } from "../../../import/source/backdrop.ts";
import { PRESETS, type PresetName, sourceOfSheet } from "../../../import/source/sheet-source.ts";
import type { ImportSource } from "../../../import/source/source.ts";
import type { Image } from "../../../pixels/image.ts";
import type { Direction } from "../../../template/facing.ts";
import { BUILT_IN_PLANS } from "../../../template/plans.ts";
import type { DroppedFile } from "../ui/drop-zone.tsx";
import { withDropped } from "./dropped.ts";
import { host } from "./host.ts";

/** How a file is cut up: by an Aseprite file's own tags, by a preset, or as a layout file's text says. */
export type Cutting = "tags" | PresetName | { readonly text: string };

export interface OpenedSource {
  readonly picture: Image;
  readonly hasTags: boolean;
  /** The preset that the sheet suits, if any. */
  readonly preset?: PresetName;
  /** A layout to start from, going by the gaps between the figures. */
  readonly guess: {
    readonly cell: [number, number];
    readonly rows: Partial<Record<Direction, number>>;
    readonly frames: number;
  };
  readonly plans: readonly string[];
}

const TEMPLATES = "templates";
export const LAYOUT_FILE = "layout.toml";

export async function openSource(file: DroppedFile): Promise<OpenedSource> {
  const { sprite, sheet } = await readDropped(file);
  const picture = withoutBackdrop(file.name, sheet, []);
  const { cell, animations } = parseToml({ path: LAYOUT_FILE, text: sampleLayout(picture) }).value as {
    cell: [number, number];
    animations: { rows: OpenedSource["guess"]["rows"]; columns: number[] }[];
  };
  const [{ rows, columns }] = animations;
  return {
    picture,
    hasTags: sprite !== undefined,
    preset: (Object.keys(PRESETS) as PresetName[]).find((name) =>
      collecting([], () => sourceOfSheet(file.name, sheet, name)),
    ),
    guess: { cell: sprite ? [sprite.width, sprite.height] : cell, rows, frames: columns.length },
    plans: BUILT_IN_PLANS.map(({ name }) => name),
  };
}

/** The animations that an import would find. */
export async function inspectSource(request: {
  file: DroppedFile;
  cutting: Cutting;
}): Promise<Pick<ImportSource, "grid" | "animations" | "decisions">> {
  const { file, cutting } = request;
  const { sprite, sheet } = await readDropped(file);
  const layout = typeof cutting === "string" ? cutting : { path: LAYOUT_FILE, text: cutting.text };
  const { grid, animations, decisions } =
    layout === "tags"
      ? sourceOfSprite(sprite as AsepriteSprite, file.name)
      : sourceOfSheet(file.name, sheet, layout);
  return { grid, animations, decisions };
}

/** The file's stem, with a number if a template has that name. */
export function freeTemplateName(fileName: string): string {
  const stem = basename(fileName, extname(fileName)).replace(/[\p{Cc}\\/:*?"<>|]+|^\.+/gu, "") || "figure";
  const taken = new Set(host.listFolder(TEMPLATES).map((name) => name.toLowerCase()));
  let name = stem;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem}-${number}`;
  return name;
}

export function folderOfTemplate(name: string): string {
  if (/^[^.\s]/.test(name) && !/[\p{Cc}\\/:*?"<>|]|[. ]$/u.test(name)) return join(TEMPLATES, name);
  const message = `\`${name}\` cannot name a folder; leave out \\ / : * ? " < > | and any dot or space at either end`;
  throw new InputError({ file: TEMPLATES, message });
}

function readDropped(file: DroppedFile): Promise<{ sprite?: AsepriteSprite; sheet: Image }> {
  return withDropped(file, async (path) => {
    if (!isAseprite(file.bytes) && !/\.ase(prite)?$/i.test(path))
      return { sheet: await host.readImage(path) };
    const sprite = parseAseprite(path, file.bytes, host.zlib);
    return { sprite, sheet: spriteToSheet(sprite, path) };
  });
}
