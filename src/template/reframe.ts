import { mapValues } from "../base/lists.ts";
import { type Box, indexIn, movedBy, ORIGIN, stepBetween } from "../pixels/geometry.ts";
import type { Plane } from "../pixels/image.ts";
import type { Frame, Template } from "./model.ts";
import { mapFrames } from "./steps.ts";

/** The template in another cell, which is given in its present one. What lies outside that is cut off. */
export function reframedTemplate<T extends Pick<Template, "pivot" | "animations">>(
  template: T,
  cell: Box,
): T {
  const animations = mapFrames(template.animations, (frame) => reframed(frame, cell));
  return {
    ...template,
    width: cell.width,
    height: cell.height,
    pivot: stepBetween(cell, template.pivot),
    animations,
  };
}

export function reframed(frame: Frame, cell: Box): Frame {
  const { width, height } = cell;
  const by = stepBetween(cell, ORIGIN);
  const [left, right] = [Math.max(0, cell.x), Math.min(frame.width, cell.x + width)];
  const rows = drawnRowsOf(frame);
  const [top, bottom] = [Math.max(rows.first, cell.y), Math.min(rows.end, cell.y + height)];
  const moved = <P extends Plane>(plane: P): P => {
    const copy = new (plane.constructor as new (length: number) => P)(width * height);
    // The rows of a cell that is only taller or shorter go across in one piece.
    const count = cell.x === 0 && width === frame.width ? bottom - top : 1;
    for (let y = top; y < bottom; y += count) {
      const run = plane.subarray(y * frame.width + left, (y + count - 1) * frame.width + right);
      copy.set(run, (y - cell.y) * width + left - cell.x);
    }
    return copy;
  };
  const { tone, label, feature, drawn, inkEyes, head, surface, anchors, mount } = frame;
  return {
    width,
    height,
    facing: frame.facing,
    tone: moved(tone),
    label: moved(label),
    feature: feature && moved(feature),
    drawn: drawn && moved(drawn),
    inkEyes: inkEyes?.map((index) => indexIn(cell, index % frame.width, Math.floor(index / frame.width))),
    head: movedBy(head, by),
    surface: {
      along: moved(surface.along),
      around: moved(surface.around),
      depth: moved(surface.depth),
      normalX: moved(surface.normalX),
      normalY: moved(surface.normalY),
    },
    anchors: mapValues(anchors, (at) => movedBy(at, by)),
    ...(mount && { mount: movedBy(mount, by) }),
  };
}

/** Most of a cell is empty. A kept pixel may have a label or a colour and no tone. */
function drawnRowsOf({ tone, label, drawn, width }: Frame): { first: number; end: number } {
  const isEmpty = (index: number): boolean => !(tone[index] || label[index] || drawn?.[index]);
  let [first, last] = [0, tone.length - 1];
  while (first <= last && isEmpty(first)) first++;
  while (last > first && isEmpty(last)) last--;
  return { first: Math.floor(first / width), end: Math.floor(last / width) + 1 };
}
