import { cheapest, cheapestFirst, groupBy } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { blueOf, greenOf, medianColor, type Rgba, redOf } from "../../pixels/color.ts";
import type { Image } from "../../pixels/image.ts";
import { neighborsOf } from "../../pixels/regions.ts";

/** Colours merge within a distance that grows with the picture's noise, up to a limit that keeps shading. */
const LEAST_RADIUS = 14;
const RADIUS_PER_NOISE = 3;
const MOST_RADIUS = 24;
/** What each neighbour of a colour takes off the distance to it, in radii. */
const NEIGHBOR_PULL = 0.2;
/** A group joins one this many times its size from this many radii away. */
const STRAY_RATIO = 6;
const STRAY_REACH = 1.45;
const MOST_CANDIDATES = 1500;

/** Gives the figures one palette in which near-equal colours are one, so that flat areas come out flat. */
export function mergeColors(figures: readonly Image[], noise: number): Image[] {
  const radius = Math.min(MOST_RADIUS, LEAST_RADIUS + noise * RADIUS_PER_NOISE);
  const colors = figures.flatMap(({ pixels }) => [...pixels].filter((color) => color !== 0));
  const groups = groupBy(colors, nearestIn(leadersOf(colors, radius)));
  const palette = withoutStrays([...groups.values()], radius);
  const nearest = nearestIn(palette);
  return figures.map((figure) => settle(figure, figure.pixels.map(nearest), radius));
}

/** Colours at least a radius apart, taken from the most crowded places first. */
function leadersOf(colors: readonly Rgba[], radius: number): Rgba[] {
  const stride = Math.ceil(colors.length / MOST_CANDIDATES);
  const sample = colors.filter((_, index) => index % stride === 0);
  const crowdAt = (color: Rgba): number =>
    sample.reduce((size, other) => size + Math.max(0, 1 - distance(color, other) / radius), 0);
  const crowdedFirst = cheapestFirst([...new Set(sample)], (color) => -crowdAt(color));
  const leaders: Rgba[] = [];
  for (const color of new Set([...crowdedFirst, ...colors])) {
    if (leaders.every((leader) => distance(leader, color) > radius)) leaders.push(color);
  }
  return leaders;
}

/** The groups' colours, without those of small groups close to a much larger one: blends and outliers. */
function withoutStrays(groups: readonly Rgba[][], radius: number): Rgba[] {
  const kept: { color: Rgba; size: number }[] = [];
  for (const group of groups.toSorted((a, b) => b.length - a.length)) {
    const color = medianColor(group);
    const isStray = kept.some((other) => {
      const reach = other.size >= group.length * STRAY_RATIO ? STRAY_REACH : 0.8;
      return distance(other.color, color) < radius * reach;
    });
    if (!isStray) kept.push({ color, size: group.length });
  }
  return kept.map(({ color }) => color);
}

function nearestIn(palette: readonly Rgba[]): (color: Rgba) => Rgba {
  const known = new Map<Rgba, Rgba>([[0, 0]]);
  return (color) => remembered(known, color, () => cheapest(palette, (entry) => distance(entry, color)));
}

/** Lets a cell that lies between two colours side with its neighbours, which removes speckle but not detail. */
function settle(figure: Image, pixels: Uint32Array, radius: number): Image {
  for (let pass = 0; pass < 2; pass++) {
    for (let cell = 0; cell < pixels.length; cell++) {
      if (pixels[cell] === 0) continue;
      const around = neighborsOf(cell, figure)
        .map((next) => pixels[next])
        .filter((color) => color !== 0);
      pixels[cell] = cheapest([pixels[cell], ...around], (color) => {
        const agreeing = around.filter((other) => other === color).length;
        return distance(color, figure.pixels[cell]) - agreeing * radius * NEIGHBOR_PULL;
      });
    }
  }
  return { width: figure.width, height: figure.height, pixels };
}

/** Weighted as the eye weighs the channels; a step of 1 in grey is 3. */
function distance(a: Rgba, b: Rgba): number {
  const red = redOf(a) - redOf(b);
  const green = greenOf(a) - greenOf(b);
  const blue = blueOf(a) - blueOf(b);
  return Math.sqrt(2.5 * red * red + 4 * green * green + 2.5 * blue * blue);
}
