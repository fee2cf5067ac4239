import { range } from "../../base/lists.ts";
import { InputError } from "../../base/problem.ts";
import type { Image } from "../../pixels/image.ts";
import type { Facing } from "../../template/facing.ts";
import type { ManifestAnimation } from "../../template/manifest.ts";
import { cellOf, gaplessGrid, type ImportSource, isDrawn, type SourceSheet } from "../source/source.ts";
import { sampleLayout } from "./sample-layout.ts";

const ROWS: readonly Facing[] = ["down", "side_l", "side", "up"];
const STANDING_COLUMN = 1;
const WALK_COLUMNS = [0, 1, 2, 1];
const MS = 150;
/** Cuts between figures sever less than this share of the drawn pixels that an average line holds. */
const CLEAN_CUT = 0.3;

/** RPG Maker's walking sheet: one character in 3×4 cells, or eight in 12×8, of which the first is taken. */
export function sourceOfRpgMaker(file: string, picture: Image): ImportSource {
  const holdsEight = hasGrid(picture, 12, 8);
  if (!holdsEight && !hasGrid(picture, 3, 4)) {
    const found = hasGrid(picture, 4, 4) ? "has 4×4 cells" : "does not divide that way";
    const message =
      `\`rpgmaker\` reads 3×4 or 12×8 cells, but this sheet (${picture.width}×${picture.height}) ${found}; ` +
      `save this as layout.toml, correct it, and pass --layout layout.toml:\n${sampleLayout(picture)}`;
    throw new InputError({ file, message });
  }
  const [columns, rows] = holdsEight ? [12, 8] : [3, 4];
  const sheet: SourceSheet = {
    file,
    picture,
    grid: gaplessGrid(picture.width / columns, picture.height / rows),
  };
  const corners = range(0, holdsEight ? 7 : 0).map((slot) => (slot >> 2) * 4 * columns + (slot % 4) * 3);
  const first = corners.find((corner) => isDrawn(cellOf(sheet, corner + STANDING_COLUMN))) ?? 0;

  const animation = (name: string, cycle: readonly number[]): ManifestAnimation => {
    const strips = ROWS.map((facing, row) => [
      facing,
      { frames: cycle.map((column) => first + row * columns + column), ms: MS },
    ]);
    return { name, aliases: [], loop: true, facings: Object.fromEntries(strips) };
  };
  return {
    ...sheet,
    animations: [animation("idle", [STANDING_COLUMN]), animation("walk", WALK_COLUMNS)],
    decisions: holdsEight ? ["the sheet has room for eight characters; the first was taken"] : [],
  };
}

/** Cells that could be halved without cutting a figure hold two each. */
function hasGrid(picture: Image, columns: number, rows: number): boolean {
  return dividesInto(picture, columns, rows) && !dividesInto(picture, columns * 2, rows);
}

function dividesInto({ width, height, pixels }: Image, columns: number, rows: number): boolean {
  if (width % columns !== 0 || height % rows !== 0) return false;
  const cutsAcross = shareCut(
    pixels,
    (index) => (index % width) % (width / columns) === 0 && index % width > 0,
    1,
  );
  const cutsDown = shareCut(
    pixels,
    (index) => Math.floor(index / width) % (height / rows) === 0 && index >= width,
    width,
  );
  return cutsAcross * (width / columns) < CLEAN_CUT && cutsDown * (height / rows) < CLEAN_CUT;
}

/** The share of the drawn pixels that start a cell and join a drawn pixel `stride` before them. */
function shareCut(pixels: Uint32Array, startsCell: (index: number) => boolean, stride: number): number {
  let drawn = 0;
  let cut = 0;
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] === 0) continue;
    drawn++;
    if (startsCell(index) && pixels[index - stride] !== 0) cut++;
  }
  return cut / Math.max(1, drawn);
}
