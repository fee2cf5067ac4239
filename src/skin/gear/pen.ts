import { remembered } from "../../base/remembered.ts";
import { breaksARhythm, gapOf, type UnevenStep, unevenSteps } from "../../pixels/craft/uneven-steps.ts";
import { boxAround, type Point, padded } from "../../pixels/geometry.ts";
import { hasLabel, type LabelSet, NO_LABEL } from "../../template/body-plan.ts";
import { DEPTH_STEPS } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import { type Canvas, NO_ORIGIN } from "../canvas/canvas.ts";
import { GearKind } from "../items/strata.ts";
import { CLEAR } from "../materials.ts";
import { GRIP_LENGTH } from "./grip.ts";
import type { UprightPose } from "./upright.ts";

/** The same item's earlier gear has no label, so in these sets it goes by that bit. */
export const GEAR: LabelSet = 1 << NO_LABEL;
export const EVERYTHING: LabelSet = -1;

/** How one piece of gear meets what is already drawn. Whatever these sets leave out is settled by depth. */
export interface GearStyle {
  readonly painter: number;
  /** What it always covers. */
  readonly over: LabelSet;
  /** What always covers it, apart from its outline. */
  readonly under: LabelSet;
  /** What always covers it, outline and all. */
  readonly behind?: LabelSet;
  /** What it is drawn through, outline and all, since another item may take that away. */
  readonly through?: LabelSet;
  /** What it is not outlined against. */
  readonly seamless: LabelSet;
  /** A string or a line, which is too fine to outline. It is marked by a tone that no other gear has. */
  readonly isThread?: boolean;
  /** A `GearKind`. Default: loose. */
  readonly kind?: number;
}

/** Given as a pixel's ink: it needs no outline. */
export const NO_OUTLINE = CLEAR;

/** Indexed by clockwise quarter turns. */
const TURNS = [
  { cos: 1, sin: 0, left: 0, top: 0 },
  { cos: 0, sin: 1, left: -1, top: 0 },
  { cos: -1, sin: 0, left: -1, top: -1 },
  { cos: 0, sin: -1, left: 0, top: -1 },
];

const STRAIGHT_UP: Point = { x: 0, y: -1 };

/** Each lengthens a dip by one pixel. */
const EVENING_ROUNDS = 3;

const pens = new WeakMap<Canvas, Pen>();

/** Starts a piece of gear on a canvas. `finish` it before starting the next. */
export function startPiece(canvas: Canvas, pose: UprightPose, style: GearStyle): Pen {
  return (pens.get(canvas) ?? remembered(pens, canvas, () => new Pen(canvas))).start(pose, style);
}

/** Draws a piece pixel by pixel, each tested by depth, and then grows its outline. */
export class Pen {
  private readonly canvas: Canvas;
  /** Holds `serial` wherever the current piece lies, whether it shows there or not. */
  private readonly marks: Uint32Array;
  private readonly inks: Uint16Array;
  private readonly claims: Float32Array;
  private readonly shown: number[] = [];
  private serial = 0;
  /** The body's, in `DEPTH_STEPS` a pixel. */
  private depths: Int16Array = new Int16Array(0);
  /** From the upright pose to the screen: the cosine and sine of its turn, and the pixel that 0, 0 becomes. */
  private turn = TURNS[0];
  private trail: LabelSet = 0;
  /** The first canvas positions that are too low for an outline, and for what that encloses. */
  private sunken = 0;
  private resting = 0;
  /** How far out from the cell a pixel can be outlined, and the first column and row past that. */
  private readonly room: number;
  private endX = 0;
  private endY = 0;
  /** From the style. Those come in many shapes, which would slow every pixel. */
  private painter = 0;
  private over: LabelSet = 0;
  private under: LabelSet = 0;
  private behind: LabelSet = 0;
  private seamless: LabelSet = 0;
  private fillTone: number = Tone.base;
  private kind: number = GearKind.loose;

