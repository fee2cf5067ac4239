import { boxOf, isInOval, NEIGHBOR_STEPS, pointIn } from "../../pixels/geometry.ts";
import type { LabelSet } from "../../template/body-plan.ts";
import { Tone } from "../../template/tone.ts";
import { type BytePlane, turnPlane } from "../planes.ts";
import { type SourceDrawing, trustedHead } from "./drawing.ts";
import { drawnPixelsOf, placeFigure, positionsInPixels, type Stature } from "./figure.ts";
import { HEAD } from "./humanoid-parts.ts";
import { valueAt } from "./measures.ts";
import { type PartTable, twinSetOf } from "./part-table.ts";
import type { LabellingState } from "./state.ts";

const ANY_PART: LabelSet = -1;
/** How far outside its box a head may reach, as a share of its height. */
const HEAD_SLACK = 0.2;
/** With a score this high the head has its standing shape, and what lies beside it is something else. */
const SURE_MATCH = 0.85;
/** Between an oval's 2 and a box. */
const HEAD_SQUARENESS = 2.5;

/** Sets out what is known of a drawing before any guess: its keys, and where its head can and cannot be. */
export function initialState(
  drawing: SourceDrawing,
  light: BytePlane,
  stature: Stature,
  parts: PartTable,
): LabellingState {
  const { facing, key } = drawing;
  const placed = placeFigure(light, trustedHead(drawing), facing, stature);
  const { figure, isFlipped, indexOf } = placed;
  const allowedAt = new Uint32Array(figure.light.length);
  const paintedAt = new Uint8Array(figure.light.length);
  const limitOf = headLimits(drawing);
  const everyPart = (1 << (parts.count + 1)) - 2;
  const possible = drawing.isPlain ? everyPart & ~(1 << parts.effect) : everyPart;

  for (const cellIndex of drawnPixelsOf(light.values)) {
    const index = indexOf(cellIndex);
    const paint = key?.[cellIndex] ?? 0;
    if (paint !== 0) {
      allowedAt[index] = isFlipped ? twinSetOf(parts, paint) : paint;
      paintedAt[index] = 1;
    } else if (!paintedAt[index]) {
      allowedAt[index] = limitOf(cellIndex) & possible;
    }
  }
  return {
    ...placed,
    parts,
    positions: positionsInPixels(figure),
    allowed: Uint32Array.from(figure.pixels, (index) => allowedAt[index]),
    painted: Uint8Array.from(figure.pixels, (index) => paintedAt[index]),
    isKey: paintedAt.includes(1),
    beliefs: new Float32Array(figure.pixels.length * parts.count),
  };
}

/** A pixel of the skull that looks just as it does when standing is head, and one far from the box is not. */
function headLimits({ figure, match: { head, shape, score } }: SourceDrawing): (index: number) => LabelSet {
  if (!shape) return () => ANY_PART;
  // Beside the jaw lie the shoulders, so only what is within an oval is sure to be head there.
  const skullValues = shape.values.map((tone, index) => {
    const { x, y } = pointIn(boxOf(shape), index);
    return y < shape.skullRows - 1 || isInOval(boxOf(shape), x, y, HEAD_SQUARENESS) ? tone : Tone.none;
  });
  const skull = turnPlane({ ...shape, values: skullValues }, head.turns ?? 0);
  const slack = Math.ceil(shape.height * HEAD_SLACK);
  const expectedAt = (x: number, y: number): number => valueAt(skull, skull.values, x, y);

  return (index) => {
    const x = (index % figure.width) - head.x;
    const y = Math.floor(index / figure.width) - head.y;
    if (x < -slack || y < -slack || x >= head.width + slack || y >= head.height + slack)
      return ANY_PART & ~(1 << HEAD);
    if (expectedAt(x, y) === Tone.none) {
      const isBesideSkull = score >= SURE_MATCH && !head.turns && y < shape.skullRows - 2;
      const touches = NEIGHBOR_STEPS.some((step) => expectedAt(x + step.x, y + step.y) !== Tone.none);
      return isBesideSkull && !touches ? ANY_PART & ~(1 << HEAD) : ANY_PART;
    }
    for (let dy = -2; dy <= 2; dy++) {
      for (let dx = -2; dx <= 2; dx++) {
        const expected = expectedAt(x + dx, y + dy);
        if (expected !== Tone.none && figure.values[index + dy * figure.width + dx] !== expected)
          return ANY_PART;
      }
    }
    return 1 << HEAD;
  };
}
