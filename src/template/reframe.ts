import type { Box, Point } from "../pixels/geometry.ts";
import { remembered } from "../pixels/remembered.ts";
import type { Frame, Template } from "./model.ts";

type Plane = Uint8Array | Int8Array | Int16Array | Uint32Array;

/** The template in another cell, which is given in its present one. What lies outside that is cut off. */
export function reframedTemplate(template: Template, cell: Box): Template {
  const frames = new Map<Frame, Frame>();
  const animations = template.animations.map((animation) => ({
    ...animation,
    strips: animation.strips.map(({ direction, steps }) => ({
      direction,
      steps: steps.map((step) => ({
        ...step,
        frame: remembered(frames, step.frame, () => reframed(step.frame, cell)),
      })),
    })),
  }));
  return {
    ...template,
    width: cell.width,
    height: cell.height,
    pivot: within(cell, template.pivot),
    animations,
  };
}

function reframed(frame: Frame, cell: Box): Frame {
  const { width, height } = cell;
  const [left, right] = [Math.max(0, cell.x), Math.min(frame.width, cell.x + width)];
  const moved = <P extends Plane>(plane: P): P => {
    const copy = new (plane.constructor as new (length: number) => P)(width * height);
    for (let y = Math.max(0, cell.y); y < Math.min(frame.height, cell.y + height); y++) {
      const row = plane.subarray(y * frame.width + left, y * frame.width + right);
      copy.set(row, (y - cell.y) * width + left - cell.x);
    }
    return copy;
  };
  const { tone, label, feature, drawn, head, surface, anchors } = frame;
  return {
    width,
    height,
    facing: frame.facing,
    tone: moved(tone),
    label: moved(label),
    feature: feature && moved(feature),
    drawn: drawn && moved(drawn),
    head: within(cell, head),
    surface: surface && {
      along: moved(surface.along),
      around: moved(surface.around),
      depth: moved(surface.depth),
      normalX: moved(surface.normalX),
      normalY: moved(surface.normalY),
    },
    anchors:
      anchors && Object.fromEntries(Object.entries(anchors).map(([name, at]) => [name, within(cell, at)])),
  };
}

function within<T extends Point>(cell: Box, point: T): T {
  return { ...point, x: point.x - cell.x, y: point.y - cell.y };
}
