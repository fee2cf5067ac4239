import { tomlLines } from "../../base/toml-text.ts";
import type { Point } from "../../pixels/geometry.ts";
import { type CellGrid, cellCount } from "../../template/source-sheet.ts";
import type { Sheet } from "./sheet.ts";

/** A grid that suits the sheet, with a note if it is not the one that was given, or else why none does. */
export type GridFit = { readonly grid: CellGrid; readonly note?: string } | { readonly fault: string };

/** Up to this share of cells may be cut or crowded, by a weapon's reach or a spell. */
const FEW = 0.15;

/**
 * Checks a given grid against the pictures. One that was written for the art at its true size, or that leaves out
 * the margins, is mended.
 * @param places the cells that are used.
 */
export function fitGrid(sheet: Sheet, given: CellGrid, places: readonly Point[]): GridFit {
  const { scale, picture } = sheet;
  const misfitOf = (grid: CellGrid): number => sheet.misfitOf(grid, places);
  const tiles = ({ cell, offset, spacing }: CellGrid): boolean =>
    [picture.width, picture.height].every((size, axis) =>
      [0, offset[axis], spacing[axis]].includes(
        (size - offset[axis] + spacing[axis]) % (cell[axis] + spacing[axis]),
      ),
    );
  const sizes = scale > 1 ? [given, enlarged(given, scale)] : [given];
  const noted = (grid: CellGrid): GridFit => ({
    grid,
    note:
      grid === given
        ? undefined
        : `the layout does not fit the pictures as it stands, so it is read with ${describeGrid(grid)}`,
  });
  const exact = sizes.find((grid) => tiles(grid) && misfitOf(grid) === 0);
  if (exact) return exact === given ? noted(given) : { grid: exact };

  const found = sheet.findGrid();
  if (!found) return noted(given);
  const least = sheet.misfitOf(found);
  const { columns, rows } = cellCount(picture, found);
  const keepsStep = ({ cell, spacing }: CellGrid): boolean =>
    [columns, rows].every(
      (count, axis) => count < 2 || cell[axis] + spacing[axis] === found.cell[axis] + found.spacing[axis],
    );
  const framed = sizes.flatMap(({ cell }) => sheet.findGrid(cell) ?? []);
  const fitting =
    sizes.find((grid) => (keepsStep(grid) || tiles(grid)) && misfitOf(grid) <= least + FEW / 3) ??
    framed.find((grid) => keepsStep(grid) && misfitOf(grid) <= least + FEW / 3) ??
    sizes.find((grid) => misfitOf(grid) <= least + FEW);
  if (fitting || least > FEW) return noted(fitting ?? given);
  return {
    fault: `cells of ${given.cell.join("×")} cut through the figures, or hold several; by its pictures the sheet has ${describeGrid(found)}`,
  };
}

/** As a layout file would say it. */
function describeGrid(grid: CellGrid): string {
  const keys = Object.entries(grid).filter(([, pair]) => pair.some(Boolean));
  return tomlLines(new Map(keys))
    .map((line) => `\`${line}\``)
    .join(", ");
}

function enlarged({ cell, offset, spacing }: CellGrid, scale: number): CellGrid {
  const times = ([x, y]: readonly [number, number]): [number, number] => [x * scale, y * scale];
  return { cell: times(cell), offset: times(offset), spacing: times(spacing) };
}
