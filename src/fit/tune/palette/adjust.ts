import { remembered } from "../../../input/remembered.ts";
import { mean, median } from "../../../input/statistics.ts";
import { blueOf, greenOf, type Rgba, redOf, rgba } from "../../../pixels/color.ts";
import { clamp } from "../../../pixels/geometry.ts";
import { hasLabel, type LabelSet } from "../../../template/body-plan.ts";
import type { Comparison } from "../../compare.ts";
import { renderedPixels } from "../../inspect/pixels.ts";
import { LiveScore } from "../../score/live-score.ts";
import type { ColorParameter } from "./parameters.ts";

/** Of a parameter's pixels in one view: where they are, their materials' names, and whether they are in the chosen parts. */
type ParameterPixels = { readonly index: number; readonly name: string; readonly isChosen: boolean }[];

const CHANNELS = [redOf, greenOf, blueOf];
const STEPS = [16, 8, 4];
/** How far one search may take a channel, so that a colour stays the thing that it depicts. */
const RADIUS = 32;
export const FEWEST_SAMPLES = 3;

/** A parameter's materials are those that change when it is moved far. */
export function pixelsOfParameter(
  { outfit, views }: Comparison,
  parameter: ColorParameter,
  labels?: LabelSet,
): ParameterPixels[] {
  const [red, green, blue] = CHANNELS.map((channel) => (channel(parameter.color) + 128) % 256);
  const moved = parameter.materialsAt(rgba(red, green, blue));
  return views.map((view) =>
    renderedPixels(view).flatMap(({ index, material, label }) => {
      const { name, color } = outfit.materials.list[material];
      const isChosen = labels === undefined || hasLabel(labels, label);
      return (moved.get(name) ?? color) === color ? [] : [{ index, name, isChosen }];
    }),
  );
}

/** The parameter moved by the median difference, which suits a whole ramp as well as one slot. */
export function medianBeneath(
  { views }: Comparison,
  parameter: ColorParameter,
  pixels: readonly ParameterPixels[],
): Rgba {
  // A grown ramp's ink hardly follows its base, and would outvote the fill of a small part.
  const isSample = ({ name, isChosen }: ParameterPixels[number]): boolean =>
    isChosen && (!name.endsWith(".ink") || parameter.name.endsWith(".ink"));
  const pairs = views.flatMap(({ overlay }, position) =>
    pixels[position]
      .filter((pixel) => isSample(pixel) && overlay.mockup[pixel.index] !== 0)
      .map(({ index }) => ({ mockup: overlay.mockup[index], render: overlay.render[index] })),
  );
  if (pairs.length < FEWEST_SAMPLES) return parameter.color;
  const [red, green, blue] = CHANNELS.map((channel) => {
    const difference = median(pairs.map(({ mockup, render }) => channel(mockup) - channel(render)));
    return clamp(channel(parameter.color) + difference, 0, 255);
  });
  return rgba(red, green, blue);
}

/** Walks downhill along each channel and along grey, in ever smaller steps. */
export function descend(
  { views, weights }: Comparison,
  parameter: ColorParameter,
  pixels: readonly ParameterPixels[],
): Rgba {
  const stages = views.map(({ overlay }, position) => {
    const score = new LiveScore(overlay, weights);
    return { score, own: pixels[position], patch: score.patch(pixels[position].map(({ index }) => index)) };
  });
  const gains = new Map([[parameter.color, 0]]);
  const gainAt = (color: Rgba): number =>
    remembered(gains, color, () => {
      const colors = parameter.materialsAt(color);
      return mean(
        stages.map(({ score, own, patch }) =>
          score.gain(
            patch,
            own.map(({ name }) => colors.get(name) ?? 0),
          ),
        ),
      );
    });

  let best = parameter.color;
  for (const step of STEPS) {
    for (let start = -1; start !== best; ) {
      start = best;
      for (const color of colorsAround(start, step, parameter.color))
        if (gainAt(color) > gainAt(best)) best = color;
    }
  }
  return best;
}

function colorsAround(color: Rgba, step: number, origin: Rgba): Rgba[] {
  const directions = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
    [1, 1, 1],
  ];
  return directions.flatMap((direction) =>
    [step, -step].map((length) => {
      const [red, green, blue] = CHANNELS.map((channel, position) => {
        const moved = channel(color) + direction[position] * length;
        return clamp(clamp(moved, channel(origin) - RADIUS, channel(origin) + RADIUS), 0, 255);
      });
      return rgba(red, green, blue);
    }),
  );
}
