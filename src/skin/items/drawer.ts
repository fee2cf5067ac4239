import { hasLabel, type LabelSet, NO_LABEL } from "../../template/body-plan.ts";
import { floorOf } from "../../template/floor.ts";
import { trailIn } from "../../template/holding.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { isBehindMount } from "../canvas/mount.ts";
import {
  gearForm,
  gearKindIn,
  HAS_ORIGIN,
  labelIn,
  lookOf,
  materialIn,
  normalIn,
  originIn,
  painterIn,
  TOUCHED,
  toneIn,
} from "../canvas/pixel.ts";
import { type ItemLayer, trailOf } from "../layers.ts";
import { CLEAR, DEFAULT_INK } from "../materials.ts";
import type { Operation } from "../operation.ts";
import type { Painter } from "../painters.ts";
import { type ItemDrawing, ItemPixels, placeOf, positionIn, Rank, rankIn, WORDS } from "./pixels.ts";
import type { ItemStep } from "./step.ts";
import { GearKind } from "./strata.ts";

/** Draws items on the figure that is on a canvas, each alone, and takes them off again. */
export class ItemDrawer {
  /** Whether the last item moved a pixel, such as an eye's, whose colour is neither its own nor a part's. */
  hasBorrowed = false;
  private readonly canvas: Canvas;
  private readonly pixels = new ItemPixels();
  private bare!: ReturnType<Canvas["checkpoint"]>;
  /** Of the frame: either hand's trail, and the first position that is under the floor. */
  private anyTrail: LabelSet = 0;
  private firstSunken = 0;
  private isRiding = false;

  constructor(canvas: Canvas) {
    this.canvas = canvas;
  }

  /** Takes what is now on the canvas as the bare figure. Earlier drawings are overwritten from here on. */
  startFigure({ scope }: ItemLayer): void {
    const { canvas } = this;
    const { frame } = canvas;
    const floor = floorOf(frame);
    this.bare = canvas.checkpoint();
    this.anyTrail = trailIn(frame, scope.plan);
    this.firstSunken = floor ? canvas.at(-canvas.margin, floor.row) | 0 : canvas.looks.length;
    this.isRiding = frame.mount !== undefined;
    this.pixels.length = 0;
  }

  draw(step: ItemStep, painters: readonly Painter[], outline: Operation | undefined): ItemDrawing {
    const { canvas, pixels } = this;
    const { layer, rules } = step;
    const trail = this.anyTrail === 0 ? 0 : trailOf(layer, canvas.frame);
    const taken = layer.replaces | trail;
    if (taken !== 0) {
      // Touching them makes them the item's, even those that its rules leave as they are.
      for (const index of canvas.mask(taken, true).pixels) {
        canvas.setLook(index, canvas.looks[index]);
        canvas.depth[index] = 0;
      }
    }
    for (let at = 0; at < rules.onBody.length; at++) rules.onBody[at](canvas);
    for (let at = 0; at < rules.gear.length; at++) rules.gear[at](canvas);
    if (layer.underFace !== undefined && layer.replaces !== 0) this.closeOutline(step);
    outline?.(canvas);

    const start = pixels.length;
    const hasBack = this.collect(step, painters, trail);
    if (hasBack || step.isHeld) this.backOutline(start, step);
    const { grips } = canvas;
    canvas.undo(this.bare);
    return { list: pixels, start, end: pixels.length, grips, materials: undefined };
  }

  /** A part that lay against the one that is replaced may have had no outline there, or may now hang in the air. */
  private closeOutline({ layer: { replaces, underFace = 0 }, painter }: ItemStep): void {
    const { canvas } = this;
    const { stride, looks, forms, formerLooks, formerForms } = canvas;
    const unoutlined = replaces | this.anyTrail;
    const wasExposedFill = (index: number): boolean => {
      const isTouched = forms[index] & TOUCHED;
      const form = (isTouched ? formerForms : forms)[index];
      return (
        materialIn((isTouched ? formerLooks : looks)[index]) !== CLEAR &&
        toneIn(form) !== Tone.ink &&
        !hasLabel(unoutlined, labelIn(form))
      );
    };
    for (let at = 0; at < canvas.touchedCount; at++) {
      const index = canvas.touched[at];
      const label = labelIn(formerForms[index]);
      if (canvas.materialAt(index) !== CLEAR || !hasLabel(replaces, label)) continue;
      const sides = [index - 1, index + 1, index - stride, index + stride];
      // A smaller head may leave a pinhole between itself and a shoulder.
      const isPinhole =
        hasLabel(underFace, label) && sides.filter((side) => canvas.materialAt(side) === CLEAR).length <= 1;
      if (isPinhole || sides.some(wasExposedFill)) canvas.ink(index, painter);
    }
  }

