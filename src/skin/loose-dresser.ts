import type { Point } from "../pixels/geometry.ts";
import type { Animation, Strip } from "../template/model.ts";
import { drawKept, eraseUnderFloor } from "./canvas/capture.ts";
import { drawMount, eraseBehindMount } from "./canvas/mount.ts";
import { labelIn, materialIn } from "./canvas/pixel.ts";
import { Dresser } from "./dresser.ts";
import { positionIn, rankIn, STRATA, WORDS } from "./items/pixels.ts";
import { bodyStratum, stackerOf } from "./items/stacker.ts";
import type { ItemStep } from "./items/step.ts";
import { Stratum } from "./items/strata.ts";

/** A pixel of one layer, placed in the template's cell. */
export interface LoosePixel extends Point {
  readonly material: number;
  readonly label: number;
  readonly stratum: number;
}

/** Also gives a frame's pixels before they are stacked, for layers and icons. Games do without it. */
export class LooseDresser extends Dresser {
  /** The items' pixels in one step, or else the bare figure's. Paintings are not among them. */
  loosePixels(animation: Animation, strip: Strip, position: number, ofItems: boolean): LoosePixel[] {
    const { frame, sway, plan } = this.prepare(animation, strip, position);
    this.drawFigure(frame, sway, plan.own);
    const pixels = ofItems ? this.itemPixels(plan.items) : this.figurePixels();
    if (!this.canvas.hasOverflowed) return pixels;
    this.enlargeCanvas();
    return this.loosePixels(animation, strip, position, ofItems);
  }

  private itemPixels(steps: readonly ItemStep[]): LoosePixel[] {
    const { canvas, outfit } = this;
    const drawings = stackerOf(canvas).drawingsOf(steps, outfit.painters.list, outfit.outline);
    const pixels: LoosePixel[] = [];
    for (const [position, { list, start, end, materials }] of drawings.entries()) {
      const { words } = list;
      for (let at = start; at < end; at += WORDS) {
        const index = positionIn(words[at]);
        const material = materialIn(words[at + 1]);
        pixels.push({
          x: canvas.xOf(index),
          y: canvas.yOf(index),
          material: materials?.[material] ?? material,
          label: labelIn(words[at + 2]),
          stratum: STRATA[rankIn(words[at])] + steps[position].order,
        });
      }
    }
    return pixels;
  }

  private figurePixels(): LoosePixel[] {
    const { canvas, outfit } = this;
    const pixels: LoosePixel[] = [];
    const add = (index: number, stratum: number): void => {
      const [material, label] = [canvas.materialAt(index), canvas.labelAt(index)];
      pixels.push({ x: canvas.xOf(index), y: canvas.yOf(index), material, label, stratum });
    };
    outfit.outline?.(canvas);
    eraseUnderFloor(canvas);
    eraseBehindMount(canvas);
    for (const index of canvas.drawnPixels()) add(index, bodyStratum(canvas, index, outfit.painters.list));
    // All of the mount goes in, since an item may take away a part of the rider that covers it.
    if (canvas.frame.mount) for (const index of canvas.drawnPixels()) canvas.erase(index);
    for (const index of drawMount(canvas, outfit.mountMaterials)) add(index, Stratum.mount);
    drawKept(canvas, canvas.index.shadow, outfit.materials);
    for (const index of canvas.index.shadow) add(index, Stratum.shadow);
    return pixels;
  }
}
