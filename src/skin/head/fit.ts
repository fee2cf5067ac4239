import type { Size } from "../../pixels/geometry.ts";
import {
  fitStamp,
  mirrorStamp,
  type Stamp,
  type Stretch,
  shearStamp,
  turnStamp,
} from "../../pixels/stamp.ts";
import { atEase } from "../../template/at-ease.ts";
import { FACINGS, type Facing, twinOf } from "../../template/facing.ts";
import { tipOfRow } from "../../template/head-tip.ts";
import type { Head, Template } from "../../template/model.ts";
import { standingFrames } from "../../template/steps.ts";

/** A drawing for one facing of a head. */
export interface HeadDrawing {
  readonly stamp: Stamp;
  /** The head that it was drawn for. Without it, the stamp is used as it is on any head. */
  readonly size?: Size;
  /** How far below that head's top its eyes were, so that a visor lands on the eyes of any other. */
  readonly eyeLine?: number;
}

/** How far below the top of the head the middle of the eyes lies, in whole pixels, if the template shows any. */
export function eyeLineOf(template: Template): number | undefined {
  for (const frame of standingFrames(atEase(template)).values()) {
    const { eye_r: right, eye_l: left } = frame.anchors;
    const eye = right ?? left;
    if (eye) return Math.round(eye.y - frame.head.y);
  }
  return undefined;
}

/**
 * Returns the stamp for any head: fitted to its size, turned and tipped as it is, and, for a facing with no
 * drawing, its twin's mirrored about the head's box.
 * @param hasOutline the drawings have theirs drawn in.
 */
export function headStamps(
  drawingFor: (facing: Facing) => { drawing: HeadDrawing; isMirrored: boolean } | undefined,
  template: Template,
  hasOutline = false,
): (head: Head) => Stamp | undefined {
  const stamps = new Map<number, Stamp | undefined>();
  const make = ({ facing, width, height, turns, tip }: Head): Stamp | undefined => {
    const found = drawingFor(facing);
    if (!found) return undefined;
    const upright = (turns ?? 0) % 2 === 1 ? { width: height, height: width } : { width, height };
    const fitted = fitToHead(found.drawing, upright, template);
    const turned = turnStamp(
      found.isMirrored ? mirrorStamp(fitted, upright.width) : fitted,
      upright,
      turns ?? 0,
    );
    return tip ? shearStamp(turned, (row) => tipOfRow(row, height, tip), hasOutline) : turned;
  };
  return (head) => {
    const key = keyOf(head);
    if (!stamps.has(key)) stamps.set(key, make(head));
    return stamps.get(key);
  };
}

/** The same for heads that take the same stamp. */
function keyOf({ facing, width, height, turns, tip }: Head): number {
  return (
    (width << 18) | (height << 8) | (FACINGS.indexOf(facing) << 4) | ((turns ?? 0) << 2) | ((tip ?? 0) + 1)
  );
}

/** A facing's own entry, or else its twin's, to be mirrored. */
export function ownOrTwin<T>(
  byFacing: ReadonlyMap<Facing, T>,
  facing: Facing,
): { drawing: T; isMirrored: boolean } | undefined {
  const drawing = byFacing.get(facing) ?? byFacing.get(twinOf(facing));
  return drawing && { drawing, isMirrored: !byFacing.has(facing) };
}

function fitToHead({ stamp, size, eyeLine }: HeadDrawing, head: Size, template: Template): Stamp {
  if (!size) return stamp;
  const across = [{ start: 0, end: size.width, length: head.width }];
  const targetLine = eyeLine === undefined ? undefined : eyeLineOf(template);
  if (eyeLine === undefined || targetLine === undefined || targetLine < 1 || targetLine >= head.height) {
    return fitStamp(stamp, across, [{ start: 0, end: size.height, length: head.height }]);
  }
  const down: Stretch[] = [
    { start: 0, end: eyeLine, length: targetLine },
    { start: eyeLine, end: size.height, length: head.height - targetLine },
  ];
  return fitStamp(stamp, across, down);
}