  constructor(canvas: Canvas) {
    this.canvas = canvas;
    this.room = canvas.margin - 2;
    this.marks = new Uint32Array(canvas.material.length);
    this.inks = new Uint16Array(canvas.material.length);
    this.claims = new Float32Array(canvas.material.length);
  }

  start(pose: UprightPose, style: GearStyle): this {
    this.depths = pose.surface.depth;
    this.turn = TURNS[pose.turns];
    this.painter = style.painter;
    this.over = style.over;
    this.under = style.under;
    this.behind = style.behind ?? 0;
    this.seamless = style.seamless;
    this.fillTone = style.isThread ? Tone.light : Tone.base;
    this.kind = style.kind ?? GearKind.loose;
    this.trail = pose.trail | (style.through ?? 0);
    const { floor } = pose;
    const { canvas } = this;
    this.endX = canvas.frame.width + this.room;
    this.endY = canvas.frame.height + this.room;
    this.sunken = floor ? canvas.at(-canvas.margin, floor.row) : canvas.material.length;
    this.resting = this.sunken - (floor?.isSolid ? canvas.stride : 0);
    this.serial++;
    this.shown.length = 0;
    return this;
  }

  /** The canvas position of a pixel of the upright pose, or −1 if it is too far out to be outlined. */
  indexOf(x: number, y: number): number {
    const { canvas } = this;
    const { cos, sin, left, top } = this.turn;
    // `imul` keeps them whole numbers: one −0 would make the engine compile all of this again, and slower.
    const across = Math.imul(x, cos) - Math.imul(y, sin) + left;
    const down = Math.imul(x, sin) + Math.imul(y, cos) + top;
    const { room } = this;
    const isOutside = across < -room || down < -room || across >= this.endX || down >= this.endY;
    return isOutside ? -1 : canvas.at(across, down);
  }

  /** The same for a canvas position that is moved across and down the upright pose. */
  indexBeside(index: number, dx: number, dy: number): number {
    const { cos, sin, left, top } = this.turn;
    const [across, down] = [this.canvas.xOf(index) - left, this.canvas.yOf(index) - top];
    return this.indexOf(across * cos + down * sin + dx, down * cos - across * sin + dy);
  }

  /**
   * @param ink the material that outlines this pixel, or `NO_OUTLINE`.
   * @param claim the depth at which it contests the pixel, where that is not where it lies.
   */
  plot(
    x: number,
    y: number,
    material: number,
    ink: number,
    depth: number,
    normal: number,
    claim = depth,
  ): void {
    const index = this.indexOf(x, y);
    if (index < 0) {
      this.canvas.hasOverflowed = true;
      return;
    }
    if (index >= this.resting) return;
    const isOwn = this.marks[index] === this.serial && this.canvas.painter[index] === this.painter;
    this.marks[index] = this.serial;
    if (!isOwn && !this.wins(index, claim)) return;
    this.write(index, material, material === ink ? Tone.ink : this.fillTone, depth, normal);
    this.inks[index] = material === ink ? NO_OUTLINE : ink;
    this.claims[index] = claim;
    if (!isOwn) this.shown.push(index);
  }

  /**
   * Notes that the piece is held at a pixel of the upright pose, and points along a unit vector.
   * @param tip counted from that pixel. A thing that is put away has none.
   */
  hold(hand: string, pin: Point, heading: Point = STRAIGHT_UP, tip?: Point): void {
    const { canvas } = this;
    const reached = (x: number, y: number): Point => this.onScreen({ x: pin.x + x, y: pin.y + y });
    const toward = reached(heading.x * GRIP_LENGTH, heading.y * GRIP_LENGTH);
    canvas.grips = [
      ...canvas.grips,
      { hand, from: reached(0, 0), toward, tip: tip && reached(tip.x, tip.y) },
    ];
  }

  /** Where a pixel of the upright pose lies in the cell. */
  onScreen({ x, y }: Point): Point {
    const { cos, sin, left, top } = this.turn;
    return { x: x * cos - y * sin + left, y: x * sin + y * cos + top };
  }

