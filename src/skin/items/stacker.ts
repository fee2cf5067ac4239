import { remembered } from "../../base/remembered.ts";
import { hasLabel, type LabelSet } from "../../template/body-plan.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { eraseBehindMount } from "../canvas/mount.ts";
import { gearKindIn, HAS_ORIGIN, labelIn, lookOf, materialIn, painterIn } from "../canvas/pixel.ts";
import { trailOf } from "../layers.ts";
import { CLEAR } from "../materials.ts";
import type { Operation } from "../operation.ts";
import type { Painter } from "../painters.ts";
import { ItemDrawer } from "./drawer.ts";
import { type ItemDrawing, positionIn, Rank, rankIn, STRATA, WORDS } from "./pixels.ts";
import type { ItemStep } from "./step.ts";
import { behindFrom, GearKind, orderOf, Stratum } from "./strata.ts";

const stackers = new WeakMap<Canvas, Stacker>();

/** The recipe's own gear goes where a hat or a cape would, just over any that is worn. */
const [OWN_HAT, OWN_CAPE] = (["headwear", "back"] as const).map(
  (slot) => Stratum.front + orderOf({ slot, side: "left" }) + 0.5,
);

export function stackerOf(canvas: Canvas): Stacker {
  return stackers.get(canvas) ?? remembered(stackers, canvas, () => new Stacker(canvas));
}

/** The stratum of a pixel of the figure before any item is on it. */
export function bodyStratum(canvas: Canvas, index: number, painters: readonly Painter[]): number {
  const form = canvas.forms[index];
  const { kind, isCoat, underFace = 0 } = painters[canvas.painterAt(index)];
  if (isCoat || hasLabel(underFace, labelIn(form))) return Stratum.body;
  if (kind === "template" || kind === "part" || kind === "eyes" || kind === "outline") return Stratum.body;
  if (kind !== "detail" || form & HAS_ORIGIN) return Stratum.details;
  if (!canvas.coversBody(index) && canvas.depth[index] < behindFrom()) return Stratum.back;
  return gearKindIn(form) === GearKind.onTheHead ? OWN_HAT : OWN_CAPE;
}

/** Stacks items, each drawn alone on the bare figure, onto that figure. */
class Stacker {
  private readonly canvas: Canvas;
  /** At each position: the stratum of the item pixel that is on top, or 0. */
  private readonly strata: Uint16Array;
  private readonly drawer: ItemDrawer;

  constructor(canvas: Canvas) {
    this.canvas = canvas;
    this.strata = new Uint16Array(canvas.looks.length);
    this.drawer = new ItemDrawer(canvas);
  }

  /** Puts the items on the figure that is on the canvas. */
  wear(steps: readonly ItemStep[], painters: readonly Painter[], outline: Operation | undefined): void {
    const { canvas } = this;
    const drawings = this.drawingsOf(steps, painters, outline);
    outline?.(canvas);

    let replaced: LabelSet = 0;
    let trail: LabelSet = 0;
    for (const { layer } of steps) {
      replaced |= layer.replaces;
      trail |= trailOf(layer, canvas.frame);
    }
    if ((replaced | trail) !== 0) {
      for (const index of canvas.mask(replaced | trail, true).pixels) {
        const isTrail = hasLabel(trail, canvas.labelAt(index));
        if (isTrail || bodyStratum(canvas, index, painters) === Stratum.body) canvas.erase(index);
      }
    }
    eraseBehindMount(canvas);
    for (let at = 0; at < steps.length; at++) this.stack(steps[at], drawings[at], painters);
    this.strata.fill(0, canvas.top << canvas.rowShift, (canvas.bottom + 1) << canvas.rowShift);
    canvas.reshaped();
  }

  /** What each item draws on the figure that is on the canvas, which is left as it was. */
  drawingsOf(
    steps: readonly ItemStep[],
    painters: readonly Painter[],
    outline: Operation | undefined,
  ): ItemDrawing[] {
    const { canvas, drawer } = this;
    const drawings: ItemDrawing[] = [];
    let hasStarted = false;
    for (const step of steps) {
      let drawing = step.cache?.find(step.rules, canvas);
      if (!drawing) {
        if (!hasStarted) drawer.startFigure(step.layer);
        hasStarted = true;
        drawing = drawer.draw(step, painters, outline);
        if (!drawer.hasBorrowed && !canvas.hasOverflowed) step.cache?.keep(step.rules, canvas, drawing);
      }
      drawings.push(drawing);
    }
    return drawings;
  }

  private stack(step: ItemStep, drawing: ItemDrawing, painters: readonly Painter[]): void {
    const { canvas, strata } = this;
    const { looks, forms } = canvas;
    const { list, start, end, materials, grips } = drawing;
    const { words } = list;
    const { order, lead, painter: firstPainter } = step;
    const { hidden } = step.layer;
    // Only a recipe that draws on the figure itself puts anything of it above the body's stratum.
    const isPlain = step.cache !== undefined;
    for (let at = start; at < end; at += WORDS) {
      const place = words[at];
      const form = words[at + 2];
      if (rankIn(place) === Rank.worn && hasLabel(hidden, labelIn(form))) continue;
      const index = positionIn(place);
      const stratum = STRATA[rankIn(place)] + order;
      const beneath = strata[index];
      if (beneath !== 0) {
        if (stratum < beneath + lead) continue;
      } else if (materialIn(looks[index]) === CLEAR) canvas.include(index);
      else if (stratum < (isPlain ? Stratum.body : bodyStratum(canvas, index, painters)) + lead) continue;

      const look = words[at + 1];
      const material = materials ? materials[materialIn(look)] : materialIn(look);
      strata[index] = stratum;
      looks[index] = lookOf(material, firstPainter + painterIn(look));
      forms[index] = form;
    }
    if (grips.length > 0) canvas.grips = [...canvas.grips, ...grips];
  }
}
