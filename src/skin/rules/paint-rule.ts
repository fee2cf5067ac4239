import type { PaintKeys } from "../../recipe/rule-fields.ts";
import type { Canvas } from "../canvas/canvas.ts";
import type { Mask } from "../canvas/mask.ts";
import type { Operation, RuleContext } from "../operation.ts";
import type { Brush } from "../scope.ts";

/** Paints its choice of a mask's pixels. The mask is never empty. */
export type MaskPainter = (canvas: Canvas, mask: Mask, brush: Brush, painter: number) => void;

/** What every paint rule shares: its colour, its mask, and the two keys about ink. */
export function paintRule(keys: PaintKeys, context: RuleContext, select: MaskPainter): Operation {
  const { part, painter, scope, variant } = context;
  const { ink, only_if_ink: onlyIfInk } = keys;
  const brush = scope.paintBrush(keys.color, variant.placeOf("color"));

  return (canvas) => {
    if (onlyIfInk && canvas.mask(part, false).rowCount > 0) return;
    const mask = canvas.mask(part, ink);
    if (mask.rowCount > 0) select(canvas, mask, brush, painter);
  };
}

/** Paints `mask.pixels` from `start` up to, but not including, `end`. */
export function paintRun(
  canvas: Canvas,
  mask: Mask,
  start: number,
  end: number,
  brush: Brush,
  painter: number,
): void {
  const { pixels } = mask;
  for (let position = start; position < end; position++) canvas.paint(pixels[position], brush, painter);
}
