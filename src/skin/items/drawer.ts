import { hasLabel } from "../../template/body-plan.ts";
import { floorOf } from "../../template/floor.ts";
import { trailIn } from "../../template/holding.ts";
import { type Canvas, NO_ORIGIN } from "../canvas/canvas.ts";
import { trailOf } from "../layers.ts";
import { CLEAR, DEFAULT_INK } from "../materials.ts";
import type { Operation } from "../operation.ts";
import type { Painter } from "../painters.ts";
import { type ItemDrawing, ItemPixels, WORDS } from "./pixels.ts";
import type { ItemStep } from "./step.ts";
import { GearKind, isBehind, Stratum } from "./strata.ts";

/** Draws items on the figure that is on a canvas, each alone, and takes them off again. */
export class ItemDrawer {
  /** Whether the last item moved a pixel, such as an eye's, whose colour is neither its own nor a part's. */
  hasBorrowed = false;
  private readonly canvas: Canvas;
  private readonly bare: Canvas;
  private readonly pixels = new ItemPixels();
  private restoreMasks = (): void => {};

  constructor(canvas: Canvas) {
    this.canvas = canvas;
    this.bare = canvas.blankTwin();
  }

  /** Takes what is now on the canvas as the bare figure. Earlier drawings are overwritten from here on. */
  startFigure(): void {
    this.bare.copyFrom(this.canvas);
    this.restoreMasks = this.canvas.keepMasks();
    this.pixels.length = 0;
  }

  draw(step: ItemStep, painters: readonly Painter[], outline: Operation | undefined): ItemDrawing {
    const { canvas, pixels } = this;
    const taken = step.layer.replaces | trailOf(step.layer, canvas.frame);
    canvas.dirty.forget();
    for (const index of taken === 0 ? [] : canvas.mask(taken, true).pixels) {
      canvas.dirty.add(index);
      canvas.depth[index] = 0;
    }
    for (const rule of step.rules.onBody) rule(canvas);
    for (const rule of step.rules.gear) rule(canvas);
    outline?.(canvas);

    const start = pixels.length;
    this.collect(step, painters);
    const { grips } = canvas;
    this.restoreMasks();
    const { left, top, right, bottom } = canvas;
    return { list: pixels, start, end: pixels.length, left, top, right, bottom, grips };
  }

  private collect(step: ItemStep, painters: readonly Painter[]): void {
    const { canvas, bare, pixels } = this;
    const { material, painter, origin, label } = canvas;
    const { positions, count } = canvas.dirty;
    const trail = trailOf(step.layer, canvas.frame);
    const taken = step.layer.replaces | trail;
    const floor = floorOf(canvas.frame);
    const firstSunken = floor ? canvas.at(-canvas.margin, floor.row) : material.length;
    pixels.reserve(count * WORDS);
    this.hasBorrowed = false;
    for (let position = 0; position < count; position++) {
      const index = positions[position];
      const isOwn = painter[index] >= step.painter && painter[index] <= step.lastPainter;
      const isItems = isOwn || origin[index] !== bare.origin[index] || hasLabel(taken, label[index]);
      if (isItems && material[index] !== CLEAR && index < firstSunken) {
        if (!isOwn && material[index] !== DEFAULT_INK && painters[painter[index]].kind !== "part")
          this.hasBorrowed = true;
        const stratum = hasLabel(trail, label[index])
          ? this.stratumOfTrail(index)
          : this.stratumAt(index, step);
        pixels.add(canvas, index, stratum, isOwn ? painter[index] - step.painter : 0);
      }
      canvas.copyPixelFrom(bare, index);
    }
  }

  /** A weapon gives the pixels that it lays again a depth. Any other is the template's own, and is behind all gear. */
  private stratumOfTrail(index: number): number {
    return this.canvas.depth[index] > 0 ? Stratum.front : Stratum.back;
  }

  private stratumAt(index: number, { layer }: ItemStep): number {
    const { canvas } = this;
    if (canvas.origin[index] !== NO_ORIGIN || canvas.gearKind[index] === GearKind.flat) {
      // A face is under whatever is painted on the head, but a jaw that juts out is over the collar.
      return hasLabel(layer.underFace ?? 0, this.bare.label[index]) ? Stratum.body : Stratum.worn;
    }
    if (!isBehind(canvas.depth[index], layer.worn)) return Stratum.front;
    const isOnTrail = hasLabel(trailIn(canvas.frame, layer.scope.plan), this.bare.label[index]);
    if (this.bare.material[index] === CLEAR || isOnTrail) return Stratum.back;
    // A shield that covers the arm may still be under a cape.
    return layer.worn.slot === "held" ? Stratum.worn : Stratum.front;
  }
}
