import { connectedGroups } from "../../base/graph.ts";
import { bestOf, cheapest, groupBy } from "../../base/lists.ts";
import {
  boxAround,
  clamp,
  keyOf,
  lineBetween,
  NEIGHBOR_STEPS,
  type Point,
  type Size,
} from "../../pixels/geometry.ts";
import { BLANK } from "../../pixels/grid.ts";
import { cellOnSlopes, type RegionAt } from "../../pixels/slopes.ts";
import { lineWeightAt } from "../../template/sizes.ts";
import { Tone } from "../../template/tone.ts";
import { ANCHOR_OF_LETTER, drawnCells, type RigStamp, type StampCell, TONE_OF_LETTER } from "../stamps.ts";

type Factors = readonly [across: number, down: number];

const IRIS = "e";
/** At twice the size, pixels lie exactly on slopes of 45°. Nudged, all of those along one fall to the same side. */
const TIE_BREAK = 0.001;

/**
 * A stamp resized about its middle, on a grid of some size. Its masses keep their slopes, its ink lines stay one
 * pixel wide, and its eyes are moved whole.
 */
export function scaleStamp(stamp: RigStamp, grid: Size, factors: Factors): RigStamp {
  return factors.every((factor) => factor === 1) ? stamp : new StampScaler(stamp, grid, factors).scaled();
}

class StampScaler {
  private readonly stamp: RigStamp;
  private readonly grid: Size;
  private readonly factors: Factors;
  private readonly source: (StampCell | undefined)[] = [];
  private readonly result: (StampCell | undefined)[];

  constructor(stamp: RigStamp, grid: Size, factors: Factors) {
    this.stamp = stamp;
    this.grid = grid;
    this.factors = factors;
    this.result = new Array(grid.width * grid.height).fill(undefined);
    for (const cell of drawnCells(stamp)) this.source[cell.y * stamp.width + cell.x] = cell;
  }

  scaled(): RigStamp {
    const drawn = drawnCells(this.stamp);
    const inks = connectedGroups(
      drawn.filter(({ letter }) => TONE_OF_LETTER[letter] === Tone.ink),
      (cell) => this.around(cell),
    );
    const eyes = inks.filter((cells) => cells.some(({ letter }) => letter === IRIS));
    const lines = inks.filter((cells) => !eyes.includes(cells) && this.isLine(cells));
    const marks = drawn.filter(({ letter }) => letter in ANCHOR_OF_LETTER);
    const fine = new Set([...eyes.flat(), ...lines.flat(), ...marks]);

    if (this.factors[0] * this.factors[1] < 1) this.reduce(fine);
    else this.enlarge(fine);
    for (const line of lines) this.trace(line);
    for (const eye of eyes) this.moveWhole(eye);
    for (const mark of marks) this.put(this.placeOf(mark), mark);
    return {
      ...this.grid,
      cells: this.result.map((cell) => cell?.letter ?? BLANK).join(""),
      parts: this.stamp.parts && this.result.map((cell) => cell?.part ?? ""),
    };
  }

  /** The shape first, then its parts within that and their tones within those, so that no detail dents an edge. */
  private enlarge(fine: ReadonlySet<StampCell>): void {
    const { stamp, grid, factors } = this;
    const parts = [...new Set(stamp.parts)];
    const regionBy =
      (of: (cell: StampCell) => number): RegionAt =>
      (x, y) => {
        const cell = this.at(x, y);
        return cell ? of(cell) : -2;
      };
    const regions = [
      regionBy(() => 0),
      regionBy(({ part = "" }) => parts.indexOf(part)),
      regionBy(({ letter }) => letter.charCodeAt(0)),
    ];
    for (const index of this.result.keys()) {
      const point = {
        x: stamp.width / 2 + ((index % grid.width) + 0.5 - grid.width / 2) / factors[0],
        y:
          stamp.height / 2 +
          (Math.floor(index / grid.width) + 0.5 - grid.height / 2) / factors[1] +
          TIE_BREAK,
      };
      let found = cellOnSlopes(regions[0], point);
      for (let level = 1; level < regions.length && this.at(found.x, found.y); level++) {
        const finer = cellOnSlopes(regions[level], point);
        const isWithin = (regionAt: RegionAt): boolean =>
          regionAt(finer.x, finer.y) === regionAt(found.x, found.y);
        if (regions.slice(0, level).every(isWithin)) found = finer;
      }
      const cell = this.at(found.x, found.y);
      this.result[index] = cell && fine.has(cell) ? this.beside(cell, point, fine) : cell;
    }
    // Cells that touch only at a corner are a fine line, which sampling may have broken.
    for (const cell of drawnCells(stamp).filter((one) => !fine.has(one))) {
      for (const side of [-1, 1]) {
        const next = this.at(cell.x + side, cell.y + 1);
        if (!next || this.at(cell.x + side, cell.y) || this.at(cell.x, cell.y + 1)) continue;
        for (const { x, y } of lineBetween(this.placeOf(cell), this.placeOf(next)))
          this.result[y * grid.width + x] ??= cell;
      }
    }
  }

