import { cheapest } from "../../base/lists.ts";
import { isInOval, padded } from "../../pixels/geometry.ts";
import { piecesAt } from "../../pixels/regions.ts";
import { type BodyPlan, hasLabel, labelOf, labelSetOf, partOf } from "../../template/body-plan.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "./canvas.ts";

/** In pixels: how far a gap in a part is searched across. */
const WIDEST_GAP = 12;
/** Between an oval's 2 and a box. */
const SKULL_SQUARENESS = 3;

/** Removes some pixels of one part. Where they hid the part that it grows from, that is filled in. */
export function takeAway(canvas: Canvas, chosen: readonly number[], plan: BodyPlan, painter: number): void {
  const pixels = withoutStrays(canvas, chosen, plan);
  if (pixels.length === 0) return;
  const { stride, sides } = canvas;
  const parent = partOf(plan, canvas.labelAt(pixels[0]))?.parent ?? "";
  const ofParent = 1 << labelOf(plan, parent);
  const host = canvas.mask(ofParent, false).pixels;
  const [inHost, gone] = [new Set(host), new Set(pixels)];
  const meetsHost = (index: number, step: number): boolean => {
    for (
      let at = index, steps = 0;
      steps < WIDEST_GAP && canvas.toneAt(at) !== Tone.none;
      at += step, steps++
    )
      if (!gone.has(at) && canvas.toneAt(at) !== Tone.ink) return inHost.has(at);
    return false;
  };
  const skull = padded(canvas.frame.head, -1);
  const hidesHost = (index: number): boolean =>
    parent === plan.headParts[0]
      ? isInOval(skull, canvas.xOf(index), canvas.yOf(index), SKULL_SQUARENESS)
      : [1, stride, stride - 1, stride + 1].some((step) => meetsHost(index, step) && meetsHost(index, -step));
  const distance = (from: number, to: number): number =>
    (canvas.xOf(from) - canvas.xOf(to)) ** 2 + 2 * (canvas.yOf(from) - canvas.yOf(to)) ** 2;

  const fillIn = (index: number): void =>
    canvas.copy(
      cheapest(host, (other) => distance(index, other)),
      index,
    );

  for (const index of host.length > 0 ? pixels.filter(hidesHost) : []) {
    fillIn(index);
    gone.delete(index);
  }
  const head = labelSetOf(plan, plan.headParts);
  const effects = labelSetOf(plan, plan.effectParts);
  const isFill = (index: number): boolean =>
    !gone.has(index) &&
    !hasLabel(effects, canvas.labelAt(index)) &&
    canvas.toneAt(index) !== Tone.none &&
    canvas.toneAt(index) !== Tone.ink;
  // A tail that lay over the rump was parted from it by a line, which goes too. A head's lines are its face.
  const beside =
    parent === plan.headParts[0] ? [] : pixels.flatMap((index) => sides.map((step) => index + step));
  for (const index of host.length > 0 ? beside : []) {
    const isInside = sides.every(
      (step) => canvas.toneAt(index + step) !== Tone.none && !gone.has(index + step),
    );
    if (
      isInside &&
      canvas.toneAt(index) === Tone.ink &&
      !gone.has(index) &&
      !hasLabel(head, canvas.labelAt(index))
    )
      fillIn(index);
  }
  const inks = canvas.mask(ofParent, true).pixels.filter((index) => canvas.toneAt(index) === Tone.ink);
  // The new outline is in the ink of the old.
  const outline = (index: number): void => {
    if (inks.length > 0)
      canvas.copy(
        cheapest(inks, (other) => distance(index, other)),
        index,
      );
    else canvas.ink(index, painter);
  };
  for (const index of gone) {
    const around = sides.map((step) => index + step).filter(isFill);
    if (around.length === sides.length) canvas.copy(around[0], index);
    else if (around.length > 0) outline(index);
    else canvas.erase(index);
  }
  for (const index of pixels) if (isFill(index) && canvas.isExposed(index)) outline(index);
}

/** A horse's mane has its tail's label, but is no part of it: it lies apart from the tail's anchor, on the head or neck. */
function withoutStrays(canvas: Canvas, pixels: readonly number[], plan: BodyPlan): readonly number[] {
  const { sides, frame } = canvas;
  const anchor = frame.anchors[partOf(plan, canvas.labelAt(pixels[0]))?.name ?? ""];
  if (!anchor) return pixels;
  const nearest = cheapest(pixels, (index) =>
    Math.hypot(canvas.xOf(index) - anchor.x, canvas.yOf(index) - anchor.y),
  );
  const head = labelSetOf(plan, plan.headParts);
  const own = new Set(pixels);
  return piecesAt(pixels, sides, (index) => own.has(index)).flatMap((piece) => {
    const isOnHead = piece.some((index) =>
      sides.some((step) => hasLabel(head, canvas.labelAt(index + step))),
    );
    return isOnHead && !piece.includes(nearest) ? [] : piece;
  });
}
