import { remembered } from "../../base/remembered.ts";
import { positionsOf } from "../../pixels/image.ts";
import { atEase } from "../../template/at-ease.ts";
import type { Frame, Template } from "../../template/model.ts";
import { standingFrames } from "../../template/steps.ts";
import { Tone } from "../../template/tone.ts";

/** A part's skin laid flat, in pixels. */
export interface UnwrappedSize {
  /** From `along` 0 to `along` 1. */
  readonly length: number;
  /** All the way round. */
  readonly girth: number;
}

/** For a part that no standing frame shows. */
const UNSEEN = { length: 4, area: 12 } as const;
/** A view that shows less of a part's `along` than this says little of its length. */
const LEAST_SPAN = 0.2;

const hides = new WeakMap<Template, Map<number, UnwrappedSize>>();

/** Measured in the standing view where the part lies most nearly side on, whichever way it points. */
export function unwrappedSizeOf(template: Template, label: number): UnwrappedSize {
  const known = remembered(hides, template, () => new Map());
  return remembered(known, label, () => {
    const views = [...standingFrames(atEase(template)).values()].flatMap(
      (frame) => viewOf(frame, label) ?? [],
    );
    const { length, area } = views.sort((a, b) => b.area - a.area)[0] ?? UNSEEN;
    return { length, girth: Math.PI * Math.max(1, area / length) };
  });
}

function viewOf(frame: Frame, label: number): { length: number; area: number } | undefined {
  const { along } = frame.surface;
  const pixels = positionsOf(frame.label, label).filter((index) => frame.tone[index] !== Tone.ink);
  const shares = pixels.map((index) => along[index] / 255);
  const span = shares.reduce((a, b) => Math.max(a, b), 0) - shares.reduce((a, b) => Math.min(a, b), 1);
  if (span < LEAST_SPAN) return undefined;

  // The least-squares slope of position on `along` is the part's axis, in pixels.
  const mean = shares.reduce((sum, share) => sum + share) / shares.length;
  const weighed = (valueAt: (position: number) => number): number =>
    shares.reduce((sum, share, position) => sum + (share - mean) * valueAt(position), 0);
  const variance = weighed((position) => shares[position]);
  const across = weighed((position) => pixels[position] % frame.width) / variance;
  const down = weighed((position) => Math.floor(pixels[position] / frame.width)) / variance;
  return { length: Math.max(1, Math.sqrt(across * across + down * down)), area: pixels.length };
}
