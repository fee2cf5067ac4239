import type { LayoutStrip } from "../../../../import/layout/layout.ts";
import { boxAround, type Point } from "../../../../pixels/geometry.ts";
import { type Direction, FACINGS } from "../../../../template/facing.ts";

/** Cells one after another. Rows and columns count from 0. */
export interface CellRun {
  readonly row: number;
  readonly column: number;
  readonly frames: number;
  readonly runs: "across" | "down";
}

export const DIRECTIONS: readonly Direction[] = [...FACINGS, "all"];

const FIRST: LayoutStrip = { name: "walk", direction: "down", cells: [{ x: 0, y: 0 }], ms: 120 };
/** The order in which sheets tend to hold their facings. */
const USUAL_ORDER: readonly Direction[] = ["down", "side_l", "side", "up"];

/**
 * A strip to follow `last`, on some cells or else on the line after its. It faces as that line does already, and
 * otherwise in a way that its animation lacks.
 */
export function nextMark(
  marks: readonly LayoutStrip[],
  last: LayoutStrip | undefined,
  given?: readonly Point[],
): LayoutStrip {
  if (!last) return { ...FIRST, cells: given ?? FIRST.cells };
  const isAcross = runOf(given && given.length > 1 ? given : last.cells).runs === "across";
  const cells = given ?? last.cells.map(({ x, y }) => (isAcross ? { x, y: y + 1 } : { x: x + 1, y }));
  const axis = isAcross ? "y" : "x";
  const inLine = new Set(
    marks.flatMap((mark) =>
      mark.cells.every((cell) => cell[axis] === cells[0][axis]) ? mark.direction : [],
    ),
  );
  const isFree = (name: string, direction: Direction): boolean =>
    !marks.some((mark) => mark.name === name && mark.direction === direction);
  const direction =
    inLine.size === 1
      ? [...inLine][0]
      : ([...USUAL_ORDER, ...DIRECTIONS].find((each) => isFree(last.name, each)) ?? "down");
  let { name } = last;
  for (let number = 2; !isFree(name, direction); number++)
    name = `${last.name.replace(/_\d+$/, "")}_${number}`;
  return withCells({ name, direction, cells, ms: last.ms }, cells);
}

/** A list of durations only holds for as many cells. */
export function withCells(mark: LayoutStrip, cells: readonly Point[]): LayoutStrip {
  const { ms } = mark;
  return { ...mark, cells, ms: typeof ms === "number" || ms.length === cells.length ? ms : ms[0] };
}

/** The run of cells that a drag between two cells means: along its longer side. */
export function runBetween(from: Point, to: Point): CellRun {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  return across >= down
    ? { row: from.y, column: Math.min(from.x, to.x), frames: across + 1, runs: "across" }
    : { row: Math.min(from.y, to.y), column: from.x, frames: down + 1, runs: "down" };
}

/** The run that covers a strip's cells, whatever order they play in. */
export function runOf(cells: readonly Point[]): CellRun {
  const { x, y, width, height } = boxAround(cells);
  return runBetween({ x, y }, { x: x + width - 1, y: y + height - 1 });
}

/** Its cells, as columns and rows. */
export function cellsOf({ row, column, frames, runs }: CellRun): Point[] {
  return Array.from({ length: frames }, (_, at) =>
    runs === "across" ? { x: column + at, y: row } : { x: column, y: row + at },
  );
}