  /** A pixel that is half covered stays. So does whatever is only one pixel thick, with what it grows from. */
  private reduce(fine: ReadonlySet<StampCell>): void {
    const { width, height } = this.stamp;
    const all = Array.from({ length: width * height }, (_, at) => ({
      x: at % width,
      y: Math.floor(at / width),
    }));
    const isThin = (cell: StampCell): boolean => !isInBlock(cell, (x, y) => this.at(x, y) !== undefined);
    for (const block of groupBy(all, (point) => keyOf(this.placeOf(point))).values()) {
      const cells = block.flatMap(({ x, y }) => this.at(x, y) ?? []);
      const isKept =
        cells.length * 2 >= block.length || cells.some((cell) => [cell, ...this.around(cell)].some(isThin));
      const fill = cells.flatMap((cell) => (fine.has(cell) ? (this.beside(cell, cell, fine) ?? []) : cell));
      if (!isKept || fill.length === 0) continue;
      const alike = groupBy(fill, ({ letter, part }) => letter + part);
      this.put(this.placeOf(block[0]), bestOf([...alike.values()], ({ length }) => length)[0]);
    }
  }

  private trace(line: readonly StampCell[]): void {
    const isInked = (x: number, y: number): boolean =>
      line.includes(this.result[y * this.grid.width + x] as StampCell);
    // A curl that is drawn smaller would close up into a blot.
    const ink = (point: Point, cell: StampCell): void => {
      if (!isInBlock(point, isInked)) this.put(point, cell);
    };
    for (const cell of line) {
      ink(this.placeOf(cell), cell);
      for (const next of this.around(cell).filter((other) => line.includes(other))) {
        const corners = [this.at(cell.x, next.y), this.at(next.x, cell.y)];
        const cutsCorner =
          cell.x !== next.x && cell.y !== next.y && corners.some((one) => one && line.includes(one));
        if (cutsCorner || line.indexOf(next) < line.indexOf(cell)) continue;
        for (const point of lineBetween(this.placeOf(cell), this.placeOf(next))) ink(point, cell);
      }
    }
  }

  /** Its iris goes where a mark on it would. */
  private moveWhole(eye: readonly StampCell[]): void {
    const weight = lineWeightAt(Math.min(...this.factors));
    const iris = boxAround(eye.filter(({ letter }) => letter === IRIS));
    const corner = this.placeOf(iris, iris, weight);
    for (const cell of eye) {
      for (let dab = 0; dab < weight * weight; dab++) {
        const x = corner.x + (cell.x - iris.x) * weight + (dab % weight);
        this.put({ x, y: corner.y + (cell.y - iris.y) * weight + Math.floor(dab / weight) }, cell);
      }
    }
  }

  /** The top left of a box, once its middle has been moved. Halves go outward, which keeps a symmetric drawing so. */
  private placeOf({ x, y }: Point, box: Size = { width: 1, height: 1 }, weight = 1): Point {
    const along = (start: number, side: keyof Size, factor: number): number => {
      const offset = (start + box[side] / 2 - this.stamp[side] / 2) * factor;
      const first = this.grid[side] / 2 + offset - (box[side] * weight) / 2;
      return clamp(
        offset < 0 ? Math.ceil(first - 0.5001) : Math.floor(first + 0.5001),
        0,
        this.grid[side] - 1,
      );
    };
    return { x: along(x, "width", this.factors[0]), y: along(y, "height", this.factors[1]) };
  }

  /** What lies next to a fine cell, on the side nearest to a point. */
  private beside({ x, y }: Point, point: Point, fine: ReadonlySet<StampCell>): StampCell | undefined {
    const places = NEIGHBOR_STEPS.map((step) => ({ x: x + step.x, y: y + step.y })).filter(
      (place) => !fine.has(this.at(place.x, place.y) as StampCell),
    );
    if (places.length === 0) return undefined;
    const nearest = cheapest(places, (place) => Math.hypot(place.x + 0.5 - point.x, place.y + 0.5 - point.y));
    return this.at(nearest.x, nearest.y);
  }

  /** A nose or an open mouth is a mass: it holds a square, or it forks. */
  private isLine(cells: readonly StampCell[]): boolean {
    const has = (x: number, y: number): boolean => cells.includes(this.at(x, y) as StampCell);
    const forks = ({ x, y }: Point): boolean =>
      [has(x - 1, y), has(x + 1, y), has(x, y - 1), has(x, y + 1)].filter(Boolean).length > 2;
    return !cells.some((cell) => isInBlock(cell, has) || forks(cell));
  }

  private around({ x, y }: Point): StampCell[] {
    return NEIGHBOR_STEPS.flatMap((step) => this.at(x + step.x, y + step.y) ?? []);
  }

  private at(x: number, y: number): StampCell | undefined {
    return x >= 0 && x < this.stamp.width && y >= 0 ? this.source[y * this.stamp.width + x] : undefined;
  }

  private put({ x, y }: Point, cell: StampCell): void {
    const { width, height } = this.grid;
    if (x >= 0 && y >= 0 && x < width && y < height) this.result[y * width + x] = cell;
  }
}

/** Whether it is a corner of a square of four. */
function isInBlock({ x, y }: Point, has: (x: number, y: number) => boolean): boolean {
  return [-1, 1].some((dx) => has(x + dx, y) && [-1, 1].some((dy) => has(x, y + dy) && has(x + dx, y + dy)));
}
