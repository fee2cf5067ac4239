import { LIMITS } from "../../base/limits.ts";
import { redressed } from "../../export/redress.ts";
import { type Box, isInside } from "../../pixels/geometry.ts";
import type { Outfit } from "../../skin/compile.ts";
import { type Choice, chosenAnimations } from "../../template/choice.ts";
import type { Frame, Template } from "../../template/model.ts";
import { reframedTemplate } from "../../template/reframe.ts";
import { distinctFramesOf } from "../../template/steps.ts";
import { Tone } from "../../template/tone.ts";
import type { Loader } from "../loading/loader.ts";
import { isSheetPath } from "../loading/recipes.ts";

/**
 * What it takes to build a reopened sheet in the cells that it was first built in, which the frames that it left out
 * had a say in. Any other outfit comes back as it is.
 */
export function inFirstCells(outfit: Outfit, loader: Loader, choice: Choice): { outfit: Outfit; cell?: Box } {
  const { recipe, template } = outfit;
  const carried = isSheetPath(recipe.path) ? loader.sheetOf(recipe)?.carried : undefined;
  if (!carried?.cells || carried.template.name !== template.name) return { outfit };
  const { cells } = carried;
  const first = templateInCell(template, cells.template, choice);
  return { outfit: first ? redressed({ ...outfit, template: first }, {}) : outfit, cell: cells.sheet };
}

/**
 * Shape rules stop at the edge of the template's cell, and halves round to its even rows and columns.
 * Undefined if the template is in that cell already, or the chosen frames do not fit there.
 */
function templateInCell(template: Template, cell: Box, choice: Choice): Template | undefined {
  const { pivot, animations, sourceSize } = template;
  const room = { ...cell, x: cell.x + pivot.x, y: cell.y + pivot.y };
  const isSame = !room.x && !room.y && room.width === template.width && room.height === template.height;
  const isVast =
    Math.max(room.width, room.height) > LIMITS.cellSide ||
    room.width * room.height * distinctFramesOf(template).length > LIMITS.imagePixels;
  // An artist's cell is the same whatever is chosen.
  if (isSame || isVast || sourceSize) return undefined;

  const fits = ({ tone, width }: Frame): boolean =>
    tone.every(
      (value, index) => value === Tone.none || isInside(room, index % width, Math.floor(index / width)),
    );
  const chosen = chosenAnimations({ animations, template }, choice);
  return distinctFramesOf({ animations: chosen }).every(fits) ? reframedTemplate(template, room) : undefined;
}
