import { cheapest, range } from "../../base/lists.ts";
import { InputError } from "../../base/problem.ts";
import { mean } from "../../base/statistics.ts";
import type { Rgba } from "../../pixels/color.ts";
import type { Box, Point } from "../../pixels/geometry.ts";
import { cropImage, type Image } from "../../pixels/image.ts";
import { type CellGrid, cellCount } from "../../template/source-sheet.ts";
import type { SheetFacts } from "../layout/layout.ts";
import { gaplessGrid, isDrawn } from "../source/source.ts";
import { withoutBackdrop } from "./backdrop.ts";
import { enlargementOf, shrunkImage } from "./enlargement.ts";
import { isCrowded, Joints } from "./joints.ts";
import { type AxisCut, cutsAlong } from "./pitches.ts";
import { ruledGridOf } from "./ruled.ts";

/** A cell whose edges run through this many of the art's pixels has cut a figure. */
const CUT_PIXELS = 2;
const MOST_CELLS_CHECKED = 400;
/** A grid is the wrong one past this share of misfits. Figures may fill their cells, and so touch. */
export const MOST_MISFITS = 0.4;

/** An artist's picture without its backdrop, and what its pixels say of how it is cut. */
export class Sheet {
  /** Only shown, in messages. */
  readonly file: string;
  readonly picture: Image;
  readonly background: readonly Rgba[];
  /** How many times the art is enlarged. */
  readonly scale: number;
  private readonly original: Image;
  private readonly joints: Joints;

  constructor(file: string, original: Image, { background, scale }: SheetFacts = {}) {
    const { picture, colors, isChequered } = withoutBackdrop(file, original, background);
    this.file = file;
    this.original = isChequered ? picture : original;
    this.picture = picture;
    this.background = colors;
    this.scale = scale ?? enlargementOf(picture);
    this.joints = new Joints(picture);
  }

  /**
   * The grid that is drawn on the sheet, or else the one that its figures stand in.
   * @param cell its cells' size, if that is known.
   */
  findGrid(cell?: CellGrid["cell"]): CellGrid | undefined {
    const ruled = ruledGridOf(this.original, this.background);
    if (ruled && String(cell ?? ruled.cell) === String(ruled.cell) && this.misfitOf(ruled) < 0.5)
      return ruled;
    // A margin of another colour may go round all of the cells together.
    const counts = ruled && cellCount(this.picture, ruled);
    const inside =
      ruled && counts?.columns === 1 && counts.rows === 1
        ? ruled
        : gaplessGrid(this.picture.width, this.picture.height);
    const [across, down] = this.joints.profiles().map(({ mass, joint }, axis) => {
      const [start, end] = [inside.offset[axis], inside.offset[axis] + inside.cell[axis]];
      const options = { scale: this.scale, cell: cell?.[axis], isCentred: axis === 0 };
      const cuts = cutsAlong({ mass: mass.subarray(start, end), joint: joint.subarray(start, end) }, options);
      return cuts.map((cut) => ({ ...cut, offset: cut.offset + start }));
    });
    const pairs = across.flatMap((x) => down.map((y) => [x, y] as const));
    if (pairs.length === 0) return undefined;
    const [x, y] = cheapest(pairs, ([one, other]) => one.cost + other.cost + discordOf(one, other));
    return { cell: [x.cell, y.cell], offset: [x.offset, y.offset], spacing: [x.spacing, y.spacing] };
  }

  /** At its true size. */
  cellAt(grid: CellGrid, place: Point): Image {
    return shrunkImage(cropImage(this.picture, boxAt(grid, place)), this.scale);
  }

  isDrawnAt(grid: CellGrid, place: Point): boolean {
    return isDrawn(cropImage(this.picture, boxAt(grid, place)));
  }

  /** Row by row. */
  placesIn(grid: CellGrid): Point[][] {
    const { columns, rows } = cellCount(this.picture, grid);
    return range(0, rows - 1).map((y) => range(0, columns - 1).map((x) => ({ x, y })));
  }

  /** The share of the drawn cells that cut through a figure, or hold several. */
  misfitOf(grid: CellGrid, places: readonly Point[] = this.placesIn(grid).flat()): number {
    const drawn = places.filter((place) => this.isDrawnAt(grid, place)).slice(0, MOST_CELLS_CHECKED);
    const isMisfit = (place: Point): boolean =>
      this.joints.severedBy(boxAt(grid, place)) >= CUT_PIXELS * this.scale ||
      isCrowded(this.cellAt(grid, place));
    return drawn.length === 0 ? 1 : mean(drawn.map((place) => Number(isMisfit(place))));
  }
}

/** @throws InputError if nothing is left once the backdrop is gone. */
export function drawnSheet(file: string, picture: Image, scale?: number): Sheet {
  const sheet = new Sheet(file, picture, { scale });
  if (!isDrawn(sheet.picture)) throw new InputError({ file, message: "nothing is drawn in this picture" });
  return sheet;
}

export function boxAt({ cell: [width, height], offset, spacing }: CellGrid, { x, y }: Point): Box {
  return { x: offset[0] + x * (width + spacing[0]), y: offset[1] + y * (height + spacing[1]), width, height };
}

/** Sheets have the same margins and gaps both ways, and cells that are roughly square. */
function discordOf(x: AxisCut, y: AxisCut): number {
  const hasGaps = x.count > 1 && y.count > 1;
  return (
    (x.offset === y.offset ? 0 : 0.35) +
    (hasGaps && x.spacing !== y.spacing ? 0.2 : 0) +
    (x.cell === y.cell ? 0 : 0.03) +
    0.2 * Math.max(0, Math.abs(Math.log2(y.cell / x.cell)) - 1)
  );
}
