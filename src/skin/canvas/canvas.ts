import type { Box, Size } from "../../pixels/geometry.ts";
import { type LabelSet, NO_LABEL } from "../../template/body-plan.ts";
import type { Frame } from "../../template/model.ts";
import { labelAtPlace } from "../../template/shifted.ts";
import { Tone } from "../../template/tone.ts";
import { type Grip, NO_GRIPS } from "../gear/grip.ts";
import { AT_REST, type Sway } from "../gear/sway.ts";
import { CLEAR, DEFAULT_INK } from "../materials.ts";
import type { Brush } from "../scope.ts";
import { BufferPool } from "./buffer-pool.ts";
import { DirtyPixels } from "./dirty-pixels.ts";
import { type FrameIndex, indexOfFrame } from "./frame-index.ts";
import { buildMask, type Mask } from "./mask.ts";

/** In the `origin` plane: the pixel is not from the template's frame. */
export const NO_ORIGIN = -1;

/** The `painter` of pixels that nothing has painted yet. */
export const TEMPLATE_PAINTER = 0;

const USUAL_MARGIN = 32;
const PLANES = ["material", "tone", "label", "painter", "origin", "depth", "normal"] as const;

/**
 * The planes on which one frame after another is dressed. The template's cell lies inside a margin, which
 * gives gear room and lets every loop look at neighbours without testing bounds.
 */
export class Canvas {
  readonly rowShift: number;
  readonly stride: number;
  /** Even, so that rounding half to even gives the same column here as in the cell. */
  readonly margin: number;

  readonly material: Uint16Array;
  readonly tone: Uint8Array;
  readonly label: Uint8Array;
  /** Which line of the recipe set the pixel, and through that which item owns it. */
  readonly painter: Uint16Array;
  /** The frame pixel that this one came from. Its other planes are read through that, so they move with it. */
  readonly origin: Int32Array;
  /** For pixels with no origin, what the frame's surface says of the others: depth, and a packed normal. */
  readonly depth: Float32Array;
  readonly normal: Uint16Array;
  /** For gear: its `GearKind`. */
  readonly gearKind: Uint8Array;
  /** 1 inside the template's cell. */
  readonly inCell: Uint8Array;

  /** Whatever writes to the planes directly must add its positions here. */
  readonly dirty: DirtyPixels;
  /** Room for the frames that are copied off it. */
  readonly pool = new BufferPool();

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
  private readonly cell: Size;
  private readonly reach: number;
  private masks = new Map<number, Mask>();
  private figure: readonly number[] | undefined;

  /** @param reach how far past the cell anything may be drawn. */
  constructor(cell: Size, reach: number) {
    this.cell = cell;
    this.reach = reach;
    const needed = Math.max(USUAL_MARGIN, reach + 4);
    this.rowShift = Math.ceil(Math.log2(cell.width + 2 * needed + 2));
    this.stride = 1 << this.rowShift;
    this.margin = ((this.stride - cell.width) >> 2) << 1;
    const size = this.stride * (cell.height + 2 * this.margin);
    this.material = new Uint16Array(size);
    this.tone = new Uint8Array(size);
    this.label = new Uint8Array(size);
    this.painter = new Uint16Array(size);
    this.origin = new Int32Array(size).fill(NO_ORIGIN);
    this.depth = new Float32Array(size);
    this.normal = new Uint16Array(size);
    this.gearKind = new Uint8Array(size);
    this.inCell = new Uint8Array(size);
    this.dirty = new DirtyPixels(size);
    for (let y = 0; y < cell.height; y++) this.inCell.fill(1, this.at(0, y), this.at(cell.width, y));
  }

  /** An empty canvas with the same layout. */
  blankTwin(): Canvas {
    return new Canvas(this.cell, this.reach);
  }

  /** The position of a pixel given in the cell's coordinates. */
  at(x: number, y: number): number {
    return ((y + this.margin) << this.rowShift) + x + this.margin;
  }

  /** Whether a box of the cell's coordinates can be drawn and outlined. If not, the canvas has overflowed. */
  claim({ x, y, width, height }: Box): boolean {
    const beyond = Math.max(-x, -y, x + width - this.cell.width, y + height - this.cell.height);
    if (beyond > this.margin - 2) this.hasOverflowed = true;
    return !this.hasOverflowed;
  }

  xOf(index: number): number {
    return (index & (this.stride - 1)) - this.margin;
  }

  yOf(index: number): number {
    return (index >> this.rowShift) - this.margin;
  }

  /** Starts a frame: its tones and labels, all in default ink. */
  load(frame: Frame, sway: Sway): void {
    const { material, tone, label, origin } = this;
    this.clear();

    this.frame = frame;
    this.sway = sway;
    this.grips = NO_GRIPS;
    this.index = indexOfFrame(frame, this);
    const { pixels, origins, bounds, masks, kept } = this.index;
    const { tone: tones, label: labels } = frame;
    for (let position = 0; position < pixels.length; position++) {
      const index = pixels[position];
      const from = origins[position];
      material[index] = DEFAULT_INK;
      tone[index] = tones[from];
      label[index] = labels[from];
      origin[index] = from;
    }
    // A kept pixel is never ink, whatever its colour, so that the outline leaves it alone.
    for (const index of kept) tone[index] = Tone.base;
    this.masks = masks;
    this.figure = pixels;
    this.left = bounds.x;
    this.top = bounds.y;
    this.right = bounds.x + bounds.width - 1;
    this.bottom = bounds.y + bounds.height - 1;
  }

