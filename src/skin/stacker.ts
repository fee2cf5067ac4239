import { remembered } from "../pixels/remembered.ts";
import { hasLabel, type LabelSet } from "../template/body-plan.ts";
import { type Canvas, NO_ORIGIN } from "./canvas.ts";
import type { ItemLayer } from "./layers.ts";
import { CLEAR } from "./materials.ts";
import type { Painter } from "./painters.ts";
import type { Selection } from "./rule-list.ts";
import type { Operation } from "./rules/operation.ts";
import { GearKind, isBehind, orderOf, Stratum } from "./strata.ts";

/** One item, ready to be drawn on one frame. */
export interface ItemStep {
  readonly layer: ItemLayer;
  readonly rules: Selection;
  /** The item's painters are numbered from this one, which takes whatever it moves without painting it. */
  readonly painter: number;
  readonly lastPainter: number;
}

/** Is shown each pixel of an item while it is on the canvas. */
type Visit = (step: ItemStep, index: number, stratum: number) => void;

const stackers = new WeakMap<Canvas, Stacker>();

export function stackerOf(canvas: Canvas): Stacker {
  return stackers.get(canvas) ?? remembered(stackers, canvas, () => new Stacker(canvas));
}

/** The stratum of a pixel of the figure before any item is on it. */
export function bodyStratum(canvas: Canvas, index: number, painters: readonly Painter[]): number {
  const { kind } = painters[canvas.painter[index]];
  if (kind === "template" || kind === "part" || kind === "eyes" || kind === "outline") return Stratum.body;
  if (kind !== "detail" || canvas.origin[index] !== NO_ORIGIN) return Stratum.details;
  if (!canvas.coversBody(index) && isBehind(canvas.depth[index])) return Stratum.back;
  // The recipe's own gear goes where a hat or a cape would, just over any that is worn.
  const slot = canvas.gearKind[index] === GearKind.onTheHead ? "headwear" : "back";
  return Stratum.front + orderOf({ slot, side: "left" }) + 0.5;
}

/** Draws each item alone on the bare figure, and stacks the results. */
export class Stacker {
  private readonly canvas: Canvas;
  private readonly bare: Canvas;
  /** The topmost item pixel so far at each position, with its stratum. */
  private readonly top: Canvas;
  private readonly strata: Uint16Array;
  private readonly covered: number[] = [];

  constructor(canvas: Canvas) {
    this.canvas = canvas;
    this.bare = canvas.blankTwin();
    this.top = canvas.blankTwin();
    this.strata = new Uint16Array(canvas.material.length);
  }

  /** Puts the items on the figure that is on the canvas. */
  wear(steps: readonly ItemStep[], painters: readonly Painter[], outline: Operation | undefined): void {
    const { canvas, top, strata, covered } = this;
    this.drawEach(steps, outline, (step, index, stratum) => {
      const isHidden =
        stratum >= Stratum.worn &&
        stratum < Stratum.details &&
        hasLabel(step.layer.hidden, canvas.label[index]);
      if (isHidden || stratum <= strata[index]) return;
      if (strata[index] === 0) covered.push(index);
      strata[index] = stratum;
      top.copyPixelFrom(canvas, index);
    });
    outline?.(canvas);

    const replaced: LabelSet = steps.reduce((labels, { layer }) => labels | layer.replaces, 0);
    for (const index of replaced === 0 ? [] : canvas.mask(replaced, true).pixels) {
      if (bodyStratum(canvas, index, painters) === Stratum.body) canvas.erase(index);
    }
    for (const index of covered) {
      if (canvas.material[index] === CLEAR || strata[index] > bodyStratum(canvas, index, painters))
        canvas.copyPixelFrom(top, index);
      strata[index] = 0;
    }
    covered.length = 0;
    canvas.reshaped();
  }

  /** Shows every item's pixels to `visit`, and leaves the canvas as it was. */
  drawEach(steps: readonly ItemStep[], outline: Operation | undefined, visit: Visit): void {
    const { canvas, bare } = this;
    bare.copyFrom(canvas);
    const restoreMasks = canvas.keepMasks();
    for (const step of steps) {
      for (const rule of step.rules.onBody) rule(canvas);
      for (const rule of step.rules.gear) rule(canvas);
      outline?.(canvas);
      this.collect(step, visit);
      restoreMasks();
    }
  }

  /** Visits what an item has drawn, and takes it off again. */
  private collect(step: ItemStep, visit: Visit): void {
    const { canvas, bare } = this;
    const { material, painter, origin, label, left, right } = canvas;
    const { worn, replaces } = step.layer;
    const order = orderOf(worn);
    for (let y = canvas.top; y <= canvas.bottom; y++) {
      const row = y << canvas.rowShift;
      for (let index = row + left; index <= row + right; index++) {
        const isPainted = painter[index] !== bare.painter[index];
        const isMoved = origin[index] !== bare.origin[index];
        if (!isPainted && !isMoved && (replaces === 0 || !hasLabel(replaces, label[index]))) continue;
        const isOwn = painter[index] >= step.painter && painter[index] <= step.lastPainter;
        if (material[index] !== CLEAR && (isOwn || isMoved || hasLabel(replaces, label[index]))) {
          if (!isOwn) painter[index] = step.painter;
          visit(step, index, this.stratumAt(index, step) + order);
        }
        canvas.copyPixelFrom(bare, index);
      }
    }
  }

  private stratumAt(index: number, { layer }: ItemStep): number {
    const { canvas } = this;
    if (canvas.origin[index] !== NO_ORIGIN || canvas.gearKind[index] === GearKind.flat) return Stratum.worn;
    if (!isBehind(canvas.depth[index], layer.worn)) return Stratum.front;
    if (this.bare.material[index] === CLEAR) return Stratum.back;
    // A shield that covers the arm may still be under a cape.
    return layer.worn.slot === "held" ? Stratum.worn : Stratum.front;
  }
}
