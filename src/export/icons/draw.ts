import { bestOf } from "../../base/lists.ts";
import type { Problem } from "../../base/problem.ts";
import { sidesOf } from "../../pixels/geometry.ts";
import { createImage, type Image } from "../../pixels/image.ts";
import { cellAt, drawnCellsOf } from "../../pixels/stamp.ts";
import type { Worn } from "../../recipe/model.ts";
import type { Outfit } from "../../skin/compile.ts";
import { atEase } from "../../template/at-ease.ts";
import { ICON_ROOM, ICON_SIDE } from "../../template/icon.ts";
import { standingFrames } from "../../template/steps.ts";
import { slotBeside, wornAlone } from "./alone.ts";
import { type Display, displayFor, type FindDummy } from "./displays.ts";
import { type Drawing, isInk, longestSide } from "./drawing.ts";
import { fitted, withoutBumps } from "./fit.ts";
import { drawnGrid } from "./grids.ts";
import { heldDrawing } from "./held.ts";
import { offTheDummy } from "./off-the-dummy.ts";

interface Shown {
  readonly drawing: Drawing;
  /** What its cells are the materials of. */
  readonly alone: Outfit;
}

/** The icon of something that an outfit wears. Undefined if none of it shows on a standing figure. */
export function iconOf(worn: Worn, wearer: Outfit, findDummy: FindDummy | undefined): Image | undefined {
  const display = displayFor(worn.item);
  const shown =
    (display && findDummy && onDummies(worn, wearer, display, findDummy)) ?? onTheWearer(worn, wearer);
  return shown && outlined(shown);
}

function onDummies(
  worn: Worn,
  { recipe }: Outfit,
  display: Display,
  findDummy: FindDummy,
): Shown | undefined {
  let smallest: Shown | undefined;
  for (const name of display.dummies) {
    const errors: Problem[] = [];
    const alone = wornAlone(worn, recipe, findDummy(name), errors);
    // It names something that only its wearer's template has.
    if (errors.length > 0) return undefined;
    const drawn = fromItsGrids(alone);
    if (drawn) return drawn;
    const drawing = offTheDummy(alone, display) ?? inItsBestView(alone);
    if (drawing) smallest = { drawing, alone };
    if (drawing && longestSide(drawing) <= ICON_ROOM) break;
  }
  return smallest && { ...smallest, drawing: withoutBumps(fitted(smallest.drawing, smallest.alone)) };
}

function onTheWearer(worn: Worn, { recipe, template }: Outfit): Shown | undefined {
  const alone = wornAlone(worn, recipe, atEase(template), []);
  const drawn = fromItsGrids(alone);
  if (drawn) return drawn;
  const drawing = inItsBestView(alone);
  return drawing && { drawing: fitted(drawing, alone), alone };
}

/** An item's own icon keeps its size, and a held thing needs no hand. */
function fromItsGrids(alone: Outfit): Shown | undefined {
  const { icon, legend } = alone.recipe.wear[0].item;
  const drawing = icon
    ? drawnGrid(alone, icon.grid, new Map([...legend, ...icon.legend]))
    : heldDrawing(alone);
  return drawing && { drawing, alone };
}

function inItsBestView(alone: Outfit): Drawing | undefined {
  const views = [...standingFrames(alone.template).keys()].flatMap(
    (facing) => offTheDummy(alone, { dummies: [], facing }) ?? [],
  );
  return views.length > 0 ? bestOf(views, (view) => drawnCellsOf(view).length) : undefined;
}

/** Centred in its square, with each ramp's ink around it. */
function outlined({ drawing, alone }: Shown): Image {
  const { list } = alone.materials;
  const needsInk = (cell: number): boolean => cell !== 0 && !isInk(list[cell]);
  const icon = createImage(ICON_SIDE, ICON_SIDE);
  const [left, top] = [drawing.width, drawing.height].map((length) => (ICON_SIDE - length) >> 1);
  for (const index of icon.pixels.keys()) {
    const [x, y] = [(index % ICON_SIDE) - left, Math.floor(index / ICON_SIDE) - top];
    const beside = sidesOf(x, y)
      .map((side) => cellAt(drawing, side.x, side.y))
      .find(needsInk);
    const material = cellAt(drawing, x, y) || (beside ? slotBeside(alone, beside, "ink") : 0);
    icon.pixels[index] = list[material].color;
  }
  return icon;
}
