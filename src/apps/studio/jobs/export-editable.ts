import { collecting, emptyReport, InputError } from "../../../base/problem.ts";
import { isSame, isTable } from "../../../base/toml.ts";
import { laidOut, type TomlTable, type TomlValue } from "../../../base/toml-text.ts";
import { encodePng } from "../../../codecs/png.ts";
import type { CarriedRecipe } from "../../../export/carried/carried-recipe.ts";
import { hexToRgba, type Rgba, rgbaToHex } from "../../../pixels/color.ts";
import { reopeningChunks } from "../../../project/carried/chunks.ts";
import { RECIPE_FILE } from "../../../project/loading/recipes.ts";
import { Wardrobe } from "../../../project/loading/wardrobe.ts";
import type { Item } from "../../../recipe/model.ts";
import { parsePaintingName } from "../../../recipe/painting/name.ts";
import { growRamp } from "../../../recipe/ramp.ts";
import { readItem } from "../../../skin/read.ts";
import { hasForbiddenCharacter } from "../file-names.ts";
import { withFaceTable } from "./export-face.ts";
import { host } from "./host.ts";
import { tableIn } from "./toml-table.ts";

type NamedText = CarriedRecipe["paintings"][number];

export type FolderFiles = Map<string, string | Uint8Array>;

interface Setting {
  /** What errors call the character. */
  readonly source: string;
  /** As the recipe should name it. */
  readonly template: string;
  /** Whether the folder shares paintings among its characters, which this one was built without. */
  readonly avoidsSharedPaintings: boolean;
  /** The palette to lock it to, where no project does. */
  readonly lock?: readonly Rgba[];
}

const LOCK_FILE = "locked-palette.png";
const PAINTINGS_NOTE = "The recipe names this folder, so that it takes no shared paintings.\n";

/** What a sheet carries, as the files of a character's folder, by their paths in it. */
export function editableFiles(carried: CarriedRecipe, setting: Setting): FolderFiles {
  const { source, template, avoidsSharedPaintings, lock } = setting;
  const parsed = (text: string): TomlTable => tableIn({ path: source, text });
  const files: FolderFiles = new Map();
  const add = (folder: string, { name, text }: NamedText): void => {
    if (!/^[^.].{0,199}$/su.test(name) || hasForbiddenCharacter(name))
      throw new InputError({ file: source, message: `${JSON.stringify(name)} cannot be a file's name` });
    files.set(`${folder}/${name}.toml`, text);
  };
  for (const { name, text } of carried.items) add("items", { name, text: laidOut(parsed(text)) });
  for (const { name, text } of carried.poses) add("poses", { name, text: laidOut(parsed(text)) });

  // Paintings that lie under others of the same frames belong to parents that hold nothing else.
  const layers = layersOf(carried.paintings.filter((painting) => !isShared(painting)));
  // An animal's shared paintings take on its markings, so they stay shared, from the character's own folder.
  const shared = carried.paintings.filter(isShared);
  for (const painting of shared) add("paintings", painting);
  const parentOf = (depth: number): TomlTable => {
    if (depth + 1 < layers.length) return { extends: `under-${depth + 1}.toml` };
    return lock ? { extends: `./${LOCK_FILE}` } : {};
  };
  for (const [depth, paintings] of layers.entries()) {
    const stem = `under-${depth}`;
    for (const painting of paintings) add(depth === 0 ? "paintings" : `${stem}.paintings`, painting);
    if (depth > 0) files.set(`${stem}.toml`, `# Only its paintings matter.\n${laidOut(parentOf(depth))}`);
  }
  if (lock) files.set(LOCK_FILE, lockingSheet(carried, lock));
  if (avoidsSharedPaintings) files.set("paintings/about.txt", PAINTINGS_NOTE);

  const { wear, ...recipe } = parsed(carried.recipe);
  const paths = {
    ...parentOf(0),
    template,
    ...(carried.poses.length > 0 && { poses: "poses" }),
    ...((avoidsSharedPaintings || shared.length > 0) && { paintings: "paintings" }),
  };
  const short = { palette: withShortRamps(recipe.palette), ...withShortWear(wear, carried) };
  // An empty list would stand in the way of a `[[wear]]` or `[[rules]]` that is typed in later.
  const keys = Object.entries({ ...paths, ...recipe, ...short }).filter(
    ([, value]) => !Array.isArray(value) || value.length > 0,
  );
  return files.set(RECIPE_FILE, laidOut(Object.fromEntries(keys)));
}

/** Outside a project, a recipe is locked by extending a locked sheet. This one shows its colours, and paints nothing. */
function lockingSheet({ template }: CarriedRecipe, lock: readonly Rgba[]): Uint8Array {
  const nothing = { recipe: "", template, items: [], poses: [], paintings: [] };
  const swatches = { width: lock.length, height: 1, pixels: Uint32Array.from(lock) };
  return encodePng(swatches, host.zlib, reopeningChunks(host, nothing, lock));
}

function isShared({ name }: NamedText): boolean {
  return parsePaintingName(name)?.key !== undefined;
}

/** The topmost first. In one folder no name comes twice, and a strip's painting lies under its frames'. */
function layersOf(paintings: readonly NamedText[]): NamedText[][] {
  const layers: NamedText[][] = [[]];
  for (const painting of paintings) {
    const { name } = painting;
    const isForStrip = parsePaintingName(name)?.position === undefined;
    const clashes = (other: NamedText): boolean =>
      other.name === name || (isForStrip && other.name.startsWith(`${name}--`));
    if (layers[0].some(clashes)) layers.unshift([]);
    layers[0].push(painting);
  }
  return layers;
}

/** A sheet spells out every ramp. One that its base colour would grow is written as that colour again. */
function withShortRamps(palette: unknown): TomlTable {
  const ramps = Object.entries(isTable(palette) ? palette : {}).map(([name, slots]) => {
    if (!isTable(slots) || !/^#[0-9a-f]{6}$/.test(String(slots.base))) return [name, slots];
    const grown = [...growRamp(hexToRgba(String(slots.base)))].map(([slot, color]) => [
      slot,
      rgbaToHex(color),
    ]);
    return [name, isSame(grown, Object.entries(slots)) ? slots.base : slots];
  });
  return Object.fromEntries(ramps);
}

/** A sheet spells out each worn item's slot, side and colours. Those that are the item's own go unsaid again. */
function withShortWear(wear: unknown, { items }: CarriedRecipe): TomlTable {
  if (!Array.isArray(wear) || !wear.every(isTable)) return { wear: wear as TomlValue | undefined };
  const wardrobe = new Wardrobe(host);
  const itemNamed = (name: string): Item => {
    const own = items.find((item) => item.name === name);
    return own
      ? readItem({ path: name, text: own.text }, name, emptyReport())
      : wardrobe.find({ value: name, place: { file: name } }, [], emptyReport());
  };
  const lines = wear.map(({ slot, side, colors, ...entry }) => {
    // What is wrong with an item is reported when the recipe is loaded.
    const item = collecting([], () => itemNamed(String(entry.item)));
    const keys = {
      ...entry,
      slot: slot === item?.slot ? undefined : slot,
      side: side === item?.side ? undefined : side,
      colors: isTable(colors) && Object.keys(colors).length === 0 ? undefined : colors,
    } as TomlTable;
    return { keys, item };
  });
  return withFaceTable(lines);
}
