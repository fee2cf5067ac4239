import { cheapest } from "../../base/lists.ts";
import { piecesAt } from "../../pixels/regions.ts";
import { type BodyPlan, hasLabel, labelSetOf } from "../../template/body-plan.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "./canvas.ts";

/** A piece with no more fill than this is a crumb. */
const CRUMB = 3;

/** Mends a body from which the pixels `gone` were erased: stray lines and crumbs go, and a loose limb is joined on by a rod. */
export function rejoin(
  canvas: Canvas,
  gone: ReadonlySet<number>,
  width: number,
  plan: BodyPlan,
  painter: number,
): void {
  const { stride, sides } = canvas;
  const effects = labelSetOf(plan, plan.effectParts);
  const around = [...sides, -stride - 1, -stride + 1, stride - 1, stride + 1];
  const isBody = (index: number): boolean =>
    canvas.toneAt(index) !== Tone.none && !hasLabel(effects, canvas.labelAt(index));
  const isFill = (index: number): boolean => isBody(index) && canvas.toneAt(index) !== Tone.ink;
  const edge = new Set([...gone].flatMap((index) => around.map((step) => index + step).filter(isBody)));
  for (const index of edge)
    if (!isFill(index) && !around.some((step) => isFill(index + step))) canvas.erase(index);

  const pieces = piecesAt(edge, around, isBody);
  const [largest = [], ...loose] = pieces.sort((a, b) => b.length - a.length);
  const distance = (from: number, to: number): number =>
    Math.hypot(canvas.xOf(from) - canvas.xOf(to), canvas.yOf(from) - canvas.yOf(to));
  for (const piece of loose) {
    const fill = piece.filter(isFill);
    if (fill.length <= CRUMB) {
      for (const index of piece) canvas.erase(index);
      continue;
    }
    const trunk = largest.filter(isFill);
    const nearestTo = (from: number): number => cheapest(trunk, (to) => distance(from, to));
    const from = cheapest(fill, (index) => distance(index, nearestTo(index)));
    const rod = rodBetween(canvas, from, nearestTo(from), width).filter((index) => !isFill(index));
    for (const index of rod) canvas.copy(from, index);
    for (const index of rod.flatMap((one) => sides.map((step) => one + step))) {
      if (canvas.toneAt(index) !== Tone.none) continue;
      canvas.copy(from, index);
      canvas.ink(index, painter);
    }
  }
}

function rodBetween(canvas: Canvas, from: number, to: number, width: number): number[] {
  const [x, y] = [canvas.xOf(from) - (width >> 1), canvas.yOf(from) - (width >> 1)];
  const [dx, dy] = [canvas.xOf(to) - canvas.xOf(from), canvas.yOf(to) - canvas.yOf(from)];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length: (steps + 1) * width * width }, (_, at) => {
    const [share, cell] = [Math.floor(at / (width * width)) / steps, at % (width * width)];
    return canvas.at(
      x + Math.round(dx * share) + (cell % width),
      y + Math.round(dy * share) + Math.floor(cell / width),
    );
  });
}
