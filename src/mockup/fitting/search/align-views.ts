import { cheapest, range } from "../../../base/lists.ts";
import { remembered } from "../../../base/remembered.ts";
import { mean } from "../../../base/statistics.ts";
import { type Point, pointIn } from "../../../pixels/geometry.ts";
import { lightnessOf } from "../../../pixels/oklab.ts";
import { neighborsOf } from "../../../pixels/regions.ts";
import { isFigureLabel, NO_LABEL } from "../../../template/body-plan.ts";
import { Tone } from "../../../template/tone.ts";
import { colorCost } from "../../score/distance.ts";
import { figureBox, frameOf, type StandingBody } from "../body.ts";
import type { TargetView } from "../target.ts";

/** Views laid over a bare body. */
export interface ViewAlignment {
  readonly body: StandingBody;
  readonly views: readonly TargetView[];
  /** How badly the body's lines miss the mockup's; lower is better. */
  readonly misfit: number;
  /** The share of the body that lies inside the mockup's figure. */
  readonly covered: number;
  /** The share of the body's edge that is the figure's edge too. */
  readonly sharedOutline: number;
}

/** A pixel of the bare body, measured from the pivot. */
interface BodyPixel extends Point {
  readonly isInk: boolean;
  readonly isOnEdge: boolean;
}

/** Finds where a bare body stands inside each view, whatever it wears, from the lines and edges that they share. */
export function alignViews(body: StandingBody, views: readonly TargetView[]): ViewAlignment {
  const placed = views.map((view) => {
    const bodyPixels = bodyPixelsOf(body, view);
    const box = figureBox(body, view.facing);
    const lines = remembered(knownLines, view.pixels, () => linesOf(view));
    const lefts = range(Math.min(box.x + box.width - view.width, box.x) - 1, box.x + 1);
    const tops = [0, 1, -1, 2].map((below) => box.y + box.height - view.height + below);
    const options = tops.flatMap((y) => lefts.map((x) => measure(bodyPixels, { ...view, x, y }, lines)));
    return cheapest(options, ({ misfit }) => misfit);
  });
  return {
    body,
    views: placed.map(({ view }) => view),
    misfit: mean(placed.map(({ misfit }) => misfit)),
    covered: mean(placed.map(({ covered }) => covered)),
    sharedOutline: mean(placed.map(({ sharedOutline }) => sharedOutline)),
  };
}

function bodyPixelsOf(body: StandingBody, { facing }: TargetView): BodyPixel[] {
  const { label, tone, width } = frameOf(body, facing);
  const pixels: BodyPixel[] = [];
  for (let index = 0; index < label.length; index++) {
    if (!isFigureLabel(label[index])) continue;
    const isOnEdge = [-1, 1, -width, width].some((step) => !isFigureLabel(label[index + step] ?? NO_LABEL));
    const { x, y } = pointIn(body.cell, index);
    pixels.push({ x, y, isInk: tone[index] === Tone.ink, isOnEdge });
  }
  return pixels;
}

interface Lines {
  /** From 0 to 1: how much darker than its surroundings each pixel is. */
  readonly dark: Float32Array;
  readonly isOnEdge: Uint8Array;
}

const knownLines = new WeakMap<Uint32Array, Lines>();

function linesOf(view: TargetView): Lines {
  const { pixels } = view;
  const lightness = Float32Array.from(pixels, (color) => (color === 0 ? 0 : lightnessOf(color)));
  const isOnEdge = Uint8Array.from(pixels, (_, index) =>
    Number(neighborsOf(index, view).filter((other) => pixels[other]).length < 4),
  );
  const dark = lightness.map((own, index) => {
    const lighter = neighborsOf(index, view).filter((other) => lightness[other] > own);
    const contrast = Math.max(0, ...lighter.map((other) => colorCost(pixels[other], pixels[index])));
    return own < 0.36 ? Math.max(contrast, isOnEdge[index]) : 0;
  });
  return { dark, isOnEdge };
}

function measure(
  bodyPixels: readonly BodyPixel[],
  view: TargetView,
  lines: Lines,
): Pick<ViewAlignment, "misfit" | "covered" | "sharedOutline"> & { view: TargetView } {
  let misfit = 0;
  let outside = 0;
  let edge = 0;
  let sharedEdge = 0;
  for (const { x, y, isInk, isOnEdge } of bodyPixels) {
    const column = x - view.x;
    const row = y - view.y;
    edge += Number(isOnEdge);
    const index = row * view.width + column;
    if (column < 0 || column >= view.width || row < 0 || row >= view.height || view.pixels[index] === 0) {
      outside++;
    } else {
      misfit += isInk ? 0.35 - lines.dark[index] : 0.5 * lines.dark[index] - 0.1;
      if (isOnEdge) sharedEdge += lines.isOnEdge[index];
    }
  }
  return {
    view,
    misfit: misfit + 2 * outside - sharedEdge,
    covered: 1 - outside / bodyPixels.length,
    sharedOutline: sharedEdge / edge,
  };
}
