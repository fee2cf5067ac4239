import type { Rgba } from "../../../pixels/color.ts";
import { boxOf, indexIn } from "../../../pixels/geometry.ts";
import { BLANK } from "../../../pixels/grid.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { GRID_PADDING } from "../../../skin/head/grid.ts";
import { hasLabel, labelSetOf, NO_LABEL } from "../../../template/body-plan.ts";
import { type Facing, twinOf, yawOf } from "../../../template/facing.ts";
import type { Frame } from "../../../template/model.ts";
import { standingFrames } from "../../../template/steps.ts";
import { Tone } from "../../../template/tone.ts";
import { type HeadImage, mirrored, OPEN, paintedPlaces, redrawn } from "../../fitting/head/head-image.ts";
import { otherSideOf } from "../../fitting/head/other-side.ts";
import { type CharacterGrid, cellAt, gridOf, gridOnHead } from "./grid-text.ts";
import { classesOf, legendOf } from "./legend.ts";

/** Stands for `clear`, which has no colour to be told apart by. */
const ERASED: Rgba = 2;

/**
 * Grids for the twins of some facings: theirs, mirrored, with whatever the front and back show to be one-sided
 * kept on its own side. A facing whose grid draws nothing gives none.
 */
export function twinGrids(outfit: Outfit, facings: readonly Facing[]): Map<Facing, CharacterGrid> {
  const frames = standingFrames(outfit.template);
  const colors = new Map(
    [...legendOf(outfit, false)].map(([one, { byTone }]) => [one, byTone[Tone.base] || ERASED]),
  );
  const drawings = [...frames]
    .filter(([facing]) => facings.includes(facing) || outfit.recipe.grids.has(facing))
    .filter(([facing]) => facings.includes(facing) || !facings.includes(twinOf(facing)))
    .map(([facing, frame]) => drawingOf(outfit, facing, frame, colors))
    .filter((drawing) => paintedPlaces(drawing).length > 0);
  const textures = classesOf(outfit).texture.flatMap((character) => colors.get(character) ?? []);
  const otherSide = otherSideOf(drawings, textures) ?? mirrored;

  const grids = new Map<Facing, CharacterGrid>();
  for (const drawing of drawings.filter(({ facing }) => facings.includes(facing))) {
    const { width } = drawing.head;
    const source = gridOnHead(outfit, (frames.get(drawing.facing) as Frame).head);
    const twin = otherSide(drawing);
    const height = Math.max(source.height, ...paintedPlaces(twin).map(({ y }) => y + 1 + GRID_PADDING));
    const grid = gridOf({ width: width + 2 * GRID_PADDING, height }, (x, y) => {
      const color = twin.colorAt(x - GRID_PADDING, y - GRID_PADDING);
      // Two characters may have one colour, and differ in their class or in how they glow.
      const choices = [cellAt(source, width + 2 * GRID_PADDING - 1 - x, y), ...colors.keys()];
      return choices.find((character) => colors.get(character) === color) ?? BLANK;
    });
    grids.set(twin.facing, grid);
  }
  return grids;
}

/** Whether a facing's grid draws just what its twin's would, mirrored. */
export function isMirrorImage(outfit: Outfit, facing: Facing): boolean {
  const frames = standingFrames(outfit.template);
  const [head, twinHead] = [facing, twinOf(facing)].map((one) => (frames.get(one) as Frame).head);
  const [own, twin] = [head, twinHead].map((one) => gridOnHead(outfit, one));
  const size = { width: head.width + 2 * GRID_PADDING, height: Math.max(own.height, twin.height) };
  const flipped = gridOf(size, (x, y) => cellAt(twin, size.width - 1 - x, y));
  return gridOf(size, (x, y) => cellAt(own, x, y)).cells.join() === flipped.cells.join();
}

function drawingOf(
  outfit: Outfit,
  facing: Facing,
  frame: Frame,
  colors: ReadonlyMap<string, Rgba>,
): HeadImage {
  const { head } = frame;
  const grid = gridOnHead(outfit, head);
  const skull = labelSetOf(outfit.template.plan, outfit.template.plan.headParts);
  return redrawn({ facing, yaw: yawOf(facing), head }, (x, y) => {
    const label = frame.label[indexIn(boxOf(frame), head.x + x, head.y + y)] ?? NO_LABEL;
    return (
      colors.get(cellAt(grid, x + GRID_PADDING, y + GRID_PADDING)) ?? (hasLabel(skull, label) ? OPEN : 0)
    );
  });
}
