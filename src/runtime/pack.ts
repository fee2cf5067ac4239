import { defaultPlace } from "../recipe/bare-skin.ts";
import type { Recipe } from "../recipe/model.ts";
import { PackedBodies } from "./bodies.ts";
import { download } from "./download.ts";
import { Figure } from "./figure.ts";
import { checkName } from "./kit.ts";
import { decodePack, type PackFile } from "./pack-file.ts";

/** Characters, with the templates and items that dress them. */
export interface Pack {
  readonly names: readonly string[];
  /** A character as its recipe describes it. Without a name, the first. */
  figure(name?: string): Figure;
}

/**
 * Loads what `spriteskin pack` wrote, from its address or its bytes.
 * @example const hero = (await loadPack("heroes.skinpack")).figure("hero");
 */
export async function loadPack(source: string | URL | ArrayBuffer | Uint8Array): Promise<Pack> {
  const isAddress = typeof source === "string" || source instanceof URL;
  const file = isAddress ? String(source) : "pack";
  const bytes = new Uint8Array(isAddress ? await (await download(file)).arrayBuffer() : source);
  const figures = figuresIn(await decodePack(bytes, file));
  const names = [...figures.keys()];
  return {
    names,
    figure(name = names[0]): Figure {
      checkName({ name: file }, "character", name, names);
      return figures.get(name) as Figure;
    },
  };
}

function figuresIn(file: PackFile): Map<string, Figure> {
  const { characters, items } = file;
  const bodies = new PackedBodies(file);
  return new Map(
    characters.map((character) => {
      const { name, recipe, wear, wardrobe, paintings } = character;
      const kit = {
        name,
        templateOf: (dressed: Recipe) => bodies.templateOf(character, dressed),
        items: new Map(wardrobe.map((number) => [items[number].name, items[number]])),
        paintings,
      };
      const worn = wear.map(({ isDefault, item, place, ...entry }) => ({
        ...entry,
        item: items[item],
        place: isDefault ? defaultPlace({ ...recipe, wear: [] }) : place,
      }));
      return [name, new Figure(kit, { ...recipe, wear: worn })];
    }),
  );
}