  /** Lists the item's pixels, and says whether any is behind the body. */
  private collect(step: ItemStep, painters: readonly Painter[], trail: LabelSet): boolean {
    const { canvas, pixels, firstSunken, isRiding } = this;
    const { looks, forms, formerForms, touched, touchedCount } = canvas;
    const { painter: firstPainter, lastPainter, isHeld } = step;
    const taken = step.layer.replaces | trail;
    const underFace = step.layer.underFace ?? 0;
    pixels.reserve(touchedCount * WORDS);
    const { words } = pixels;
    let { length } = pixels;
    let hasBack = false;
    this.hasBorrowed = false;
    for (let at = 0; at < touchedCount; at++) {
      const index = touched[at];
      const look = looks[index];
      const material = materialIn(look);
      if (material === CLEAR || index >= firstSunken) continue;
      const form = forms[index];
      const former = formerForms[index];
      const painter = painterIn(look);
      const isOwn = painter >= firstPainter && painter <= lastPainter;
      if (!isOwn && originIn(form) === originIn(former) && !hasLabel(taken, labelIn(form))) continue;
      if (isRiding && isBehindMount(canvas, index, isHeld)) continue;
      if (!isOwn && material !== DEFAULT_INK && painters[painter].kind !== "part") this.hasBorrowed = true;

      let rank: number;
      // A weapon gives the pixels that it lays again a depth. Any other is the template's own, and is behind all gear.
      if (hasLabel(trail, labelIn(form))) rank = canvas.depth[index] > 0 ? Rank.front : Rank.back;
      // A face is under whatever is painted on the head, but a jaw that juts out is over the collar.
      else if (form & HAS_ORIGIN || gearKindIn(form) === GearKind.flat)
        rank = hasLabel(underFace, labelIn(former)) ? Rank.body : Rank.worn;
      else rank = canvas.depth[index] < step.behind ? this.rankBehind(index, isHeld) : Rank.front;
      if (rank === Rank.back) hasBack = true;
      words[length] = placeOf(index, rank);
      words[length + 1] = lookOf(material, isOwn ? painter - firstPainter : 0);
      words[length + 2] = form & ~TOUCHED;
      length += WORDS;
    }
    pixels.length = length;
    return hasBack;
  }

  /** For gear that is no nearer than the body's middle. */
  private rankBehind(index: number, isHeld: boolean): number {
    const { formerLooks, formerForms } = this.canvas;
    if (materialIn(formerLooks[index]) === CLEAR || hasLabel(this.anyTrail, labelIn(formerForms[index])))
      return Rank.back;
    // A shield that covers the arm may still be under a cape.
    return isHeld ? Rank.worn : Rank.front;
  }

  /**
   * Gear has no outline where the body's serves, but another item may take the body away, as bones or a smaller head
   * do. So a held thing, and whatever is behind the head, has one behind the body there.
   */
  private backOutline(start: number, { isHeld, head }: ItemStep): void {
    const { canvas, pixels } = this;
    const { forms } = canvas;
    const against = isHeld ? ~this.anyTrail : head;
    for (let at = start, end = pixels.length; at < end; at += WORDS) {
      const place = pixels.words[at];
      if (!isHeld && rankIn(place) !== Rank.back) continue;
      const form = forms[positionIn(place)];
      if (form & HAS_ORIGIN || toneIn(form) !== Tone.base) continue;
      for (let side = 0; side < 4; side++) {
        const index = canvas.beside(positionIn(place), side);
        if (!(forms[index] & HAS_ORIGIN) || !hasLabel(against, labelIn(forms[index]))) continue;
        if (index >= this.firstSunken || isBehindMount(canvas, index)) continue;
        canvas.erase(index);
        pixels.reserve(WORDS);
        const { words, length } = pixels;
        words[length] = placeOf(index, Rank.back);
        words[length + 1] = lookOf(DEFAULT_INK, painterIn(words[at + 1]));
        words[length + 2] = gearForm(Tone.ink, NO_LABEL, normalIn(form));
        pixels.length += WORDS;
      }
    }
  }
}
