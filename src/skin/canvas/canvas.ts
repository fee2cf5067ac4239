import type { Box, Size } from "../../pixels/geometry.ts";
import { type LabelSet, NO_LABEL } from "../../template/body-plan.ts";
import type { Frame } from "../../template/model.ts";
import { labelAtPlace } from "../../template/shifted.ts";
import { Tone } from "../../template/tone.ts";
import { type Grip, NO_GRIPS } from "../gear/grip.ts";
import { AT_REST, type Sway } from "../gear/sway.ts";
import { CLEAR, DEFAULT_INK } from "../materials.ts";
import type { Brush } from "../scope.ts";
import { type FrameIndex, indexOfFrame } from "./frame-index.ts";
import { buildMask, type Mask } from "./mask.ts";
import {
  HAS_ORIGIN,
  labelIn,
  lookOf,
  materialIn,
  originIn,
  painterIn,
  TONE_AND_LABEL,
  TOUCHED,
  toneIn,
  withTone,
} from "./pixel.ts";

const USUAL_MARGIN = 32;

/** What `undo` goes back to, besides the pixels. */
type Checkpoint = Pick<Canvas, "frame" | "grips"> & { readonly masks: Map<number, Mask> };

/**
 * The pixels on which one frame after another is dressed. The template's cell lies inside a margin, which
 * gives gear room and lets every loop look at neighbours without testing bounds.
 */
export class Canvas {
  readonly rowShift: number;
  readonly stride: number;
  /** The steps to the positions left of, right of, above and below another. */
  readonly sides: readonly number[];
  /** Even, so that rounding half to even gives the same column here as in the cell. */
  readonly margin: number;

  /** The two words of each pixel. Write them through the methods here, which keep the masks and `undo` right. */
  readonly looks: Int32Array;
  readonly forms: Int32Array;
  /** For pixels with no origin, and for a weapon's trail. Set it after `put`. */
  readonly depth: Float32Array;

  /** The positions that have been written to since the checkpoint, each once, and by position what was there. */
  readonly touched: Int32Array;
  touchedCount = 0;
  readonly formerLooks: Int32Array;
  readonly formerForms: Int32Array;
  private readonly formerDepth: Float32Array;

  /** A box around everything drawn, with inclusive edges. */
  left = 0;
  top = 0;
  right = -1;
  bottom = -1;

  /** Gear has reached past the margin, so a larger canvas is needed. */
  hasOverflowed = false;

  /** The template's frame, with its head and anchors wherever `shift` rules have taken them so far. */
  frame!: Frame;
  index!: FrameIndex;
  /** How loose things lag behind the body in this step. */
  sway: Sway = AT_REST;
  grips: readonly Grip[] = NO_GRIPS;
  private readonly width: number;
  private readonly height: number;
  /** Those that have been asked for since any form changed. Until one does, they are the frame's own. */
  private masks: Map<number, Mask> | undefined;

  /** @param reach how far past the cell anything may be drawn. */
  constructor({ width, height }: Size, reach: number) {
    this.width = width;
    this.height = height;
    const needed = Math.max(USUAL_MARGIN, reach + 4);
    this.rowShift = Math.ceil(Math.log2(width + 2 * needed + 2));
    this.stride = 1 << this.rowShift;
    this.sides = [-1, 1, -this.stride, this.stride];
    this.margin = ((this.stride - width) >> 2) << 1;
    const size = this.stride * (height + 2 * this.margin);
    this.looks = new Int32Array(size);
    this.forms = new Int32Array(size);
    this.depth = new Float32Array(size);
    this.touched = new Int32Array(size);
    this.formerLooks = new Int32Array(size);
    this.formerForms = new Int32Array(size);
    this.formerDepth = new Float32Array(size);
  }

  /** The position of a pixel given in the cell's coordinates. */
  at(x: number, y: number): number {
    return ((y + this.margin) << this.rowShift) + x + this.margin;
  }

  xOf(index: number): number {
    return (index & (this.stride - 1)) - this.margin;
  }

  yOf(index: number): number {
    return (index >> this.rowShift) - this.margin;
  }

  /** The position left of, right of, above or below another, for a `side` of 0 to 3. */
  beside(index: number, side: number, distance = 1): number {
    return index + (side < 2 ? distance : distance << this.rowShift) * (side & 1 ? 1 : -1);
  }

