import { mean, median } from "../../../base/statistics.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { hasLabel, type LabelSet } from "../../../template/body-plan.ts";
import { colorByChannel, searchColor } from "../../candidate/color-search.ts";
import { renderedPixels } from "../../candidate/pixels.ts";
import type { Comparison } from "../../compare.ts";
import { LiveScore } from "../../score/live-score.ts";
import type { ColorParameter } from "./parameters.ts";

/** Of a parameter's pixels in one view: where they are, their materials' names, and whether they are in the chosen parts. */
type ParameterPixels = { readonly index: number; readonly name: string; readonly isChosen: boolean }[];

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
  const moved = parameter.materialsAt(colorByChannel((channel) => (channel(parameter.color) + 128) % 256));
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
  return colorByChannel(
    (channel) =>
      channel(parameter.color) + median(pairs.map(({ mockup, render }) => channel(mockup) - channel(render))),
  );
}

/** The colour near its own that gives the best total. */
export function searchParameter(
  { views, weights }: Comparison,
  parameter: ColorParameter,
  pixels: readonly ParameterPixels[],
): Rgba {
  const stages = views.map(({ overlay }, position) => {
    const score = new LiveScore(overlay, weights);
    return {
      score,
      own: pixels[position],
      selection: score.select(pixels[position].map(({ index }) => index)),
    };
  });
  const lossAt = (color: Rgba): number => {
    if (color === parameter.color) return 0;
    const colors = parameter.materialsAt(color);
    const colorsOf = (own: ParameterPixels): Rgba[] => own.map(({ name }) => colors.get(name) ?? 0);
    return -mean(stages.map(({ score, own, selection }) => score.gain(selection, colorsOf(own))));
  };
  return searchColor(parameter.color, STEPS, lossAt, RADIUS);
}
