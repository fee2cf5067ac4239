import { hasLabel, type LabelSet, labelSetOf } from "../../template/body-plan.ts";
import type { DrawnFrame } from "../../template/model.ts";
import type { PartTable } from "../labels/part-table.ts";

export type LabelledFrame = Pick<DrawnFrame, "width" | "height" | "tone" | "label" | "head">;

/** A step of a strip whose left and right limbs are the wrong way round. */
export interface SideSwap {
  readonly position: number;
  /** A pair's name, such as `arms`. */
  readonly limbs: string;
}

/** Shares of a pair of limbs' pixels that lie, in the same tone, on the same limb or on its twin in another frame. */
interface Overlap {
  readonly same: number;
  readonly crossed: number;
}

/** In a cycle of this many frames or fewer, the limbs of a profile do change places from one to the next. */
const SHORT_CYCLE = 4;
/** How much of the limbs must lie on their twins: at all, against what does not, and in a short cycle. */
const CROSSED = { least: 0.15, timesSame: 2, standingStill: 0.75 } as const;

export function swapSides(label: Uint8Array, name: string, parts: PartTable): Uint8Array {
  const limbs = parts.limbs.get(name) ?? 0;
  return label.map((value) => (hasLabel(limbs, value) ? parts.twins[value] : value));
}

/** Finds the frames in which limbs have stayed where they were, and yet have changed sides. */
export function findSideSwaps(
  frames: readonly LabelledFrame[],
  loops: boolean,
  parts: PartTable,
): SideSwap[] {
  return [...parts.limbs].flatMap(([name, limbs]) =>
    frames.flatMap((frame, position) => {
      const steps = [position - 1, position + 1].map((step) =>
        loops ? (step + frames.length) % frames.length : step,
      );
      const around = steps
        .flatMap((step) => (step === position ? [] : (frames[step] ?? [])))
        .filter(({ head }) => head.facing === frame.head.facing && head.turns === frame.head.turns);
      const isFrontal = frame.head.facing === "down" || frame.head.facing === "up";
      // From the front or the back, limbs have a proper side of the screen, which says which frame is at fault.
      if (isFrontal && !isBackToFront(frame, limbs, parts)) return [];
      const flips = around.map((other) => overlapOf(frame, other, limbs, parts)).filter(isFlip);
      const isSwapped = isFrontal
        ? flips.length > 0
        : flips.length === 2 &&
          (!loops ||
            frames.length > SHORT_CYCLE ||
            flips.every(({ crossed }) => crossed > CROSSED.standingStill));
      return isSwapped ? [{ position, limbs: name }] : [];
    }),
  );
}

function isFlip({ same, crossed }: Overlap): boolean {
  return crossed >= CROSSED.least && crossed > CROSSED.timesSame * same;
}

function overlapOf(frame: LabelledFrame, other: LabelledFrame, limbs: LabelSet, parts: PartTable): Overlap {
  const { width, label, tone, head } = frame;
  // Arms move with the head, and legs stay on the ground.
  const stands = (limbs & labelSetOf(parts.plan, parts.plan.feet)) !== 0;
  const shift = stands ? 0 : (other.head.y - head.y) * width + other.head.x - head.x;
  let count = 0;
  let same = 0;
  let crossed = 0;
  for (let index = 0; index < label.length; index++) {
    if (!hasLabel(limbs, label[index])) continue;
    count++;
    const there = other.label[index + shift];
    if (!hasLabel(limbs, there) || other.tone[index + shift] !== tone[index]) continue;
    if (hasLabel(parts.rightSide, there) === hasLabel(parts.rightSide, label[index])) same++;
    else crossed++;
  }
  return { same: same / Math.max(1, count), crossed: crossed / Math.max(1, count) };
}

/** Facing the viewer, a figure has its right limbs on the left of the screen. */
function isBackToFront({ width, label, head }: LabelledFrame, limbs: LabelSet, parts: PartTable): boolean {
  const middle = head.x + (head.width - 1) / 2;
  let rightward = 0;
  for (let index = 0; index < label.length; index++) {
    if (!hasLabel(limbs, label[index])) continue;
    rightward += ((index % width) - middle) * (hasLabel(parts.rightSide, label[index]) ? 1 : -1);
  }
  return !head.turns && (head.facing === "down" ? rightward > 0 : rightward < 0);
}
