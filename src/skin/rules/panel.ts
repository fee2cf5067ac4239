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

type PixelTest = (canvas: Canvas, index: number) => boolean;

/** How far a pixel of the frame is past a line, with a sign. */
type Offset = (planes: Surface, origin: number) => number;

/** A greater jump between neighbours is the far side of the part, where the angle wraps. */
const GREATEST_STEP = 130;

export function panelTest(panel: Panel, isMirrored: boolean): PixelTest {
  const own = oneSideTest(panel, isMirrored);
  if (!panel.mirror) return own;
  const twin = oneSideTest(panel, !isMirrored);
  return (canvas, index) => own(canvas, index) || twin(canvas, index);
}

function oneSideTest(panel: Panel, isMirrored: boolean): PixelTest {
  const { along, around, around_end = around, count, width = 1 } = panel;
  const [from, to] = typeof along === "number" ? [0, 1] : along;
  const rings = ringsOf(along, count).map(
    (at): Offset =>
      (planes, origin) =>
        planes.along[origin] - at * 255,
  );
  // A ring at an end of the range may fall on the pixel just outside it.
  const [first, last] = count ? [0, 255] : [Math.round(from * 255), Math.round(to * 255)];
  const [start, end] = [around, around_end].map((extent) =>
    arcOf(typeof extent === "number" ? [extent, extent] : extent, { isMirrored }),
  );
  const turn = angleBetween(end.middle, start.middle);
  const shareAt = (planes: Surface, origin: number): number =>
    to > from ? (planes.along[origin] / 255 - from) / (to - from) : 0;
  const fromMiddle: Offset = (planes, origin) =>
    angleBetween(planes.around[origin], start.middle + turn * shareAt(planes, origin));

  return (canvas, index) => {
    const planes = canvas.frame.surface;
    const origin = canvas.origin[index];
    if (!(planes.along[origin] >= first && planes.along[origin] <= last)) return false;
    if (rings.length > 0 && !rings.some((ring) => isOnLine(canvas, index, ring, width))) return false;
    if (typeof around === "number") return isOnLine(canvas, index, fromMiddle, width);
    const reach = start.reach + (end.reach - start.reach) * shareAt(planes, origin);
    return reach >= 180 || Math.abs(fromMiddle(planes, origin)) <= reach;
  };
}

function ringsOf(along: Extent, count = 0): number[] {
  if (typeof along === "number") return [along];
  const [from, to] = along;
  return Array.from({ length: count }, (_, ring) => from + ((to - from) * ring) / (count - 1));
}

/** A line is counted out in pixels from its middle, so it is as wide in any pose. */
function isOnLine(canvas: Canvas, index: number, offsetOf: Offset, width: number): boolean {
  const { label, stride } = canvas;
  const isPair = width % 2 === 0;
  if (isInMiddle(canvas, index, offsetOf, isPair)) return true;
  for (let distance = 1; distance < width / 2; distance++) {
    for (const step of [-1, 1, -stride, stride]) {
      const other = index + step * distance;
      if (label[other] === label[index] && isInMiddle(canvas, other, offsetOf, isPair)) return true;
    }
  }
  return false;
}

/** A line runs between two neighbours. Its middle is the pair of them, or else the nearer. */
function isInMiddle(canvas: Canvas, index: number, offsetOf: Offset, isPair: boolean): boolean {
  const { label, tone, origin, stride } = canvas;
  const planes = canvas.frame.surface;
  const here = offsetOf(planes, origin[index]);
  if (Math.abs(here) > GREATEST_STEP / 2) return false;
  for (let side = 0; side < 4; side++) {
    const neighbour = index + (side < 2 ? 1 : stride) * (side & 1 ? 1 : -1);
    if (label[neighbour] !== label[index] || tone[neighbour] === Tone.ink) continue;
    const there = offsetOf(planes, origin[neighbour]);
    if (here >= 0 === there >= 0 || Math.abs(here - there) > GREATEST_STEP) continue;
    if (isPair || (here >= 0 ? here <= -there : -here < there)) return true;
  }
  return false;
}
