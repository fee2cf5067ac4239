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

function figuresIn({ characters, items, templates }: PackFile): Map<string, Figure> {
  return new Map(
    characters.map(({ name, template, recipe, wear, wardrobe, paintings }) => {
      const kit = {
        name,
        template: templates[template],
        items: new Map(wardrobe.map((number) => [items[number].name, items[number]])),
        paintings,
      };
      const worn = wear.map((entry) => ({ ...entry, item: items[entry.item] }));
      return [name, new Figure(kit, { ...recipe, wear: worn })];
    }),
  );
}
