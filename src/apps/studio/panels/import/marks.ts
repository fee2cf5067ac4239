import { joinBlocks, tomlLines, tomlSection } from "../../../../base/toml-text.ts";
import type { Point } from "../../../../pixels/geometry.ts";
import { type Direction, FACINGS } from "../../../../template/facing.ts";
import type { CellGrid } from "../../../../template/source-sheet.ts";
import type { OpenedSource } from "../../jobs/import-source.ts";

/** Rows and columns count from 0. */
interface CellRun {
  readonly row: number;
  readonly column: number;
  readonly frames: number;
  readonly runs: "across" | "down";
}

/** A run of cells that is one facing of one animation. */
export interface Mark extends CellRun {
  readonly name: string;
  readonly direction: Direction;
  readonly ms: number;
}

export const DIRECTIONS: readonly Direction[] = [...FACINGS, "all"];

const FIRST: Mark = {
  name: "walk",
  direction: "down",
  row: 0,
  column: 0,
  frames: 1,
  runs: "across",
  ms: 120,
};
/** The order in which sheets tend to hold their facings. */
const USUAL_ORDER: readonly Direction[] = ["down", "side_l", "side", "up"];

export function guessedMarks({ rows, frames }: OpenedSource["guess"]): Mark[] {
  return Object.entries(rows).map(([direction, row]) => ({
    ...FIRST,
    direction: direction as Direction,
    row,
    frames,
  }));
}

/** A mark like `last` in the row after it, with a facing that its animation lacks. */
export function nextMark(marks: readonly Mark[], last: Mark | undefined): Mark {
  if (!last) return FIRST;
  const isFree = (direction: Direction): boolean =>
    !marks.some((mark) => mark.name === last.name && mark.direction === direction);
  const place = last.runs === "across" ? { row: last.row + 1 } : { column: last.column + 1 };
  return { ...last, ...place, direction: [...USUAL_ORDER, ...DIRECTIONS].find(isFree) ?? "down" };
}

/** The run of cells that a drag between two cells means: along its longer side. */
export function runBetween(from: Point, to: Point): CellRun {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  return across >= down
    ? { row: from.y, column: Math.min(from.x, to.x), frames: across + 1, runs: "across" }
    : { row: Math.min(from.y, to.y), column: from.x, frames: down + 1, runs: "down" };
}

/** Its cells, as columns and rows. */
export function cellsOf({ row, column, frames, runs }: CellRun): Point[] {
  return Array.from({ length: frames }, (_, at) =>
    runs === "across" ? { x: column + at, y: row } : { x: column, y: row + at },
  );
}

/** The layout file that says the same. */
export function layoutText(grid: CellGrid, marks: readonly Mark[]): string {
  const entries = marks.map((mark) => {
    const { name, direction, row, column, runs, ms } = mark;
    const cells = cellsOf(mark);
    const place =
      runs === "across"
        ? { rows: { [direction]: row }, columns: cells.map(({ x }) => x) }
        : { columns: { [direction]: column }, rows: cells.map(({ y }) => y) };
    return tomlSection("[[animations]]", { name, ...place, ms });
  });
  return joinBlocks([tomlLines(grid), ...entries]);
}
