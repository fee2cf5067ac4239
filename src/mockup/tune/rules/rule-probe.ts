import { indexIn } from "../../../pixels/geometry.ts";
import { Canvas, TEMPLATE_PAINTER } from "../../../skin/canvas/canvas.ts";
import { drawKept } from "../../../skin/canvas/capture.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { AT_REST } from "../../../skin/gear/sway.ts";
import type { Operation } from "../../../skin/operation.ts";
import { ruleFacingOf } from "../../../skin/rule-facing.ts";
import type { Facing } from "../../../template/facing.ts";
import { standingAnimation } from "../../../template/steps.ts";
import { type ComparedView, indexInOverlay } from "../../compare.ts";

/** The painter that a rule given to `RuleProbe.coverageOf` must paint as. No real one has this number. */
export const PROBE_PAINTER = 0xffff;

/** Where a paint rule shows in the finished view. */
export interface Coverage {
  /** Positions in the overlay. */
  readonly pixels: number[];
  readonly tones: number[];
}

/**
 * A view as it stands where a new last rule would run. A paint rule changes no shape, so what the head grid,
 * gear and outline then cover is known beforehand, and trying one takes no more dressing than the rule itself.
 */
export class RuleProbe {
  readonly ruleFacing: Facing;
  private readonly canvas: Canvas;
  /** The pixels that nothing later covers, on the canvas and in the overlay. */
  private readonly showing: { readonly onCanvas: number; readonly inOverlay: number }[] = [];

  constructor(outfit: Outfit, view: ComparedView) {
    const { template, recipe } = outfit;
    const { frame } = view;
    const canvas = new Canvas(template, outfit.needs.reach);
    this.canvas = canvas;
    this.ruleFacing = ruleFacingOf(frame.base, recipe.ruleFacing, template.plan);
    canvas.load(frame.base.unshifted ?? frame.base, AT_REST);
    outfit.fill(canvas);
    outfit.eyes(canvas);
    drawKept(canvas, canvas.index.kept, outfit.materials);
    for (const rule of outfit.rules.select(standingAnimation(template.animations), this.ruleFacing).onBody)
      rule(canvas);

    for (let y = frame.y; y < frame.y + frame.height; y++) {
      for (let x = frame.x; x < frame.x + frame.width; x++) {
        const onCanvas = canvas.at(x, y);
        const inFrame = indexIn(frame, x, y);
        const isUntouched =
          canvas.material[onCanvas] === frame.material[inFrame] &&
          canvas.painter[onCanvas] === frame.painter[inFrame];
        if (isUntouched && frame.material[inFrame] !== 0)
          this.showing.push({ onCanvas, inOverlay: indexInOverlay(view, { x, y }) });
      }
    }
  }

  coverageOf(rule: Operation): Coverage {
    const { painter, tone } = this.canvas;
    const coverage: Coverage = { pixels: [], tones: [] };
    rule(this.canvas);
    for (const { onCanvas, inOverlay } of this.showing) {
      if (painter[onCanvas] !== PROBE_PAINTER) continue;
      painter[onCanvas] = TEMPLATE_PAINTER;
      coverage.pixels.push(inOverlay);
      coverage.tones.push(tone[onCanvas]);
    }
    return coverage;
  }
}
