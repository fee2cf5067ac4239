import type { Stamp } from "../../pixels/stamp.ts";
import type { GearColor } from "../scope.ts";
import { enlarged } from "./enlarge.ts";
import { type LineMap, reduced } from "./reduce.ts";

/** A drawing for a figure of another size, about its pin. */
export function resized(stamp: Stamp, scale: number, colors: readonly GearColor[]): Stamp {
  if (scale === 1) return stamp;
  if (scale < 1) {
    const [across, down] = [evenly(stamp.x, stamp.width, scale), evenly(stamp.y, stamp.height, scale)];
    return reduced(stamp, across, down, colors);
  }
  const size = { width: Math.round(stamp.width * scale), height: Math.round(stamp.height * scale) };
  const pinAt = (start: number, from: number, to: number): number => -Math.floor(((0.5 - start) * to) / from);
  return {
    ...enlarged(stamp, size, colors),
    x: pinAt(stamp.x, stamp.width, size.width),
    y: pinAt(stamp.y, stamp.height, size.height),
  };
}

/** Shares lines out alike on both sides of the middle, so that a symmetric drawing stays so. Line 0 stays 0. */
function evenly(start: number, count: number, scale: number): LineMap {
  const nearest = Math.max(1, Math.round(count * scale));
  // A middle line needs a middle line to go to.
  const length = count % 2 === 1 && nearest % 2 === 0 ? nearest + 1 : nearest;
  const placeOf = (line: number): number => {
    const fromEnd = Math.min(line - start, start + count - 1 - line);
    const place = Math.floor(((fromEnd + 0.5) * length) / count);
    return fromEnd === line - start ? place : length - 1 - place;
  };
  return (line) => placeOf(line) - placeOf(0);
}
