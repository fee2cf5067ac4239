import { angleBetween } from "../../pixels/geometry.ts";
import type { Surface } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { labelIn, originIn, toneIn } from "../canvas/pixel.ts";
import { arcOf } from "./ranges.ts";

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

/** A greater jump between neighbours is the far side of the part, where the angle wraps. */
const GREATEST_STEP = 130;

/** In place of a ring's `along`: the line down the middle of the panel. */
const SEAM = -1;

/** Which pixels are on a panel. */
export class PanelTest {
  /** Its mirror image, if it has one. */
  private readonly twin: PanelTest | undefined;
  private readonly from: number;
  private readonly to: number;
  /** These three are in steps of the `along` plane. No pixel is outside the last two, which is quick to rule most out by. */
  private readonly rings: Float64Array;
  readonly first: number;
  readonly last: number;
  /** It has every pixel between those. */
  readonly isWholeBand: boolean;
  private readonly width: number;
  private readonly isSeam: boolean;
  /** Its arc where it starts, and how far that has turned and widened where it ends. */
  private readonly middle: number;
  private readonly reach: number;
  private readonly turn: number;
  private readonly widening: number;

  constructor(panel: Panel, isMirrored: boolean) {
    const { along, around, around_end = around, count, width = 1, mirror } = panel;
    this.twin = mirror ? new PanelTest({ ...panel, mirror: false }, !isMirrored) : undefined;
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
    this.isWholeBand = this.rings.length === 0 && !this.isSeam && this.widening === 0 && this.reach >= 180;
  }

  /** @param planes those of the frame on the canvas. */
  has(canvas: Canvas, planes: Surface, index: number): boolean {
    return (
      this.hasOnItsSide(canvas, planes, index) || (this.twin?.hasOnItsSide(canvas, planes, index) ?? false)
    );
  }

  private hasOnItsSide(canvas: Canvas, planes: Surface, index: number): boolean {
    const { rings } = this;
    const origin = canvas.originAt(index);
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
    if (this.isInMiddle(canvas, planes, index, line)) return true;
    for (let distance = 1; distance < this.width / 2; distance++) {
      for (let side = 0; side < 4; side++) {
        const other = canvas.beside(index, side, distance);
        if (canvas.labelAt(other) === canvas.labelAt(index) && this.isInMiddle(canvas, planes, other, line))
          return true;
      }
    }
    return false;
  }

  /** A line runs between two neighbours. Its middle is the pair of them, or else the nearer. */
  private isInMiddle(canvas: Canvas, planes: Surface, index: number, line: number): boolean {
    const { forms } = canvas;
    const isPair = this.width % 2 === 0;
    const form = forms[index];
    const here = this.offsetFrom(line, planes, originIn(form));
    if (Math.abs(here) > GREATEST_STEP / 2) return false;
    for (let side = 0; side < 4; side++) {
      const neighbour = forms[canvas.beside(index, side)];
      if (labelIn(neighbour) !== labelIn(form) || toneIn(neighbour) === Tone.ink) continue;
      const there = this.offsetFrom(line, planes, originIn(neighbour));
      if (here >= 0 === there >= 0 || Math.abs(here - there) > GREATEST_STEP) continue;
      if (isPair || (here >= 0 ? here <= -there : -here < there)) return true;
    }
    return false;
  }
}

function ringsOf(along: Extent, count = 0): number[] {
  if (typeof along === "number") return [along];
  const [from, to] = along;
  return Array.from({ length: count }, (_, ring) => from + ((to - from) * ring) / (count - 1));
}