  /** The pixels of some parts as they now stand. It is a snapshot: later changes do not alter it. */
  mask(labels: LabelSet, withInk: boolean): Mask {
    // No mask holds unlabelled pixels, so that label's bit is free to tell the two kinds apart.
    const key = withInk ? labels | (1 << NO_LABEL) : labels;
    let mask = this.masks.get(key);
    if (!mask) {
      this.figure ??= this.listWhere(this.label);
      mask = buildMask(this, this.figure, labels, withInk);
      this.masks.set(key, mask);
    }
    return mask;
  }

  drawnPixels(): number[] {
    return this.listWhere(this.material);
  }

  /** Returns a function that brings back the masks, anchors and grips as they are now, for when the shape has been put back. */
  keepMasks(): () => void {
    const { masks, figure, frame, grips } = this;
    return () => {
      this.frame = frame;
      this.grips = grips;
      this.masks = masks;
      this.figure = figure;
    };
  }

  /** Must follow any change of tones or labels. */
  reshaped(): void {
    this.masks = new Map();
    this.figure = undefined;
  }

  paint(index: number, brush: Brush, painter: number): void {
    this.setMaterial(index, brush[this.tone[index]], painter);
  }

  setMaterial(index: number, material: number, painter: number): void {
    this.material[index] = material;
    this.painter[index] = painter;
    this.dirty.add(index);
  }

  ink(index: number, painter: number): void {
    this.tone[index] = Tone.ink;
    this.setMaterial(index, DEFAULT_INK, painter);
  }

  /** Copies a pixel in every plane. */
  copy(from: number, to: number): void {
    this.setMaterial(to, this.material[from], this.painter[from]);
    this.tone[to] = this.tone[from];
    this.label[to] = this.label[from];
    this.origin[to] = this.origin[from];
    this.include(to);
  }

  /** Makes the pixels the same as a twin's. */
  copyFrom(twin: Canvas): void {
    this.clear();
    const start = twin.top << this.rowShift;
    const end = (twin.bottom + 1) << this.rowShift;
    for (const plane of PLANES) this[plane].set(twin[plane].subarray(start, end), start);
    this.top = twin.top;
    this.bottom = twin.bottom;
  }

  /** The box is left alone, since it was widened when the pixels were first drawn. */
  copyPixelsFrom(twin: Canvas, positions: Int32Array, count: number): void {
    const { material, tone, label, painter, origin, depth, normal } = this;
    for (let position = 0; position < count; position++) {
      const index = positions[position];
      material[index] = twin.material[index];
      tone[index] = twin.tone[index];
      label[index] = twin.label[index];
      painter[index] = twin.painter[index];
      origin[index] = twin.origin[index];
      depth[index] = twin.depth[index];
      normal[index] = twin.normal[index];
    }
  }

  /** Whether the template's frame has a pixel at a position. */
  coversBody(index: number): boolean {
    if (this.frame.shifts) return labelAtPlace(this.frame, this.xOf(index), this.yOf(index)) !== NO_LABEL;
    return (
      this.inCell[index] === 1 &&
      this.frame.tone[this.yOf(index) * this.frame.width + this.xOf(index)] !== Tone.none
    );
  }

  erase(index: number): void {
    this.setMaterial(index, CLEAR, TEMPLATE_PAINTER);
    this.tone[index] = Tone.none;
    this.label[index] = NO_LABEL;
    this.origin[index] = NO_ORIGIN;
  }

  /** Widens the box to hold a pixel that is about to be drawn. */
  include(index: number): void {
    const x = index & (this.stride - 1);
    const y = index >> this.rowShift;
    if (x < this.left) this.left = x;
    if (x > this.right) this.right = x;
    if (y < this.top) this.top = y;
    if (y > this.bottom) this.bottom = y;
  }

  includeBox({ left, top, right, bottom }: Pick<Canvas, "left" | "top" | "right" | "bottom">): void {
    this.include((top << this.rowShift) + left);
    this.include((bottom << this.rowShift) + right);
  }

  /** Whether a 4-neighbour is 0 in a plane: `tone` for the body's shape, `material` for what shows. */
  isExposed(index: number, plane: Uint8Array | Uint16Array): boolean {
    const { stride } = this;
    return (
      plane[index - 1] === 0 ||
      plane[index + 1] === 0 ||
      plane[index - stride] === 0 ||
      plane[index + stride] === 0
    );
  }

  private clear(): void {
    const start = this.top << this.rowShift;
    const end = (this.bottom + 1) << this.rowShift;
    for (const plane of [this.material, this.tone, this.label, this.painter]) plane.fill(0, start, end);
    this.origin.fill(NO_ORIGIN, start, end);
  }

  /** The positions, in reading order, at which a plane is not 0. */
  private listWhere(plane: Uint8Array | Uint16Array): number[] {
    const { left, right } = this;
    const pixels: number[] = [];
    for (let y = this.top; y <= this.bottom; y++) {
      const row = y << this.rowShift;
      for (let index = row + left; index <= row + right; index++) if (plane[index] !== 0) pixels.push(index);
    }
    return pixels;
  }
}
