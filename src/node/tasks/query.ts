import { rowsAt, type Subject } from "../../finish/slots.ts";
import { formatProblem, InputError, type Problem } from "../../input/problem.ts";
import { explainPixel, findIdleRules } from "../../query/explain.ts";
import { drawFound } from "../../query/marks.ts";
import { type FoundFrame, findPixels, type PixelFilter } from "../../query/pixels.ts";
import { findRecipe } from "../find-recipe.ts";
import { loadSubject } from "../finish/paint.ts";
import { writePicture } from "../images.ts";
import { Loader, type LoadOptions } from "../loader.ts";
import type { WriteOptions } from "../writing/outputs.ts";
import { count, type Outcome } from "./outcome.ts";

export interface QueryRequest extends LoadOptions, PixelFilter, WriteOptions {
  readonly explain?: string[];
  readonly unused?: boolean;
  readonly list?: boolean;
  readonly count?: boolean;
  readonly centroids?: boolean;
  readonly draw?: string;
  readonly scale: number;
}

/** Finds pixels, explains one, or lists the rules that paint nothing. */
export async function queryTask(reference: string, options: QueryRequest): Promise<Outcome> {
  const warnings: Problem[] = [];
  const subject = await loadSubject(findRecipe(reference, options), new Loader(options), warnings);
  const answer = options.explain
    ? explain(subject, options.explain)
    : options.unused
      ? unused(subject)
      : find(subject, options);
  warnings.push(...(answer.warnings ?? []));
  return { ...answer, json: { ...answer.json, warnings }, warnings };
}

function find({ outfit, character }: Subject, options: QueryRequest): Outcome {
  const found = findPixels(outfit, character, options);
  const warnings = options.draw
    ? writePicture(options.draw, drawFound(character, found, options.scale), options)
    : [];
  const total = found.reduce((sum, { pixels }) => sum + pixels.length, 0);
  const tenths = ({ centroid }: FoundFrame): number[] =>
    [centroid.x, centroid.y].map((value) => Math.round(value * 10) / 10);
  const shown = options.count ? [] : found;

  const frames = shown.map((frame) => ({
    address: frame.address,
    count: frame.pixels.length,
    centroid: tenths(frame),
    pixels: options.list ? frame.pixels : undefined,
  }));
  const lines = frames.flatMap(({ address, count: pixelCount, centroid, pixels = [] }) => [
    `${address}: ${pixelCount} px${options.centroids ? `, centred on ${centroid.join(",")}` : ""}`,
    ...pixels.map(
      ({ x, y, material, color, label, tone }) =>
        `  ${x},${y} ${material} ${color} ${label ?? "gear"} ${tone}`,
    ),
  ]);
  const summary = `${count(total, "pixel")} in ${count(found.length, "frame")}${options.draw ? `; see ${options.draw}` : ""}`;
  return {
    json: { pixelCount: total, frameCount: found.length, frames, file: options.draw },
    pictures: options.draw ? [options.draw] : [],
    lines: [...lines, summary],
    warnings,
  };
}

function explain(subject: Subject, [address, ...pixel]: readonly string[]): Outcome {
  const { path } = subject.outfit.recipe;
  const { width, height } = subject.character;
  const [x, y] = (/^(\d+)\s*[, ]\s*(\d+)$/.exec(pixel.join(" ")) ?? []).slice(1).map(Number);
  const slots = rowsAt(subject, address, path).flatMap((row) => row.slots);
  if (slots.length > 1 || !(x < width && y < height)) {
    throw new InputError({
      file: path,
      message: `give one frame and a pixel of its ${width}×${height} cell, as in --explain ${slots[0].address} 24,30`,
    });
  }
  const answer = explainPixel(subject.character, slots[0].frame, { x, y });
  const { by, file, line, item, material, color, label, tone } = answer;
  const what =
    by === "nothing"
      ? "is transparent"
      : `is ${material} (${color}), on ${label ?? "gear"} at the ${tone} tone`;
  const who = file
    ? `set by ${item ? `the item \`${item}\`, in its` : "the"} ${by} at ${file}:${line}`
    : "nothing in the recipe paints it";
  return { json: { address, ...answer }, lines: [`${address} ${x},${y} ${what}; ${who}`] };
}

function unused({ outfit, character }: Subject): Outcome {
  const rules = findIdleRules(outfit, character);
  return {
    json: { rules },
    lines: [...rules.map(formatProblem), `${count(rules.length, "rule")} painting nothing`],
  };
}
