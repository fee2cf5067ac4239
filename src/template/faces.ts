import { remembered } from "../base/remembered.ts";
import { turnedCell } from "../pixels/geometry.ts";
import { hasLabel } from "./body-plan.ts";
import { tipOfRow } from "./head-tip.ts";
import type { Faces, Head, Template } from "./model.ts";
import { distinctFramesOf, mapFrames } from "./steps.ts";

const faced = new WeakMap<Template, Template>();

/** The template with each frame's expression drawn on its head. An artist's template has its faces already. */
export function withFaces(template: Template): Template {
  const { faces } = template;
  if (!faces) return template;
  return remembered(faced, template, () => {
    // One block for all of the copies, since allocating thousands takes longer than drawing on them.
    const block = new Uint8Array(2 * template.width * template.height * distinctFramesOf(template).length);
    let end = 0;
    const copyOf = (plane: Uint8Array): Uint8Array => {
      block.set(plane, end);
      end += plane.length;
      return block.subarray(end - plane.length, end);
    };
    const animations = mapFrames(template.animations, (frame) => {
      const { expression } = frame.head;
      if (expression === undefined || faces.drawings[expression][frame.head.facing].pixels.length === 0)
        return frame;
      const withFace = { ...frame, tone: copyOf(frame.tone), feature: copyOf(frame.feature as Uint8Array) };
      drawFace(withFace, frame.head, faces);
      return withFace;
    });
    return { ...template, faces: undefined, animations };
  });
}

export function drawFace(
  { width, label, tone, feature }: { width: number } & Record<"label" | "tone" | "feature", Uint8Array>,
  head: Head,
  { on, drawings }: Faces,
): void {
  const face = drawings[head.expression as string][head.facing];
  for (const pixel of face.pixels) {
    const { x, y } = turnedCell(face, { x: pixel[0], y: pixel[1] }, head.turns ?? 0);
    const index = (head.y + y) * width + head.x + x + tipOfRow(y, head.height, head.tip);
    if (!hasLabel(on, label[index])) continue;
    tone[index] = pixel[2];
    feature[index] = pixel[3];
  }
}
