import { formatProblem, InputError, type Problem } from "../../base/problem.ts";
import { rowsAt, type Subject } from "../../finish/slots.ts";
import { explainPixel, findIdleRules } from "../../query/explain.ts";
import { drawFound } from "../../query/marks.ts";
import { type FoundFrame, findPixels } from "../../query/pixels.ts";
import { loadSubject } from "../finish/subject.ts";
import type { Host } from "../host/host.ts";
import { findRecipe } from "../loading/find-recipe.ts";
import { Loader } from "../loading/loader.ts";
import { writePicture } from "../writing/pictures.ts";
import { withAddressed } from "./addressed.ts";
import { flag, list, phrases, text } from "./option.ts";
import { count, type Outcome } from "./outcome.ts";
import { enlargement, FRAME_CHOICE, force, ONE_RECIPE } from "./shared-options.ts";
import type { TaskRequest } from "./task.ts";
import { defineTask } from "./task.ts";

const OPTIONS = {
  ...ONE_RECIPE,
  material: phrases("names", "ramps or slots, such as jacket or jacket.shade"),
  color: list("hexes", "exact colours"),
  label: list("parts", "body parts and groups"),
  tone: list("names", "base, shade, light, blush, ink or highlight"),
  item: phrases("names", "worn items"),
  ...FRAME_CHOICE,
  headFacings: list("names", "only where the head faces these ways"),
  allInk: flag("only parts that are drawn wholly in ink"),
  list: flag("list every pixel, not just the frames"),
  count: flag("give only the totals"),
  centroids: flag("give each frame's centroid"),
  draw: text("png", "draw the frames in this picture, with the pixels marked"),
  scale: enlargement(4),
  explain: {
    ...text("address-and-pixel...", "say what set one pixel, as in walk/side/2 24,30"),
    fromText: (word: string, earlier = "") => `${earlier} ${word}`,
  },
  unused: flag("list the rules that paint nothing"),
  force,
};

export const queryTask = defineTask({
  about: "find pixels and frames, or ask which line painted a pixel",
  options: OPTIONS,
  examples: ["query courier --item visor --head-facings up", "query courier --explain walk/side/2 24,30"],
  run: query,
});

async function query(host: Host, options: TaskRequest<typeof OPTIONS>): Promise<Outcome> {
  const warnings: Problem[] = [];
  const explained = options.explain?.trim().split(/\s+/);
  const subject = await loadSubject(
    findRecipe(host, options.recipe, options),
    new Loader(host, withAddressed(options, [explained?.[0]])),
    warnings,
  );
  const answer = explained?.[0]
    ? explain(subject, explained)
    : options.unused
      ? unused(subject)
      : find(host, subject, options);
  warnings.push(...(answer.warnings ?? []));
  return { ...answer, json: { ...answer.json, warnings }, warnings };
}

function find(host: Host, { outfit, character }: Subject, options: TaskRequest<typeof OPTIONS>): Outcome {
  const label = options.label?.flatMap((parts) => parts.split("+"));
  const found = findPixels(outfit, character, { ...options, label });
  const warnings = options.draw
    ? writePicture(host, options.draw, drawFound(character, found, options.scale), options)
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
