import { cheapest } from "../../base/lists.ts";
import { BLANK } from "../../pixels/grid.ts";
import { NO_LABEL } from "../../template/body-plan.ts";
import type { FramePatch } from "../pose/model.ts";
import { ERASE, FEATURE_OF_LETTER, TONE_OF_LETTER } from "../stamps.ts";
import type { RigCanvas } from "./canvas.ts";

/** Each drawn pixel takes its surface values from the nearest pixel of its part in the rig's own frame. */
export function applyPatch(canvas: RigCanvas, { box, tones, labels, replace }: FramePatch): void {
  const before = canvas.copy();
  const figure = [...before.label.keys()].filter((index) => before.label[index] !== NO_LABEL);
  if (replace) for (const index of figure) canvas.erase(index);

  for (const [cell, letter] of tones.entries()) {
    if (letter === BLANK) continue;
    const index = canvas.indexOf(box.x + (cell % box.width), box.y + Math.floor(cell / box.width));
    canvas.erase(index);
    if (letter === ERASE) continue;
    const samePart = figure.filter((other) => before.label[other] === labels[cell]);
    canvas.copySurface(
      nearestOf(samePart.length > 0 ? samePart : figure, index, canvas.width),
      index,
      before,
    );
    if (labels[cell] !== NO_LABEL) canvas.label[index] = labels[cell];
    canvas.tone[index] = TONE_OF_LETTER[letter];
    canvas.feature[index] = FEATURE_OF_LETTER[letter] ?? 0;
  }
}

function nearestOf(candidates: readonly number[], index: number, width: number): number {
  const distanceTo = (other: number): number =>
    ((other % width) - (index % width)) ** 2 + (Math.floor(other / width) - Math.floor(index / width)) ** 2;
  return cheapest(candidates, distanceTo);
}
