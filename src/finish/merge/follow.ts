import { movedBy, type Point, pointIn } from "../../pixels/geometry.ts";
import { followCells } from "../../skin/painting/follow.ts";
import { type PartMap, partMapOf } from "../../skin/painting/part-map.ts";
import type { IncomingFrame } from "../incoming.ts";
import type { FrameSlot, Subject } from "../slots.ts";

/**
 * Where a file's pixels go in the template's cell. The body may have moved since the export, and each drawing goes
 * with the part that it was made on. Without `then`, or on a whole painting, they stay on the pivot.
 * @param taken the positions of the strokes that are stored already, which have moved without the `fresh` ones.
 */
export function placeFinder(
  { outfit }: Subject,
  frame: IncomingFrame,
  slot: FrameSlot,
  then: PartMap | undefined,
  taken: readonly number[],
  fresh: readonly number[],
): (index: number) => Point {
  const fromPivot = { ...frame, x: -frame.pivot.x, y: -frame.pivot.y };
  const followed = new Map<number, Point>();
  if (then && !slot.paintings.some(({ painting }) => painting.whole)) {
    const now = partMapOf(outfit, slot.frame.unpainted ?? slot.frame);
    for (const indices of [[...new Set([...taken, ...fresh])], taken]) {
      const cells = indices.map((index) => ({ ...pointIn(fromPivot, index), index }));
      for (const { x, y, index } of followCells(cells, then, now)) followed.set(index, { x, y });
    }
  }
  return (index) => movedBy(followed.get(index) ?? pointIn(fromPivot, index), outfit.template.pivot);
}
