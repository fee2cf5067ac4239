import { resolve, sep } from "node:path";
import type { CarriedRecipe } from "../../export/carried/carried-recipe.ts";
import { mergeRecipe } from "../../export/carried/merge-recipe.ts";
import { tableToToml } from "../../export/carried/toml-text.ts";
import type { Choice } from "../../export/choice.ts";
import type { TextFile } from "../../input/text-file.ts";
import { parseToml } from "../../input/toml.ts";
import { formatPainting, type Painting } from "../../recipe/painting.ts";
import { formatPaintingName } from "../../recipe/painting-name.ts";
import { stemOf } from "../../rig/rig-files.ts";
import type { Outfit } from "../../skin/compile.ts";
import { packagePath } from "../package-root.ts";

/** The texts that an outfit was made from. */
export interface OutfitSources {
  /** The recipe and its parents, the nearest first. */
  readonly lineage: readonly TextFile[];
  readonly template: CarriedRecipe["template"];
  /** Of two with one name, the later is used. */
  readonly poses: readonly TextFile[];
  textOf(path: string): TextFile;
}

const BUNDLED_WARDROBE = packagePath("assets", "wardrobe");

/** What a sheet needs to be built again elsewhere. Comments are dropped, since they may tell of the author's disk. */
export function recipeToCarry(
  { recipe, paintings }: Outfit,
  sources: OutfitSources,
  _choice: Choice = {},
): CarriedRecipe {
  const lineage = sources.lineage.toReversed().map((file) => parseToml(file).value);
  const bare = (file: TextFile): string => tableToToml(parseToml(file).value);
  const ownItems = new Map(
    recipe.wear.flatMap(({ item }) => (isBundledItem(item.path) ? [] : [[item.name, item.path]])),
  );
  const poses = new Map(sources.poses.map((file) => [stemOf(file.path), file]));
  return {
    recipe: tableToToml(mergeRecipe(recipe, lineage)),
    template: sources.template,
    items: [...ownItems].map(([item, path]) => ({ name: item, text: bare(sources.textOf(path)) })),
    poses: [...poses].map(([stem, file]) => ({ name: stem, text: bare(file) })),
    paintings: paintings.map(({ painting }) => ({
      name: formatPaintingName({ ...painting, key: undefined }),
      text: formatPainting(withoutHistory(painting)),
    })),
  };
}

export function isBundledItem(path: string): boolean {
  return resolve(path).startsWith(`${BUNDLED_WARDROBE}${sep}`);
}

function withoutHistory(painting: Painting): Painting {
  const drawn = painting.patches.filter(({ cells }) => cells.length > 0);
  return { ...painting, comments: [], patches: drawn.map((patch) => ({ ...patch, source: undefined })) };
}
