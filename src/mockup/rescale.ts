import { bestOf } from "../base/lists.ts";
import type { Rgba } from "../pixels/color.ts";
import type { Box, Size } from "../pixels/geometry.ts";
import { sidesOf } from "../pixels/geometry.ts";
import { colorAt, createImage, type Image } from "../pixels/image.ts";
import { colorDistance, contrast } from "./score/distance.ts";
import { trimmed } from "./score/overlay.ts";

/** A source pixel, and how much of it lies under a target pixel. */
interface Sample {
  readonly x: number;
  readonly y: number;
  readonly color: Rgba;
  readonly weight: number;
}

/** Eyes and seams are thinner than a target pixel, and would always be outvoted without this much help. */
const DETAIL_BONUS = 0.8;
/** Colours within this distance lend each other votes, since a generated picture has no two pixels alike. */
const SIMILAR_DISTANCE = 70;

/**
 * Redraws a figure at another size without blending: each pixel takes the colour that covers most of it.
 * The outline is drawn afresh from the source's own, so that it stays closed and one pixel thick.
 */
export function rescaleFigure(source: Image, size: Size): Image {
  const across = source.width / size.width;
  const down = source.height / size.height;
  const under = (x: number, y: number, extra: number): Sample[] =>
    samplesIn(source, {
      x: x * across - extra,
      y: y * down - extra,
      width: across + 2 * extra,
      height: down + 2 * extra,
    });

  const shape = createImage(size.width, size.height);
  for (let y = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) {
      const covered = under(x, y, 0).reduce((sum, { weight }) => sum + weight, 0);
      shape.pixels[y * size.width + x] = Number(covered >= 0.45 * across * down);
    }
  }

  const pixels = shape.pixels.map((isOpaque, index) => {
    if (!isOpaque) return 0;
    const x = index % size.width;
    const y = Math.floor(index / size.width);
    const isOutline = isExposed(shape, x, y);
    const ofItsKind = (extra: number): Sample[] =>
      under(x, y, extra).filter((sample) => isExposed(source, sample.x, sample.y) === isOutline);
    const samples = [ofItsKind(0), ofItsKind(Math.max(1, across / 2))].find(({ length }) => length > 0);
    return winningColor(source, samples ?? under(x, y, 0));
  });
  return trimmed({ ...size, pixels });
}

function samplesIn(source: Image, box: Box): Sample[] {
  const overlap = (cell: number, start: number, length: number): number =>
    Math.min(cell + 1, start + length) - Math.max(cell, start);
  const samples: Sample[] = [];
  for (let y = Math.floor(box.y); y < box.y + box.height; y++) {
    for (let x = Math.floor(box.x); x < box.x + box.width; x++) {
      const color = colorAt(source, x, y);
      const weight = overlap(x, box.x, box.width) * overlap(y, box.y, box.height);
      if (color !== 0 && weight > 1e-6) samples.push({ x, y, color, weight });
    }
  }
  return samples;
}

function winningColor(source: Image, samples: readonly Sample[]): Rgba {
  const votes = new Map<Rgba, number>();
  for (const sample of samples) {
    const vote = sample.weight * (1 + DETAIL_BONUS * thinness(source, sample));
    votes.set(sample.color, (votes.get(sample.color) ?? 0) + vote);
  }
  const support = (color: Rgba): number =>
    [...votes].reduce(
      (sum, [other, vote]) => sum + vote * Math.max(0, 1 - colorDistance(color, other) / SIMILAR_DISTANCE),
      0,
    );
  return bestOf([...votes.keys()], support);
}

/** 1 for a pixel of a line or dot: it differs from both neighbours on some axis. */
function thinness(source: Image, { x, y, color }: Sample): number {
  const [left, right, above, below] = sidesOf(x, y).map((side) =>
    contrast(color, colorAt(source, side.x, side.y)),
  );
  return Math.max(Math.min(left, right), Math.min(above, below));
}

function isExposed(image: Image, x: number, y: number): boolean {
  return sidesOf(x, y).some((side) => colorAt(image, side.x, side.y) === 0);
}
