import { rowsAt, type Subject } from "../../finish/slots.ts";
import { formatProblem, InputError, type Problem } from "../../input/problem.ts";
import { writePng } from "../../node/images.ts";
import { Loader, type LoadOptions } from "../../node/loader.ts";
import { loadSubject } from "../../node/paint.ts";
import { findRecipe } from "../../node/recipes.ts";
import { explainPixel, findIdleRules } from "../../query/explain.ts";
import { drawFound } from "../../query/marks.ts";
import { type FoundFrame, findPixels, type PixelFilter } from "../../query/pixels.ts";
import { commaList, type DefineCommand, examples, wholeNumber } from "../command.ts";
import { RECIPE_ARGUMENT, withLoadOptions } from "../recipe-options.ts";
import { count, type Outcome } from "../terminal.ts";

interface Options extends LoadOptions, PixelFilter {
  readonly explain?: string[];
  readonly unused?: boolean;
  readonly list?: boolean;
  readonly count?: boolean;
  readonly centroids?: boolean;
  readonly draw?: string;
  readonly scale: number;
}

export const define: DefineCommand = (command, tell) => {
  withLoadOptions(command)
    .description("find pixels and frames, or ask which line painted a pixel")
    .argument("<recipe>", RECIPE_ARGUMENT)
    .option("--material <names>", "ramps or slots, such as jacket or jacket.shade", commaList)
    .option("--color <hexes>", "exact colours", commaList)
    .option("--label <parts>", "parts and groups", (text, earlier?: string[]) =>
      commaList(text.replaceAll("+", ","), earlier),
    )
    .option("--tone <names>", "base, shade, light, blush, ink or highlight", commaList)
    .option("--item <names>", "worn items", commaList)
    .option("--anims <names>", "animations", commaList)
    .option("--facings <names>", "the way the body faces", commaList)
    .option("--head-facings <names>", "the way the head faces", commaList)
    .option("--all-ink", "only parts that are drawn wholly in ink")
    .option("--list", "list every pixel, not just the frames")
    .option("--count", "give only the totals")
    .option("--centroids", "give each frame's centroid")
    .option("--draw <png>", "draw the frames, with the pixels marked")
    .option("--scale <n>", "how many times to enlarge that picture", wholeNumber(1, 32), 4)
    .option("--explain <address-and-pixel...>", "say what set one pixel, as in walk/side/2 24,30")
    .option("--unused", "list the rules that paint nothing")
    .addHelpText(
      "after",
      examples("query courier --item visor --head-facings up", "query courier --explain walk/side/2 24,30"),
    )
    .action(async (reference: string, options: Options) => {
      const warnings: Problem[] = [];
      const subject = await loadSubject(findRecipe(reference), new Loader(options), warnings);
      const answer = options.explain
        ? explain(subject, options.explain)
        : options.unused
          ? unused(subject)
          : find(subject, options);
      tell({ ...answer, warnings });
    });
};

function find({ outfit, character }: Subject, options: Options): Outcome {
  const found = findPixels(outfit, character, options);
  if (options.draw) writePng(options.draw, drawFound(character, found, options.scale));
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
    lines: [...lines, summary],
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
