import { remembered } from "../../base/remembered.ts";
import { MARKS } from "../../recipe/slots.ts";
import { hasLabel, type LabelSet } from "../../template/body-plan.ts";
import { type Canvas, NO_ORIGIN } from "../canvas/canvas.ts";
import { eraseBehindMount } from "../canvas/mount.ts";
import { showingTrail } from "../gear/trail.ts";
import { trailOf } from "../layers.ts";
import { CLEAR } from "../materials.ts";
import type { Operation } from "../operation.ts";
import type { Painter } from "../painters.ts";
import { ItemDrawer } from "./drawer.ts";
import {
  type ItemDrawing,
  labelIn,
  materialIn,
  painterIn,
  positionIn,
  stratumIn,
  toneIn,
  WORDS,
} from "./pixels.ts";
import type { ItemStep } from "./step.ts";
import { behindFrom, GearKind, orderOf, Stratum } from "./strata.ts";

/** A drawing, and what turns its materials into the outfit's if it was made for another. */
interface Layer {
  readonly drawing: ItemDrawing;
  readonly materials?: Uint16Array;
}

type Visit = (index: number, material: number, label: number, stratum: number) => void;

const stackers = new WeakMap<Canvas, Stacker>();

export function stackerOf(canvas: Canvas): Stacker {
  return stackers.get(canvas) ?? remembered(stackers, canvas, () => new Stacker(canvas));
}

/** The stratum of a pixel of the figure before any item is on it. */
export function bodyStratum(canvas: Canvas, index: number, painters: readonly Painter[]): number {
  const { kind, isCoat, underFace = 0 } = painters[canvas.painter[index]];
  if (isCoat || hasLabel(underFace, canvas.label[index])) return Stratum.body;
  if (kind === "template" || kind === "part" || kind === "eyes" || kind === "outline") return Stratum.body;
  if (kind !== "detail" || canvas.origin[index] !== NO_ORIGIN) return Stratum.details;
  if (!canvas.coversBody(index) && canvas.depth[index] < behindFrom()) return Stratum.back;
  // The recipe's own gear goes where a hat or a cape would, just over any that is worn.
  const slot = canvas.gearKind[index] === GearKind.onTheHead ? "headwear" : "back";
  return Stratum.front + orderOf({ slot, side: "left" }) + 0.5;
}

/** Stacks items, each drawn alone on the bare figure, onto that figure. */
export class Stacker {
  private readonly canvas: Canvas;
  /** At each position: the stratum of the item pixel that is on top, or 0. */
  private readonly strata: Uint16Array;
  private drawer?: ItemDrawer;

  constructor(canvas: Canvas) {
    this.canvas = canvas;
    this.strata = new Uint16Array(canvas.material.length);
  }

  /** Puts the items on the figure that is on the canvas. */
  wear(steps: readonly ItemStep[], painters: readonly Painter[], outline: Operation | undefined): void {
    const { canvas } = this;
    const layers = this.layersOf(steps, painters, outline);
    outline?.(canvas);

    const replaced: LabelSet = steps.reduce((labels, { layer }) => labels | layer.replaces, 0);
    for (const index of replaced === 0 ? [] : canvas.mask(replaced, true).pixels) {
      if (bodyStratum(canvas, index, painters) === Stratum.body) canvas.erase(index);
    }
    const trail: LabelSet = steps.reduce((labels, { layer }) => labels | trailOf(layer, canvas.frame), 0);
    for (const index of showingTrail(canvas, trail)) canvas.erase(index);
    eraseBehindMount(canvas);
    for (const [position, step] of steps.entries()) this.stack(step, layers[position], painters);
    this.strata.fill(0, canvas.top << canvas.rowShift, (canvas.bottom + 1) << canvas.rowShift);
    canvas.reshaped();
  }

  /** Shows every item's pixels to `visit`, and leaves the canvas as it was. */
  visitEach(
    steps: readonly ItemStep[],
    painters: readonly Painter[],
    outline: Operation | undefined,
    visit: Visit,
  ): void {
    for (const [position, { drawing, materials }] of this.layersOf(steps, painters, outline).entries()) {
      const order = orderOf(steps[position].layer.worn);
      const { words } = drawing.list;
      for (let at = drawing.start; at < drawing.end; at += WORDS) {
        const material = materialIn(words[at + 1]);
        const word = words[at];
        visit(positionIn(word), materials?.[material] ?? material, labelIn(word), stratumIn(word) + order);
      }
    }
  }

  private layersOf(
    steps: readonly ItemStep[],
    painters: readonly Painter[],
    outline: Operation | undefined,
  ): Layer[] {
    const { canvas } = this;
    const setting = ` ${canvas.rowShift} ${canvas.sway.key}`;
    let drawer: ItemDrawer | undefined;
    return steps.map((step) => {
      const { cache, rules } = step;
      const page = cache?.page(rules.key + setting);
      const kept = page?.get(canvas.frame);
      if (kept) return { drawing: kept, materials: cache?.materials };
      if (!drawer) {
        this.drawer ??= new ItemDrawer(canvas);
        drawer = this.drawer;
        drawer.startFigure();
      }
      const drawing = drawer.draw(step, painters, outline);
      if (page && !drawer.hasBorrowed && !canvas.hasOverflowed) cache?.keep(page, canvas.frame, drawing);
      return { drawing, materials: undefined };
    });
  }

  private stack(step: ItemStep, { drawing, materials }: Layer, painters: readonly Painter[]): void {
    const { canvas, strata } = this;
    const { material, tone, label, painter, origin, normal } = canvas;
    const { words } = drawing.list;
    const { hidden, worn } = step.layer;
    const order = orderOf(worn);
    // Of two marks, the later is on top.
    const lead = worn.slot === MARKS ? 0 : 1;
    const firstPainter = step.painter;
    // Only a recipe that draws on the figure itself puts anything of it above the body's stratum.
    const isPlain = step.cache !== undefined;
    for (let at = drawing.start, end = drawing.end; at < end; at += WORDS) {
      const word = words[at];
      const index = positionIn(word);
      const stratum = stratumIn(word);
      if (stratum === Stratum.worn && hasLabel(hidden, labelIn(word))) continue;
      let beneath: number = strata[index];
      if (beneath === 0 && material[index] !== CLEAR)
        beneath = isPlain ? Stratum.body : bodyStratum(canvas, index, painters);
      if (stratum + order < beneath + lead) continue;

      strata[index] = stratum + order;
      const own = materialIn(words[at + 1]);
      material[index] = materials ? materials[own] : own;
      painter[index] = firstPainter + painterIn(words[at + 1]);
      tone[index] = toneIn(word);
      label[index] = labelIn(word);
      const source = words[at + 2];
      origin[index] = source < 0 ? NO_ORIGIN : source;
      if (source < 0) normal[index] = ~source;
    }
    canvas.includeBox(drawing);
    if (drawing.grips.length > 0) canvas.grips = [...canvas.grips, ...drawing.grips];
  }
}
