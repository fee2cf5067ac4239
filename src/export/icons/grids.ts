import { type Problem, throwIfAny } from "../../base/problem.ts";
import { BLANK, type Grid } from "../../pixels/grid.ts";
import { stampOfCells } from "../../pixels/stamp.ts";
import type { Table } from "../../recipe/model.ts";
import type { Outfit } from "../../skin/compile.ts";
import { stampToSprite } from "../../skin/gear/sprite.ts";
import { itemLayers, recipeLayer } from "../../skin/layers.ts";
import { gridToStamp } from "../../skin/legend.ts";
import type { Scope } from "../../skin/scope.ts";
import type { Drawing } from "./drawing.ts";

/** A grid in the colours of an outfit's one item, with its bare ramps shaded. Undefined if it draws nothing. */
export function drawnGrid(outfit: Outfit, grid: Grid, legend: Table<string>): Drawing | undefined {
  const errors: Problem[] = [];
  const scope = scopeOf(outfit, errors);
  const cells = grid.cells.map((cell) => (cell === "@" && !legend.has(cell) ? BLANK : cell));
  const stamp = gridToStamp({ ...grid, cells }, [...legend.keys()], 0, 0, scope);
  const colors = [...legend.values()].map(({ value, place }) => scope.gearColor(value, place));
  throwIfAny(errors);
  const drawn = stampToSprite(stamp, colors).pixels.flatMap(({ x, y, material }) =>
    material ? { x, y, cell: material } : [],
  );
  return drawn.length > 0 ? stampOfCells(drawn) : undefined;
}

function scopeOf({ recipe, template, materials }: Outfit, errors: Problem[]): Scope {
  const setting = { plan: template.plan, materials, errors };
  return itemLayers(recipe, recipeLayer(recipe, setting).scope, setting)[0].scope;
}