  isInCell(index: number): boolean {
    const x = this.xOf(index);
    const y = this.yOf(index);
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  materialAt(index: number): number {
    return materialIn(this.looks[index]);
  }

  painterAt(index: number): number {
    return painterIn(this.looks[index]);
  }

  toneAt(index: number): number {
    return toneIn(this.forms[index]);
  }

  labelAt(index: number): number {
    return labelIn(this.forms[index]);
  }

  originAt(index: number): number {
    return originIn(this.forms[index]);
  }

  /** Whether a box of the cell's coordinates can be drawn and outlined. If not, the canvas has overflowed. */
  claim({ x, y, width, height }: Box): boolean {
    const beyond = Math.max(-x, -y, x + width - this.width, y + height - this.height);
    if (beyond > this.margin - 2) this.hasOverflowed = true;
    return !this.hasOverflowed;
  }

  /** Starts a frame. @param fill the look for each tone and label. */
  load(frame: Frame, sway: Sway, fill: Int32Array): void {
    const { looks, forms } = this;
    const start = this.top << this.rowShift;
    const end = (this.bottom + 1) << this.rowShift;
    looks.fill(0, start, end);
    forms.fill(0, start, end);
    this.touchedCount = 0;

    this.frame = frame;
    this.sway = sway;
    this.grips = NO_GRIPS;
    this.index = indexOfFrame(frame, this);
    const { pixels, bounds, masks } = this.index;
    for (let at = 0; at < pixels.length; at += 2) {
      const index = pixels[at];
      const form = pixels[at + 1];
      forms[index] = form;
      looks[index] = fill[form & TONE_AND_LABEL];
    }
    this.masks = masks;
    this.left = bounds.x;
    this.top = bounds.y;
    this.right = bounds.x + bounds.width - 1;
    this.bottom = bounds.y + bounds.height - 1;
  }

  /** The pixels of some parts as they now stand. It is a snapshot: later changes do not alter it. */
  mask(labels: LabelSet, withInk: boolean): Mask {
    // No mask holds unlabelled pixels, so that label's bit is free to tell the two kinds apart.
    const key = withInk ? labels | (1 << NO_LABEL) : labels;
    this.masks ??= new Map();
    let mask = this.masks.get(key);
    if (!mask) {
      mask = buildMask(this, labels, withInk);
      this.masks.set(key, mask);
    }
    return mask;
  }

  /** In reading order, from a row of the canvas down. */
  drawnPixels(firstRow = 0): number[] {
    const { left, right, looks } = this;
    const pixels: number[] = [];
    for (let y = Math.max(firstRow, this.top); y <= this.bottom; y++) {
      const row = y << this.rowShift;
      for (let index = row + left; index <= row + right; index++)
        if (materialIn(looks[index]) !== CLEAR) pixels.push(index);
    }
    return pixels;
  }

  paint(index: number, brush: Brush, painter: number): void {
    const form = this.forms[index];
    if ((form & TOUCHED) === 0) this.touch(index, form);
    this.looks[index] = lookOf(brush[toneIn(form)], painter);
  }

  setLook(index: number, look: number): void {
    const form = this.forms[index];
    if ((form & TOUCHED) === 0) this.touch(index, form);
    this.looks[index] = look;
  }

  setMaterial(index: number, material: number, painter: number): void {
    this.setLook(index, lookOf(material, painter));
  }

  /** Replaces a whole pixel. */
  put(index: number, look: number, form: number): void {
    const former = this.forms[index];
    if ((former & TOUCHED) === 0) this.touch(index, former);
    if ((former & HAS_ORIGIN) === 0) this.include(index);
    this.looks[index] = look;
    this.forms[index] = form | TOUCHED;
    this.masks = undefined;
  }

  /** Gives a pixel another tone and look, and leaves it where it is on the body. */
  retone(index: number, tone: number, look: number): void {
    this.put(index, look, withTone(this.forms[index], tone));
  }

  ink(index: number, painter: number): void {
    this.retone(index, Tone.ink, lookOf(DEFAULT_INK, painter));
  }

  copy(from: number, to: number): void {
    this.put(to, this.looks[from], this.forms[from]);
    this.depth[to] = this.depth[from];
  }

  erase(index: number): void {
    this.put(index, 0, 0);
  }

  /** Must follow any write to `forms` that does not go through `put`. */
  reshaped(): void {
    this.masks = undefined;
  }

  /** Takes the canvas as it now is for the one that `undo` brings back. */
  checkpoint(): Checkpoint {
    const { forms, touched, frame, grips } = this;
    for (let at = 0; at < this.touchedCount; at++) forms[touched[at]] &= ~TOUCHED;
    this.touchedCount = 0;
    this.masks ??= new Map();
    return { frame, grips, masks: this.masks };
  }

  /** The box is left as wide as it has grown. */
  undo({ frame, grips, masks }: Checkpoint): void {
    const { looks, forms, depth, touched, touchedCount, formerLooks, formerForms, formerDepth } = this;
    for (let at = 0; at < touchedCount; at++) {
      const index = touched[at];
      const form = formerForms[index];
      looks[index] = formerLooks[index];
      forms[index] = form;
      if ((form & HAS_ORIGIN) === 0) depth[index] = formerDepth[index];
    }
    this.touchedCount = 0;
    this.frame = frame;
    this.grips = grips;
    this.masks = masks;
  }

  /** Whether the template's frame has a pixel at a position. */
  coversBody(index: number): boolean {
    if (this.frame.shifts) return labelAtPlace(this.frame, this.xOf(index), this.yOf(index)) !== NO_LABEL;
    return (
      this.isInCell(index) && this.frame.tone[this.yOf(index) * this.width + this.xOf(index)] !== Tone.none
    );
  }

  /** Widens the box to hold a position. */
  include(index: number): void {
    const x = index & (this.stride - 1);
    const y = index >> this.rowShift;
    if (x < this.left) this.left = x;
    if (x > this.right) this.right = x;
    if (y < this.top) this.top = y;
    if (y > this.bottom) this.bottom = y;
  }

  /** Whether a 4-neighbour is outside the figure's shape, whatever has been painted. */
  isExposed(index: number): boolean {
    const { forms, stride } = this;
    return (
      toneIn(forms[index - 1]) === Tone.none ||
      toneIn(forms[index + 1]) === Tone.none ||
      toneIn(forms[index - stride]) === Tone.none ||
      toneIn(forms[index + stride]) === Tone.none
    );
  }

  /** Whether a 4-neighbour is transparent. */
  isOnSilhouette(index: number): boolean {
    const { looks, stride } = this;
    return (
      materialIn(looks[index - 1]) === CLEAR ||
      materialIn(looks[index + 1]) === CLEAR ||
      materialIn(looks[index - stride]) === CLEAR ||
      materialIn(looks[index + stride]) === CLEAR
    );
  }

  private touch(index: number, form: number): void {
    this.formerLooks[index] = this.looks[index];
    this.formerForms[index] = form;
    if ((form & HAS_ORIGIN) === 0) this.formerDepth[index] = this.depth[index];
    this.forms[index] = form | TOUCHED;
    this.touched[this.touchedCount++] = index;
  }
}
