import { bestOf, range } from "../../base/lists.ts";
import { mean } from "../../base/statistics.ts";
import { type Box, boundsOf } from "../../pixels/geometry.ts";
import type { Facing } from "../../template/facing.ts";
import { Tone } from "../../template/tone.ts";
import { type BytePlane, cropPlane } from "../planes.ts";

/** The tones inside a standing frame's head box. */
export interface HeadShape extends BytePlane {
  readonly facing: Facing;
  /** The rows above the narrowest. Any below it hold the jaw, with shoulders to either side. */
  readonly skullRows: number;
}

/** The neck shows best from the front. */
const CLEAREST_FIRST: readonly Facing[] = ["down", "down_side", "down_side_l", "up", "side", "side_l"];
/** The neck is looked for between these shares of the figure's height. */
const NECK_RANGE = [0.12, 0.68] as const;
/** How far below the narrowest row a chin may hang, as a share of the rows above it. */
const CHIN_REACH = 0.3;
const DARKNESS = new Map<number, number>([
  [Tone.light, 0.3],
  [Tone.shade, 1],
  [Tone.ink, 1],
]);

/** Each facing's head, cut from its standing frame. All have the height found in the clearest of them. */
export function findHeadShapes(standing: ReadonlyMap<Facing, BytePlane>): Map<Facing, HeadShape> {
  const clearest = standing.get(clearestFacing(standing)) as BytePlane;
  const bounds = figureBounds(clearest);
  const narrowest = neckRow(clearest, bounds);
  const height = chinRow(clearest, bounds, narrowest);

  const shapes = [...standing].map(([facing, figure]): [Facing, HeadShape] => {
    const { y } = figureBounds(figure);
    const skull = figureBounds(cropPlane(figure, { x: 0, y, width: figure.width, height: narrowest }));
    const box = { x: skull.x, y, width: skull.width, height };
    return [facing, { ...cropPlane(figure, box), facing, skullRows: narrowest }];
  });
  return new Map(shapes);
}

export function clearestFacing(standing: ReadonlyMap<Facing, unknown>): Facing {
  return CLEAREST_FIRST.find((facing) => standing.has(facing)) ?? [...standing.keys()][0];
}

/** The whole plane when nothing is drawn on it. */
export function figureBounds(plane: BytePlane): Box {
  const { width, height, values } = plane;
  return boundsOf(plane, (index) => values[index] !== Tone.none) ?? { x: 0, y: 0, width, height };
}

/** Counted from the figure's top: the row pinched in most, against the widest rows above and below it. */
function neckRow(figure: BytePlane, bounds: Box): number {
  const widths = Array.from(
    { length: bounds.height },
    (_, row) => spanOfRow(figure, bounds.y + row)?.width ?? 0,
  );
  const [first, last] = NECK_RANGE.map((share) => Math.max(1, Math.round(share * bounds.height)));
  const rows = range(first, last);
  const widestAbove = (row: number): number => Math.max(...widths.slice(0, row));
  const pinch = (row: number): number =>
    1 - widths[row] / Math.min(widestAbove(row), Math.max(...widths.slice(row)));

  const neck = bestOf(rows, pinch);
  if (pinch(neck) > 0) return neck;
  // No shoulders: the head ends where the figure first narrows.
  return (
    rows.find((row) => widths[row] <= 0.7 * widestAbove(row)) ?? Math.max(1, Math.round(0.4 * bounds.height))
  );
}

/** A chin that overlaps the chest has a dark line under it. Without one, the head ends at the narrowest row. */
function chinRow(figure: BytePlane, bounds: Box, narrowest: number): number {
  const span = spanOfRow(figure, bounds.y + narrowest);
  if (!span) return narrowest;
  const margin = Math.floor(span.width / 3);
  const darknessOf = (row: number): number => {
    const start = (bounds.y + row) * figure.width;
    const middle = figure.values.subarray(start + span.x + margin, start + span.x + span.width - margin);
    return mean([...middle].map((tone) => DARKNESS.get(tone) ?? 0));
  };
  const rows = range(narrowest, narrowest + Math.ceil(narrowest * CHIN_REACH));
  return rows.find((row) => row < bounds.height && darknessOf(row) > 0.75) ?? narrowest;
}

function spanOfRow({ width, values }: BytePlane, y: number): Box | undefined {
  return boundsOf({ width, height: 1 }, (x) => values[y * width + x] > Tone.none);
}
