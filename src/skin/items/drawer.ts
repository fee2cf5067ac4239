import { hasLabel, type LabelSet, labelSetOf } from "../../template/body-plan.ts";
import { floorOf } from "../../template/floor.ts";
import { trailIn } from "../../template/holding.ts";
import { Tone } from "../../template/tone.ts";
import { type Canvas, NO_ORIGIN, TEMPLATE_PAINTER } from "../canvas/canvas.ts";
import { isBehindMount } from "../canvas/mount.ts";
import { trailOf } from "../layers.ts";
import { CLEAR, DEFAULT_INK } from "../materials.ts";
import type { Operation } from "../operation.ts";
import type { Painter } from "../painters.ts";
import { type ItemDrawing, ItemPixels, painterIn, positionIn, stratumIn, WORDS } from "./pixels.ts";
import type { ItemStep } from "./step.ts";
import { behindFrom, GearKind, Stratum } from "./strata.ts";

/** What sorts one item's pixels in one frame. Frames and layers come in many shapes, which would slow that loop. */
interface Sorting {
  readonly firstPainter: number;
  readonly lastPainter: number;
  /** The item's own trail, that with the parts that it replaces, and either hand's trail. */
  readonly trail: LabelSet;
  readonly taken: LabelSet;
  readonly anyTrail: LabelSet;
  readonly underFace: LabelSet;
  readonly head: LabelSet;
  readonly isHeld: boolean;
  /** The depth under which its gear is behind the body. */
  readonly behind: number;
  /** The first position that is under the floor. */
  readonly firstSunken: number;
}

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
    const { layer } = step;
    const taken = layer.replaces | trailOf(layer, canvas.frame);
    canvas.dirty.forget();
    for (const index of taken === 0 ? [] : canvas.mask(taken, true).pixels) {
      canvas.dirty.add(index);
      canvas.depth[index] = 0;
    }
    for (const rule of step.rules.onBody) rule(canvas);
    for (const rule of step.rules.gear) rule(canvas);
    if (step.layer.underFace !== undefined) this.closeOutline(step);
    outline?.(canvas);

    const start = pixels.length;
    const { frame } = canvas;
    const floor = floorOf(frame);
    const trail = trailOf(layer, frame);
    this.collect(painters, {
      firstPainter: step.painter,
      lastPainter: step.lastPainter,
      trail,
      taken: layer.replaces | trail,
      anyTrail: trailIn(frame, layer.scope.plan),
      underFace: layer.underFace ?? 0,
      head: labelSetOf(layer.scope.plan, layer.scope.plan.headParts),
      isHeld: layer.worn.slot === "held",
      behind: behindFrom(layer.worn),
      firstSunken: floor ? canvas.at(-canvas.margin, floor.row) | 0 : canvas.material.length,
    });
    const { grips } = canvas;
    this.restoreMasks();
    const { left, top, right, bottom } = canvas;
    return { list: pixels, start, end: pixels.length, left, top, right, bottom, grips };
  }

  /** A part that lay against the one that is replaced may have had no outline there, or may now hang in the air. */
  private closeOutline({ layer: { replaces, scope, underFace = 0 }, painter }: ItemStep): void {
    if (replaces === 0) return;
    const { canvas, bare } = this;
    const { stride } = canvas;
    const unoutlined = replaces | trailIn(canvas.frame, scope.plan);
    const isExposedFill = (index: number): boolean =>
      bare.material[index] !== CLEAR &&
      bare.tone[index] !== Tone.ink &&
      !hasLabel(unoutlined, bare.label[index]);
    for (let position = 0; position < canvas.dirty.count; position++) {
      const index = canvas.dirty.positions[position];
      const isGone = canvas.material[index] === CLEAR && hasLabel(replaces, bare.label[index]);
      if (!isGone) continue;
      const sides = [-1, 1, -stride, stride].map((step) => index + step);
      // A smaller head may leave a pinhole between itself and a shoulder.
      const isPinhole =
        hasLabel(underFace, bare.label[index]) &&
        sides.filter((side) => canvas.material[side] === CLEAR).length <= 1;
      if (isPinhole || sides.some(isExposedFill)) canvas.ink(index, painter);
    }
  }

  private collect(painters: readonly Painter[], sorting: Sorting): void {
    const { canvas, bare, pixels } = this;
    const { material, painter, origin, label } = canvas;
    const { positions, count } = canvas.dirty;
    const { firstPainter, lastPainter, taken, firstSunken } = sorting;
    pixels.reserve(count * WORDS);
    const isRiding = canvas.frame.mount !== undefined;
    const start = pixels.length;
    let hasBorrowed = false;
    for (let position = 0; position < count; position++) {
      const index = positions[position];
      const isOwn = painter[index] >= firstPainter && painter[index] <= lastPainter;
      const isItems = isOwn || origin[index] !== bare.origin[index] || hasLabel(taken, label[index]);
      if (
        isItems &&
        material[index] !== CLEAR &&
        index < firstSunken &&
        !(isRiding && isBehindMount(canvas, index, sorting.isHeld))
      ) {
        hasBorrowed ||= !isOwn && material[index] !== DEFAULT_INK && painters[painter[index]].kind !== "part";
        pixels.add(canvas, index, this.stratumAt(index, sorting), isOwn ? painter[index] - firstPainter : 0);
      }
    }
    this.hasBorrowed = hasBorrowed;
    this.backOutline(start, sorting);
    canvas.copyPixelsFrom(bare, canvas.dirty.positions, canvas.dirty.count);
  }

  /**
   * Gear has no outline where the body's serves, but another item may take the body away, as bones or a smaller head
   * do. So a held thing, and whatever is behind the head, has one behind the body there.
   */
  private backOutline(start: number, { firstSunken, anyTrail, isHeld, head }: Sorting): void {
    const { canvas, pixels } = this;
    const { stride, tone, origin, label } = canvas;
    const sides = [-1, 1, -stride, stride];
    for (let at = start, end = pixels.length; at < end; at += WORDS) {
      if (!isHeld && stratumIn(pixels.words[at]) !== Stratum.back) continue;
      const from = positionIn(pixels.words[at]);
      if (origin[from] !== NO_ORIGIN || tone[from] !== Tone.base) continue;
      for (const side of sides) {
        const index = from + side;
        if (origin[index] === NO_ORIGIN || !hasLabel(isHeld ? ~anyTrail : head, label[index])) continue;
        if (index >= firstSunken || isBehindMount(canvas, index)) continue;
        canvas.erase(index);
        canvas.ink(index, TEMPLATE_PAINTER);
        canvas.normal[index] = canvas.normal[from];
        pixels.reserve(WORDS);
        pixels.add(canvas, index, Stratum.back, painterIn(pixels.words[at + 1]));
      }
    }
  }

  private stratumAt(index: number, { trail, anyTrail, underFace, isHeld, behind }: Sorting): number {
    const { canvas, bare } = this;
    const depth = canvas.depth[index];
    const bareLabel = bare.label[index];
    // A weapon gives the pixels that it lays again a depth. Any other is the template's own, and is behind all gear.
    if (hasLabel(trail, canvas.label[index])) return depth > 0 ? Stratum.front : Stratum.back;
    if (canvas.origin[index] !== NO_ORIGIN || canvas.gearKind[index] === GearKind.flat) {
      // A face is under whatever is painted on the head, but a jaw that juts out is over the collar.
      return hasLabel(underFace, bareLabel) ? Stratum.body : Stratum.worn;
    }
    if (!(depth < behind)) return Stratum.front;
    if (bare.material[index] === CLEAR || hasLabel(anyTrail, bareLabel)) return Stratum.back;
    // A shield that covers the arm may still be under a cape.
    return isHeld ? Stratum.worn : Stratum.front;
  }
}
