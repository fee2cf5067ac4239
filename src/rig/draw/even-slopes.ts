import { gapOf, type UnevenStep, unevenSteps } from "../../pixels/craft/uneven-steps.ts";
import { type Box, type Point, padded } from "../../pixels/geometry.ts";
import { Tone } from "../../template/tone.ts";
import type { RigCanvas } from "./canvas.ts";
import { isOnATube } from "./silhouette.ts";

const MOST_ROUNDS = 12;

/**
 * Evens the steps along the trunk's and the limbs' slopes, a pixel at a time. It works on the silhouette as it
 * will be once outlined, since the outline lengthens the outer runs and shortens the inner ones.
 */
export function evenSlopes(canvas: RigCanvas, box: Box): void {
  const { order, tone, label, depth, width } = canvas;
  const sides = [-1, 1, -width, width];
  const formAt = (x: number, y: number): number => {
    const index = canvas.indexOf(x, y);
    if (order[index] !== 0) return label[index];
    if ((order[index - 1] | order[index + 1] | order[index - width] | order[index + width]) === 0) return -1;
    let nearest = -1;
    for (const side of sides) {
      const next = index + side;
      if (order[next] > 0 && tone[next] !== Tone.ink && (nearest < 0 || depth[next] > depth[nearest]))
        nearest = next;
    }
    return nearest < 0 ? -1 : label[nearest];
  };
  // In the fill's own box the outermost runs count as flat, which rounds a bulge. The outline lies a pixel beyond.
  for (const area of [box, padded(box, 1)]) {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const mended = unevenSteps(area, formAt).filter((step) => fill(canvas, gapOf(step), step));
      if (mended.length === 0) break;
    }
  }
}

function fill(canvas: RigCanvas, { x, y }: Point, step: UnevenStep, mayGoIn = true): boolean {
  const { order, tone } = canvas;
  const inner = { x: x - step.outward.x, y: y - step.outward.y };
  const [index, edge] = [canvas.indexOf(x, y), canvas.indexOf(inner.x, inner.y)];
  if (order[index] !== 0) {
    // The line between two turns of a coil gets no outline, so it dents the slope that it runs out on.
    if (tone[index] !== Tone.ink || !isOnATube(canvas, index)) return false;
    tone[index] = Tone.base;
    return true;
  }
  // The outline hides a notch here, which is filled first.
  if (order[edge] === 0) return mayGoIn && fill(canvas, inner, step, false);
  const isAllPieces = canvas.pieces.every(({ group }) => group.role === "other");
  const { group, isEnd } = canvas.pieceAt(edge);
  const isTube = group.role === "trunk" || group.role === "limb" || (isAllPieces && isOnATube(canvas, edge));
  if (isEnd || !isTube) return false;
  canvas.copySurface(edge, index);
  order[index] = order[edge];
  tone[index] = tone[edge] === Tone.ink && isOnATube(canvas, edge) ? Tone.base : tone[edge];
  return true;
}
