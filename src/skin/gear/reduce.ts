import { bestOf, groupBy } from "../../base/lists.ts";
import { keyOf, NEIGHBOR_STEPS, type Point } from "../../pixels/geometry.ts";
import { cellAt, type DrawnCell, drawnCellsOf, type Stamp, stampOfCells } from "../../pixels/stamp.ts";
import type { GearColor } from "../scope.ts";

/** Which row or column of the smaller drawing a line of the larger goes into. Both are placed as their stamps are. */
export type LineMap = (line: number) => number;

/** The drawn cells that go into one. */
interface Block extends Point {
  readonly cells: readonly DrawnCell[];
  /** The share of it that is drawn. */
  readonly cover: number;
}

/**
 * A drawing at a smaller size. Its shape is settled first, then each pixel's material,
 * and then its tone.
 * @param isSparing where a pixel that is just half covered is left clear, as over a face.
 */
export function reduced(
  stamp: Stamp,
  across: LineMap,
  down: LineMap,
  colors: readonly GearColor[],
  isSparing: (place: Point) => boolean = () => false,
): Stamp {
  const drawn = drawnCellsOf(stamp);
  if (drawn.length === 0) return stamp;
  const placeOf = ({ x, y }: Point): Point => ({ x: across(x), y: down(y) });
  const blocks = new Map<string, Block>();
  for (const [key, cells] of groupBy(drawn, (cell) => keyOf(placeOf(cell)))) {
    const area = linesWith(across, cells[0].x) * linesWith(down, cells[0].y);
    blocks.set(key, { ...placeOf(cells[0]), cells, cover: cells.length / area });
  }
  const joinedTo = ({ cells }: Block): Block[] =>
    cells
      .flatMap(({ x, y }) => NEIGHBOR_STEPS.map((step) => ({ x: x + step.x, y: y + step.y })))
      .filter(({ x, y }) => cellAt(stamp, x - stamp.x, y - stamp.y) !== 0)
      .flatMap((cell) => blocks.get(keyOf(placeOf(cell))) ?? []);

  // The ragged edge of a mass goes. A line, however fine, stays, and so does what joins it to the mass.
  const isSolid = (block: Block): boolean => block.cover > 0.5 || (block.cover === 0.5 && !isSparing(block));
  const lines = new Set([...blocks.values()].filter((block) => !joinedTo(block).some(isSolid)));
  const kept = [...blocks.values()].filter(
    (block) => isSolid(block) || lines.has(block) || joinedTo(block).some((other) => lines.has(other)),
  );
  const choose = voter(drawn, colors);
  return stampOfCells(kept.map(({ x, y, cells }) => ({ x, y, cell: choose(cells) })));
}

/** How many lines go where this one does. */
function linesWith(map: LineMap, line: number): number {
  let [first, last] = [line, line];
  while (map(first - 1) === map(line)) first--;
  while (map(last + 1) === map(line)) last++;
  return last + 1 - first;
}

/** Chooses a block's commonest material, and then tone. The rarer in the drawing wins a tie, so that a gem survives. */
function voter(
  drawn: readonly DrawnCell[],
  colors: readonly GearColor[],
): (cells: readonly DrawnCell[]) => number {
  const materialOf = ({ cell }: DrawnCell): string => colors[cell - 1].ramp;
  const toneOf = ({ cell }: DrawnCell): number => cell;
  const winners = <K>(by: (cell: DrawnCell) => K) => {
    const everywhere = groupBy(drawn, by);
    const shareOf = (cell: DrawnCell): number => (everywhere.get(by(cell))?.length ?? 0) / (drawn.length + 1);
    return (cells: readonly DrawnCell[]): DrawnCell[] =>
      bestOf([...groupBy(cells, by).values()], (group) => group.length - shareOf(group[0]));
  };
  const [material, tone] = [winners(materialOf), winners(toneOf)];
  return (cells) => tone(material(cells))[0].cell;
}
