import type { Surface } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { angleBetween, arcOf } from "./ranges.ts";

/** A range, or the one place of a line. */
type Extent = number | readonly [number, number];

/** A piece of a part's surface, as a garment is cut. */
export interface Panel {
  readonly along: Extent;
  readonly around: Extent;
  readonly around_end?: Extent;
  readonly count?: number;
  /** Of its lines, in pixels. */
  readonly width?: number;
  readonly mirror?: boolean;
}

/** `planes` are those of the frame on the canvas. */
interface PanelTest {
  /** No pixel of it has an `along` outside these, which is quick to rule most out by. */
  readonly first: number;
  readonly last: number;
  has(canvas: Canvas, planes: Surface, index: number): boolean;
}

/** A greater jump between neighbours is the far side of the part, where the angle wraps. */
const GREATEST_STEP = 130;

/** In place of a ring's `along`: the line down the middle of the panel. */
const SEAM = -1;

export function panelTest(panel: Panel, isMirrored: boolean): PanelTest {
  const own = new PanelSide(panel, isMirrored);
  if (!panel.mirror) return own;
  const twin = new PanelSide(panel, !isMirrored);
  const has: PanelTest["has"] = (canvas, planes, index) =>
    own.has(canvas, planes, index) || twin.has(canvas, planes, index);
  return { first: own.first, last: own.last, has };
}

/** A panel on one side of its part. */
class PanelSide {
  private readonly from: number;
  private readonly to: number;
  /** These three are in steps of the `along` plane. */
  private readonly rings: Float64Array;
  readonly first: number;
  readonly last: number;
  private readonly width: number;
  private readonly isSeam: boolean;
  /** Its arc where it starts, and how far that has turned and widened where it ends. */
  private readonly middle: number;
  private readonly reach: number;
  private readonly turn: number;
  private readonly widening: number;

  constructor({ along, around, around_end = around, count, width = 1 }: Panel, isMirrored: boolean) {
    [this.from, this.to] = typeof along === "number" ? [0, 1] : along;
    this.rings = Float64Array.from(ringsOf(along, count), (at) => at * 255);
    // A ring at an end of the range may fall on the pixel just outside it.
    [this.first, this.last] = count ? [0, 255] : [Math.round(this.from * 255), Math.round(this.to * 255)];
    this.width = width;
    this.isSeam = typeof around === "number";
    const [start, end] = [around, around_end].map((extent) =>
      arcOf(typeof extent === "number" ? [extent, extent] : extent, { isMirrored }),
    );
    this.middle = start.middle;
    this.reach = start.reach;
    this.turn = angleBetween(end.middle, start.middle);
    this.widening = end.reach - start.reach;
  }

  has(canvas: Canvas, planes: Surface, index: number): boolean {
    const { rings } = this;
    const origin = canvas.origin[index];
    if (origin < 0 || !(planes.along[origin] >= this.first && planes.along[origin] <= this.last))
      return false;
    let isOnARing = rings.length === 0;
    for (let ring = 0; ring < rings.length && !isOnARing; ring++)
      isOnARing = this.isOnLine(canvas, planes, index, rings[ring]);
    if (!isOnARing) return false;
    if (this.isSeam) return this.isOnLine(canvas, planes, index, SEAM);
    const reach =
      this.widening === 0 ? this.reach : this.reach + this.widening * this.shareAt(planes, origin);
    return reach >= 180 || Math.abs(this.offsetFrom(SEAM, planes, origin)) <= reach;
  }

  private shareAt(planes: Surface, origin: number): number {
    const { from, to } = this;
    return to > from ? (planes.along[origin] / 255 - from) / (to - from) : 0;
  }

  /** How far a pixel of the frame is past a line, with a sign. */
  private offsetFrom(line: number, planes: Surface, origin: number): number {
    if (line !== SEAM) return planes.along[origin] - line;
    const turned = this.turn === 0 ? 0 : this.turn * this.shareAt(planes, origin);
    return angleBetween(planes.around[origin], this.middle + turned);
  }

  /** A line is counted out in pixels from its middle, so it is as wide in any pose. */
  private isOnLine(canvas: Canvas, planes: Surface, index: number, line: number): boolean {
    const { label, stride } = canvas;
    if (this.isInMiddle(canvas, planes, index, line)) return true;
    for (let distance = 1; distance < this.width / 2; distance++) {
      for (let side = 0; side < 4; side++) {
        const other = index + stepTo(side, stride) * distance;
        if (label[other] === label[index] && this.isInMiddle(canvas, planes, other, line)) return true;
      }
    }
    return false;
  }

  /** A line runs between two neighbours. Its middle is the pair of them, or else the nearer. */
  private isInMiddle(canvas: Canvas, planes: Surface, index: number, line: number): boolean {
    const { label, tone, origin, stride } = canvas;
    const isPair = this.width % 2 === 0;
    const here = this.offsetFrom(line, planes, origin[index]);
    if (Math.abs(here) > GREATEST_STEP / 2) return false;
    for (let side = 0; side < 4; side++) {
      const neighbour = index + stepTo(side, stride);
      if (label[neighbour] !== label[index] || tone[neighbour] === Tone.ink) continue;
      const there = this.offsetFrom(line, planes, origin[neighbour]);
      if (here >= 0 === there >= 0 || Math.abs(here - there) > GREATEST_STEP) continue;
      if (isPair || (here >= 0 ? here <= -there : -here < there)) return true;
    }
    return false;
  }
}

/** Left, right, up and down. */
function stepTo(side: number, stride: number): number {
  return (side < 2 ? 1 : stride) * (side & 1 ? 1 : -1);
}

function ringsOf(along: Extent, count = 0): number[] {
  if (typeof along === "number") return [along];
  const [from, to] = along;
  return Array.from({ length: count }, (_, ring) => from + ((to - from) * ring) / (count - 1));
}
