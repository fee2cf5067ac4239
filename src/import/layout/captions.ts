import { commonest, median } from "../../base/statistics.ts";
import { type Image, opaqueBounds } from "../../pixels/image.ts";
import { regionsOf } from "../../pixels/regions.ts";

/** Letters and swatches are lower than this share of a figure. */
const TALLEST_MARK = 0.6;

/**
 * The cells of the rows and columns that hold only writing or swatches: small things, without the figure's main colour.
 * @param rows the cells, of which the empty ones are undefined.
 */
export function captionsAmong(rows: readonly (readonly (Image | undefined)[])[]): Set<Image> {
  const cells = rows.flat().filter((cell) => cell !== undefined);
  const main = commonest(cells.map(({ pixels }) => commonest(pixels.filter(Boolean)))) ?? 0;
  const height = median(
    cells.filter(({ pixels }) => pixels.includes(main)).map((cell) => opaqueBounds(cell)?.height ?? 0),
  );
  const isMark = (cell: Image): boolean =>
    !cell.pixels.includes(main) &&
    regionsOf(
      Uint8Array.from(cell.pixels, (color) => Number(color !== 0)),
      cell,
      true,
    ).every((region) => region.height < height * TALLEST_MARK);
  const columns = rows[0].map((_, x) => rows.map((row) => row[x]));
  // A column that follows the figures is more likely the end of an effect.
  const lines = [rows, columns].flatMap((each) => {
    const drawn = each.map((line) => line.filter((cell) => cell !== undefined));
    const areMarks = drawn.map((line) => line.every(isMark));
    return drawn.filter((_, at) => areMarks[at] && (each === rows || !areMarks.slice(0, at).includes(false)));
  });
  return new Set(lines.flat());
}
