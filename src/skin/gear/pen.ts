import { remembered } from "../../base/remembered.ts";
import { breaksARhythm, gapOf, type UnevenStep, unevenSteps } from "../../pixels/craft/uneven-steps.ts";
import type { Box, Point } from "../../pixels/geometry.ts";
import { hasLabel, type LabelSet, NO_LABEL } from "../../template/body-plan.ts";
import { DEPTH_STEPS } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas/canvas.ts";
import {
  gearForm,
  HAS_ORIGIN,
  labelIn,
  lookOf,
  materialIn,
  normalIn,
  originIn,
  painterIn,
  toneIn,
} from "../canvas/pixel.ts";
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

/** The most that fits in a mark. */
const LAST_SERIAL = 0x3fff;

const pens = new WeakMap<Canvas, Pen>();

/** Starts a piece of gear on a canvas. `finish` it before starting the next. */
export function startPiece(canvas: Canvas, pose: UprightPose, style: GearStyle): Pen {
  return (pens.get(canvas) ?? remembered(pens, canvas, () => new Pen(canvas))).start(pose, style);
}

/** Draws a piece pixel by pixel, each tested by depth, and then grows its outline. */
export class Pen {
  private readonly canvas: Canvas;
  /** Wherever the current piece lies, shown or not: `serial` in the high 16 bits, and its outline's material in the low. */
  private readonly marks: Int32Array;
  /** The depth at which each of its pixels contested its place. Its outline contests at the same. */
  private readonly claims: Float32Array;
  /** The positions at which it shows. */
  private readonly shown: Int32Array;
  private shownCount = 0;
  /** Numbers the pieces, so that `marks` need not be cleared between them. */
  private serial = 0;
  /** The body's, in `DEPTH_STEPS` a pixel. */
  private depths: Int16Array = new Int16Array(0);
  /** From the upright pose to the screen: the cosine and sine of its turn, and the pixel that 0, 0 becomes. */
  private turn = TURNS[0];
  /** What it is drawn through as if nothing were there. */
  private through: LabelSet = 0;
  /** The first canvas positions that are too low for an outline, and for what that encloses. */
  private sunken = 0;
  private resting = 0;
  /** The position of the upright pose's 0, 0, and the steps to its next column and row. */
  private corner = 0;
  private across = 0;
  private down = 0;
  /** The inclusive edges, in the upright pose, of what can be drawn and outlined. */
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;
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
    this.marks = new Int32Array(canvas.looks.length);
    this.claims = new Float32Array(canvas.looks.length);
    this.shown = new Int32Array(canvas.looks.length);
  }

  start(pose: UprightPose, style: GearStyle): this {
    this.depths = pose.surface.depth;
    if (this.turn !== TURNS[pose.turns] || this.serial === 0) this.turnTo(TURNS[pose.turns]);
    this.painter = style.painter;
    this.over = style.over;
    this.under = style.under;
    this.behind = style.behind ?? 0;
    this.seamless = style.seamless;
    this.fillTone = style.isThread ? Tone.light : Tone.base;
    this.kind = style.kind ?? GearKind.loose;
    this.through = pose.trail | (style.through ?? 0);
    const { floor } = pose;
    const { canvas } = this;
    this.sunken = floor ? canvas.at(-canvas.margin, floor.row) : canvas.looks.length;
    this.resting = this.sunken - (floor?.isSolid ? canvas.stride : 0);
    if (this.serial === LAST_SERIAL) this.marks.fill(0);
    this.serial = (this.serial % LAST_SERIAL) + 1;
    this.shownCount = 0;
    return this;
  }

  private turnTo(turn: (typeof TURNS)[number]): void {
    const { canvas } = this;
    const { cos, sin, left, top } = turn;
    const room = canvas.margin - 2;
    const corners = [
      [-room, -room],
      [canvas.frame.width + room - 1, canvas.frame.height + room - 1],
    ];
    // `| 0` keeps them whole numbers: one −0 would make the engine compile all of this again, and slower.
    const columns = corners.map(([x, y]) => ((x - left) * cos + (y - top) * sin) | 0);
    const rows = corners.map(([x, y]) => ((y - top) * cos - (x - left) * sin) | 0);
    this.turn = turn;
    this.corner = canvas.at(left, top);
    this.across = (cos + sin * canvas.stride) | 0;
    this.down = (cos * canvas.stride - sin) | 0;
    [this.left, this.right] = [Math.min(...columns), Math.max(...columns)];
    [this.top, this.bottom] = [Math.min(...rows), Math.max(...rows)];
  }

  /** The canvas position of a pixel of the upright pose, or −1 if it is too far out to be outlined. */
  indexOf(x: number, y: number): number {
    if (x < this.left || x > this.right || y < this.top || y > this.bottom) return -1;
    return this.corner + Math.imul(x, this.across) + Math.imul(y, this.down);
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
    const { marks, serial } = this;
    const { canvas } = this;
    const look = canvas.looks[index];
    const form = canvas.forms[index];
    const isOwn = marks[index] >> 16 === serial && painterIn(look) === this.painter;
    const isOpen = this.isOpen(look, form);
    const beneath = isOpen ? depth : this.depthAt(index, form);
    if (!(isOpen || isOwn || this.wins(form, claim >= beneath))) {
      marks[index] = serial << 16;
      return;
    }
    const isInk = material === ink;
    this.write(index, material, isInk ? Tone.ink : this.fillTone, normal);
    // What covers a pixel is at least as near as that pixel was.
    canvas.depth[index] = Math.max(depth, beneath);
    marks[index] = (serial << 16) | (isInk ? NO_OUTLINE : ink);
    this.claims[index] = claim;
    if (!isOwn) this.shown[this.shownCount++] = index;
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
    if (this.shownCount === 0) return;
    const { canvas, marks, serial, claims } = this;
    const { stride } = canvas;
    const box = this.boxAroundOutline();
    const isOwn = (index: number): boolean => marks[index] >> 16 === serial;
    // The slopes are those that it will have once it is outlined. No mark is higher than the current piece's.
    const least = serial << 16;
    const formAt = (x: number, y: number): number => {
      const at = canvas.at(x, y);
      const isIn = marks[at] >= least || marks[at - 1] >= least || marks[at + 1] >= least;
      return isIn || marks[at - stride] >= least || marks[at + stride] >= least ? 0 : -1;
    };
    // A hat or a shoulder may hide part of a long run and leave it no longer than the next, so every dip counts.
    const shows = (step: UnevenStep): boolean => step.isDip || breaksARhythm(step);
    for (let round = 0, count = 0; round < EVENING_ROUNDS && count < this.shownCount; round++) {
      count = this.shownCount;
      for (const step of unevenSteps(box, formAt).filter(shows)) {
        const { x, y } = gapOf(step);
        const inward = -(step.outward.x + step.outward.y * stride);
        let gap = canvas.at(x, y);
        // The outline may hide a notch, which is filled first.
        if (!isOwn(gap + inward)) gap += inward;
        const edge = gap + inward;
        const isShown =
          isOwn(edge) && canvas.painterAt(edge) === this.painter && inkIn(marks[edge]) !== NO_OUTLINE;
        if (!isShown || canvas.materialAt(gap) !== CLEAR || gap >= this.resting) continue;
        this.write(gap, canvas.materialAt(edge), this.fillTone, normalIn(canvas.forms[edge]));
        canvas.depth[gap] = canvas.depth[edge];
        marks[gap] = marks[edge];
        claims[gap] = claims[edge];
        this.shown[this.shownCount++] = gap;
      }
    }
  }

  finish(): void {
    const { marks, shown, shownCount } = this;
    const { stride } = this.canvas;
    const least = this.serial << 16;
    for (let at = 0; at < shownCount; at++) {
      const index = shown[at];
      if (inkIn(marks[index]) === NO_OUTLINE) continue;
      if (marks[index - 1] < least) this.outline(index, index - 1);
      if (marks[index + 1] < least) this.outline(index, index + 1);
      if (marks[index - stride] < least) this.outline(index, index - stride);
      if (marks[index + stride] < least) this.outline(index, index + stride);
    }
  }

  private boxAroundOutline(): Box {
    const { canvas, shown, shownCount } = this;
    let first = shown[0];
    let last = first;
    let left = canvas.xOf(first);
    let right = left;
    for (let at = 1; at < shownCount; at++) {
      const x = canvas.xOf(shown[at]);
      first = Math.min(first, shown[at]);
      last = Math.max(last, shown[at]);
      left = Math.min(left, x);
      right = Math.max(right, x);
    }
    const top = canvas.yOf(first);
    return { x: left - 1, y: top - 1, width: right - left + 3, height: canvas.yOf(last) - top + 3 };
  }

  private outline(from: number, index: number): void {
    if (index >= this.sunken) return;
    const { looks, forms, depth } = this.canvas;
    const form = forms[index];
    let nearest = depth[from];
    if (!this.isOpen(looks[index], form)) {
      if (toneIn(form) === Tone.ink || hasLabel(this.seamless, labelIn(form))) return;
      const beneath = this.depthAt(index, form);
      if (!this.wins(form, this.claims[from] >= beneath)) return;
      if (beneath > nearest) nearest = beneath;
    }
    this.write(index, inkIn(this.marks[from]), Tone.ink, normalIn(forms[from]));
    depth[index] = nearest;
  }

  private isOpen(look: number, form: number): boolean {
    return materialIn(look) === CLEAR || hasLabel(this.through, labelIn(form));
  }

  /** Against a pixel that is not open. */
  private wins(form: number, isNearer: boolean): boolean {
    const label = labelIn(form);
    if (hasLabel(this.over, label)) return true;
    if (hasLabel(this.behind, label)) return false;
    return isNearer && !(hasLabel(this.under, label) && toneIn(form) !== Tone.ink);
  }

  private depthAt(index: number, form: number): number {
    return form & HAS_ORIGIN ? this.depths[originIn(form)] / DEPTH_STEPS : this.canvas.depth[index];
  }

  private write(index: number, material: number, tone: number, normal: number): void {
    this.canvas.put(index, lookOf(material, this.painter), gearForm(tone, NO_LABEL, normal, this.kind));
  }
}

function inkIn(mark: number): number {
  return mark & 0xffff;
}
