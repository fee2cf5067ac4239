import { groupBy } from "../../base/lists.ts";
import type { Rgba } from "../../pixels/color.ts";
import type { Point } from "../../pixels/geometry.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import type { Direction } from "../../template/facing.ts";
import type { ManifestAnimation } from "../../template/manifest.ts";
import type { CellGrid } from "../../template/source-sheet.ts";
import { loopsByDefault } from "../source/animation-kinds.ts";
import { stripsOf } from "../source/strips.ts";

/** One facing of one animation. */
export interface LayoutStrip {
  readonly name: string;
  readonly direction: Direction;
  /** Columns and rows, in the order that they play. */
  readonly cells: readonly Point[];
  readonly ms: number | readonly number[];
  readonly loop?: boolean;
  readonly aliases?: readonly string[];
}

/** What the user has said of a sheet's pixels. Whatever is left out is found from them. */
export interface SheetFacts {
  readonly background?: readonly Rgba[];
  readonly scale?: number;
}

/** Where a sheet's frames are, whether a file, a preset or a guess says so. The grid is in the sheet's own pixels. */
export interface SheetLayout extends SheetFacts {
  readonly plan?: BodyPlan;
  readonly grid: CellGrid;
  readonly strips: readonly LayoutStrip[];
}

/** What is to be told to the user, as sentences. */
export interface Findings {
  readonly decisions: string[];
  /** What the pictures leave unclear, or contradict. */
  readonly doubts: string[];
}

export function placeOf(number: number, columns: number): Point {
  return { x: number % columns, y: Math.floor(number / columns) };
}

export function numberOf({ x, y }: Point, columns: number): number {
  return y * columns + x;
}

export function animationsOfStrips(strips: readonly LayoutStrip[], columns: number): ManifestAnimation[] {
  return [...groupBy(strips, ({ name }) => name)].map(([name, own]) => ({
    name,
    aliases: [...new Set(own.flatMap(({ aliases = [] }) => aliases))],
    loop: own.findLast(({ loop }) => loop !== undefined)?.loop ?? loopsByDefault(name),
    facings: Object.fromEntries(
      own.map(({ direction, cells, ms }) => [
        direction,
        { frames: cells.map((cell) => numberOf(cell, columns)), ms },
      ]),
    ),
  }));
}

export function stripsOfAnimations(animations: readonly ManifestAnimation[], columns: number): LayoutStrip[] {
  return animations.flatMap((animation) => {
    const { name, loop, aliases } = animation;
    return stripsOf(animation).map(([direction, { frames, ms }]) => ({
      name,
      direction,
      cells: frames.map((number) => placeOf(number, columns)),
      ms,
      loop: loop === loopsByDefault(name) ? undefined : loop,
      aliases,
    }));
  });
}
