import { dirname, join } from "pathe";
import { InputError } from "../../../base/problem.ts";
import { hasSameContent } from "../../../codecs/same-content.ts";
import { type CarriedRecipe, readCarried } from "../../../export/carried/carried-recipe.ts";
import { SCRATCH } from "../../../hosts/browser/browser-host.ts";
import { readSheetPalette } from "../../../project/carried/palette.ts";
import { Loader } from "../../../project/loading/loader.ts";
import { RECIPE_FILE } from "../../../project/loading/recipes.ts";
import { bundledBuildNames } from "../../../project/loading/rigs.ts";
import { isTemplateFolder } from "../../../project/loading/template-folder.ts";
import { applyEdits } from "../../../project/writing/edits.ts";
import { describeChoice } from "../../../template/choice.ts";
import type { DroppedFile } from "../ui/drop-zone.tsx";
import { withPathReserved } from "./drafts.ts";
import { rewording } from "./dropped.ts";
import { editableFiles, type FolderFiles } from "./export-editable.ts";
import { host } from "./host.ts";
import { freeRecipePath } from "./project-list.ts";
import { survey } from "./survey.ts";

export interface Unpacked {
  /** Of its recipe. */
  readonly path: string;
  /** False if the folder held it already. */
  readonly isNew: boolean;
  /** Why it may not look as it did. */
  readonly caution?: string;
}

let trials = 0;

export function takeSheet({
  sheet,
  unwritten,
}: {
  sheet: DroppedFile;
  unwritten?: string;
}): Promise<Unpacked> {
  const stem = sheet.name.replace(/\.png$/i, "");
  return withPathReserved(unwritten, () => unpackSheet(sheet, /^sheet\b/i.test(stem) ? "reopened" : stem));
}

/**
 * Writes the character that a sheet carries into a new folder, unless a folder holds it already.
 * @param name what to call the folder.
 * @param isTrial to learn what would happen, and write nothing.
 */
export async function unpackSheet(
  { name: source, bytes }: DroppedFile,
  name: string,
  isTrial = false,
): Promise<Unpacked> {
  const carried = readCarried(source, bytes, host.zlib);
  const lock = readSheetPalette(host, source, bytes);
  const { settings } = new Loader(host);
  const projectLock = await settings.palette();
  const { recipes, templates } = survey();
  const template = findTemplate(carried, templates, source);
  const folder = dirname(await freeRecipePath(name));
  const files = editableFiles(carried, {
    source,
    template: carried.template.isBundled ? template : host.portablePath(folder, template),
    avoidsSharedPaintings:
      host.isFolder(join(folder, "..", "paintings")) || settings.project?.keys.paintings !== undefined,
    lock: projectLock ? undefined : lock,
  });
  await requireLoadable(files, template, source);

  const isNamesake = (other: string): boolean => other.startsWith(folder.replace(/-\d+$/, ""));
  const holdsAll = (other: string): boolean =>
    [...files].every(([file, content]) => holds(join(other, file), content));
  const earlier = recipes.map(({ path }) => dirname(path)).find((one) => isNamesake(one) && holdsAll(one));
  const isNew = earlier === undefined;
  if (isNew && !isTrial)
    applyEdits(
      host,
      [...files].map(([file, after]) => ({ path: join(folder, file), before: undefined, after })),
    );
  const isRecolored = projectLock && String(projectLock.toSorted()) !== String(lock?.toSorted());
  const cautions = [
    ...(isRecolored ? ["Its colours now follow this project's palette."] : []),
    ...(carried.anims || carried.facings
      ? [`It came with only what draws ${describeChoice(carried)}, so other frames may lack details.`]
      : []),
  ];
  return { path: join(earlier ?? folder, RECIPE_FILE), isNew, caution: cautions.join(" ") || undefined };
}

function holds(path: string, content: string | Uint8Array): boolean {
  return host.isFile(path) && hasSameContent(host.readBytes(path), content, host.zlib);
}

/** A template of the user's is only ever one that the folder lists, and never a path that was carried. */
function findTemplate(
  { template: { name, isBundled } }: CarriedRecipe,
  own: readonly { name: string; path: string }[],
  source: string,
): string {
  const candidates = own.flatMap(({ name: folderName, path }) => {
    if (isTemplateFolder(host, path)) return folderName === name ? path : [];
    return /[\\/]/.test(name) ? [] : [join(path, "builds", `${name}.toml`)].filter(host.isFile);
  });
  const found = isBundled ? bundledBuildNames(host).find((build) => build === name) : candidates.at(0);
  if (found !== undefined) return isBundled ? found : `./${found}`;
  const fix = isBundled ? "upgrade spriteskin" : "import it or copy its folder here, and try again";
  const message = `this character needs the template ${JSON.stringify(name)}, which it does not carry; ${fix}`;
  throw new InputError({ file: source, message });
}

/** Tries the files out of sight, so that a character with errors leaves nothing in the user's folder. */
async function requireLoadable(files: FolderFiles, template: string, source: string): Promise<void> {
  const name = `unpacked-${trials++}/character`;
  const folder = join(SCRATCH, name);
  for (const [file, content] of files) host.putInScratch(join(name, file), content);
  await rewording(
    () => new Loader(host, { template }).load(join(folder, RECIPE_FILE)),
    ({ file }) => ({ file: `${source}, ${host.relative(folder, file)}` }),
  );
}