  /** Evens the steps that bending has left along the piece's slopes, as from 3-1-3 to 3-2-2. It goes before `finish`. */
  evenSlopes(): void {
    const { canvas, marks, serial, shown, inks, claims } = this;
    const { stride } = canvas;
    if (shown.length === 0) return;
    const box = padded(boxAround(shown.map((index) => ({ x: canvas.xOf(index), y: canvas.yOf(index) }))), 1);
    const isOwn = (index: number): boolean => marks[index] === serial;
    // The slopes are those that it will have once it is outlined.
    const formAt = (x: number, y: number): number => {
      const at = canvas.at(x, y);
      return isOwn(at) || isOwn(at - 1) || isOwn(at + 1) || isOwn(at - stride) || isOwn(at + stride) ? 0 : -1;
    };
    // A hat or a shoulder may hide part of a long run and leave it no longer than the next, so every dip counts.
    const shows = (step: UnevenStep): boolean => step.isDip || breaksARhythm(step);
    for (let round = 0, count = 0; round < EVENING_ROUNDS && count < shown.length; round++) {
      count = shown.length;
      for (const step of unevenSteps(box, formAt).filter(shows)) {
        const { x, y } = gapOf(step);
        const inward = -(step.outward.x + step.outward.y * stride);
        let gap = canvas.at(x, y);
        // The outline may hide a notch, which is filled first.
        if (!isOwn(gap + inward)) gap += inward;
        const edge = gap + inward;
        const isShown = isOwn(edge) && canvas.painter[edge] === this.painter && inks[edge] !== NO_OUTLINE;
        if (!isShown || canvas.material[gap] !== CLEAR || gap >= this.resting) continue;
        this.write(gap, canvas.material[edge], this.fillTone, canvas.depth[edge], canvas.normal[edge]);
        [marks[gap], inks[gap], claims[gap]] = [serial, inks[edge], claims[edge]];
        shown.push(gap);
      }
    }
  }

  finish(): void {
    const { stride } = this.canvas;
    for (const index of this.shown) {
      if (this.inks[index] === NO_OUTLINE) continue;
      this.outline(index, index - 1);
      this.outline(index, index + 1);
      this.outline(index, index - stride);
      this.outline(index, index + stride);
    }
  }

  private outline(from: number, index: number): void {
    const { material, tone, label, depth, normal } = this.canvas;
    if (this.marks[index] === this.serial || index >= this.sunken) return;
    if (material[index] !== CLEAR && !hasLabel(this.trail, label[index])) {
      const isLeftAlone = tone[index] === Tone.ink || hasLabel(this.seamless, label[index]);
      if (isLeftAlone || !this.wins(index, this.claims[from])) return;
    }
    this.write(index, this.inks[from], Tone.ink, depth[from], normal[from]);
  }

  private wins(index: number, depth: number): boolean {
    const { material, label, tone } = this.canvas;
    if (material[index] === CLEAR || hasLabel(this.over | this.trail, label[index])) return true;
    if (hasLabel(this.behind, label[index])) return false;
    if (hasLabel(this.under, label[index]) && tone[index] !== Tone.ink) return false;
    return depth >= this.depthAt(index);
  }

  private depthAt(index: number): number {
    const origin = this.canvas.origin[index];
    return origin === NO_ORIGIN ? this.canvas.depth[index] : this.depths[origin] / DEPTH_STEPS;
  }

  private write(index: number, material: number, tone: number, depth: number, normal: number): void {
    const { canvas } = this;
    // What covers a pixel is at least as near as that pixel was.
    const isOpen = canvas.material[index] === CLEAR || hasLabel(this.trail, canvas.label[index]);
    canvas.depth[index] = isOpen ? depth : Math.max(depth, this.depthAt(index));
    canvas.setMaterial(index, material, this.painter);
    canvas.tone[index] = tone;
    canvas.label[index] = NO_LABEL;
    canvas.origin[index] = NO_ORIGIN;
    canvas.normal[index] = normal;
    canvas.gearKind[index] = this.kind;
    canvas.include(index);
  }
}
