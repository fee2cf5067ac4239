import { valueAt } from "../../../base/schema.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { isTable } from "../../../base/toml.ts";
import { rowsOf } from "../../../pixels/grid.ts";
import { setValue } from "../../../recipe/edit/edit.ts";
import type { Outfit } from "../../../skin/compile.ts";
import type { Facing } from "../../../template/facing.ts";
import { standingFrames } from "../../../template/steps.ts";
import { tableIn } from "./toml-table.ts";

/**
 * The text, saying which head its grids are drawn for wherever it does not, so that they are fitted to any other.
 * @param drawn a facing that is about to get a grid.
 */
export function withHeadSizes(file: TextFile, { recipe, template }: Outfit, drawn?: Facing): string {
  if (recipe.headSize) return file.text;
  const unsized = [...standingFrames(template).values()]
    .map(({ head }) => ({ facing: head.facing, size: [head.width, head.height] }))
    .filter(({ facing }) => (recipe.grids.has(facing) ? !recipe.grids.get(facing)?.size : facing === drawn));
  if (new Set(unsized.map(({ size }) => String(size))).size === 1)
    return setValue(file.text, ["head", "size"], unsized[0].size);

  // An animal's head has another size from each side.
  const own = tableIn(file);
  return unsized.reduce((text, { facing, size }) => {
    const path = ["head", "grids", facing];
    if (isTable(valueAt(own, path))) return setValue(text, [...path, "size"], size);
    const grid = recipe.grids.get(facing)?.grid;
    return grid ? setValue(text, path, { size, grid: `${rowsOf(grid).join("\n")}\n` }) : text;
  }, file.text);
}
