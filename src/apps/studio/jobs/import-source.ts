import { basename, extname, join } from "pathe";
import { collecting, InputError } from "../../../base/problem.ts";
import { Sheet } from "../../../import/cutting/sheet.ts";
import type { SheetLayout } from "../../../import/layout/layout.ts";
import { sourceOfParts } from "../../../import/source/parts-source.ts";
import type { PresetName } from "../../../import/source/sheet-source.ts";
import type { ImportSource } from "../../../import/source/source.ts";
import type { Image } from "../../../pixels/image.ts";
import { LAYOUT_FILE, savedLayout } from "../../../project/import/layout-files.ts";
import { readParts } from "../../../project/import/parts.ts";
import { type GUESS, readEarlier } from "../../../project/import/source.ts";
import { BUILT_IN_PLANS } from "../../../template/plans.ts";
import { FORBIDDEN_IN_NAMES, freeFileName, hasForbiddenCharacter } from "../file-names.ts";
import type { DroppedFile } from "../ui/drop-zone.tsx";
import { withAllDropped } from "./dropped.ts";
import { host } from "./host.ts";

/** How files are cut up: by their tags, names and pictures, by a preset, or as a layout file's text says. */
export type Cutting = typeof GUESS | PresetName | { readonly text: string };

/** What an import would find. The layout is in the picture's pixels. */
export interface Found {
  readonly picture: Image;
  readonly layout: Pick<SheetLayout, "grid" | "strips">;
  readonly followsTags: boolean;
  readonly decisions: readonly string[];
  readonly doubts: readonly string[];
}

export interface OpenedSource {
  readonly picture: Image;
  /** Undefined where the pictures do not tell. */
  readonly guess?: Found;
  /** The layout that the template of the same name was given, if it fits. */
  readonly saved?: { readonly folder: string; readonly layout: Found["layout"] };
  /** The first file's stem, with a number if a template has that name. */
  readonly name: string;
  readonly plans: readonly string[];
}

const TEMPLATES = "templates";

export function openSource(files: readonly DroppedFile[]): Promise<OpenedSource> {
  return withAllDropped(files, async (paths) => {
    const { parts } = await readParts(host, paths);
    const [{ kind, frames }] = parts;
    const read = (): Found => foundIn(sourceOfParts(paths[0], parts, undefined));
    // A sheet that cannot be worked out can still be marked.
    const guess = parts.length === 1 && kind === "picture" ? collecting([], read) : read();
    const stem =
      basename(files[0].name, extname(files[0].name)).replace(/^\.+/, "").replace(FORBIDDEN_IN_NAMES, "") ||
      "figure";
    const folder = join(TEMPLATES, stem);
    const text = collecting([], () => savedLayout(host, folder, readEarlier(host, folder).record?.layout));
    const saved = text && collecting([], () => foundIn(sourceOfParts(paths[0], parts, text)));
    return {
      picture: guess?.picture ?? new Sheet(paths[0], frames[0]).picture,
      guess,
      saved: saved && { folder, layout: saved.layout },
      name: freeFileName(stem, host.listFolder(TEMPLATES)),
      plans: BUILT_IN_PLANS.map(({ name }) => name),
    };
  });
}

export function inspectSource(request: {
  files: readonly DroppedFile[];
  cutting: Cutting;
  character?: number;
}): Promise<Found> {
  const { files, cutting, character } = request;
  const layout =
    typeof cutting === "object"
      ? { path: LAYOUT_FILE, text: cutting.text }
      : cutting === "guess"
        ? undefined
        : cutting;
  return withAllDropped(files, async (paths) =>
    foundIn(sourceOfParts(paths[0], (await readParts(host, paths)).parts, layout, { character })),
  );
}

function foundIn({ asGiven, followsTags = false, decisions, doubts }: ImportSource): Found {
  const { picture, layout } = asGiven as NonNullable<ImportSource["asGiven"]>;
  const strips = layout.strips.map(({ name, direction, cells, ms, loop, aliases }) => ({
    name,
    direction,
    cells,
    ms,
    loop,
    aliases,
  }));
  return { picture, layout: { grid: layout.grid, strips }, followsTags, decisions, doubts };
}

export function folderOfTemplate(name: string): string {
  if (/^[^.\s]/.test(name) && !/[. ]$/.test(name) && !hasForbiddenCharacter(name))
    return join(TEMPLATES, name);
  const message = `\`${name}\` cannot name a folder; leave out \\ / : * ? " < > | and any dot or space at either end`;
  throw new InputError({ file: TEMPLATES, message });
}
