import { join } from "node:path";
import { LIMITS } from "../../base/limits.ts";
import { InputError, type Problem } from "../../base/problem.ts";
import { CONFIDENCE_FILE } from "../../import/review/confidence.ts";
import { labelSheet, reviewPages, type StateOfStep } from "../../import/review/pages.ts";
import type { Template } from "../../template/model.ts";
import type { Host } from "../host/host.ts";
import { KEYS_FILE } from "../import/keys.ts";
import { type LabelFolder, openLabelFolder, type Suggestion, suggestFrames } from "../import/label-folder.ts";
import { PICTURE_FILE } from "../import/source.ts";
import { loadTemplateFolder } from "../loading/template-folder.ts";
import { Outputs, type WriteOptions } from "../writing/outputs.ts";
import { pngFile, writePicture } from "../writing/pictures.ts";
import { argument, text, wholeNumber } from "./option.ts";
import { count, type Outcome } from "./outcome.ts";
import { force } from "./shared-options.ts";
import { defineTask } from "./task.ts";

export const labelsTask = defineTask({
  about: "draw a template's labels for checking by eye, or pick the frames to paint as keys",
  options: {
    folder: argument(text("dir", "a template's folder")),
    png: text("file", "write the labels in the source sheet's layout instead, in the label colours"),
    suggest: wholeNumber(
      "n",
      "list the n frames most worth painting as keys instead; --png then writes only those",
      1,
      LIMITS.frames,
    ),
    force,
  },
  examples: [
    "labels templates/hero",
    "labels templates/hero --png keys.png",
    "labels templates/hero --suggest 8 --png keys.png",
  ],
  async run(host, { folder: path, png, suggest, ...options }) {
    const folder = await openLabelFolder(host, path);
    const warnings: Problem[] = [];
    const template = await loadTemplateFolder(host, path, warnings);
    const outcomes: Outcome[] = [];
    const suggested = suggest === undefined ? undefined : suggestFrames(folder, suggest);
    if (suggested) outcomes.push(listSuggestions(folder, suggested));
    if (png !== undefined) outcomes.push(writeSheet(host, path, template, png, options, suggested));
    if (outcomes.length === 0) outcomes.push(writeReview(host, folder, template, options));
    warnings.push(...outcomes.flatMap((outcome) => outcome.warnings ?? []));
    const json = Object.assign({}, ...outcomes.map((outcome) => outcome.json), { warnings });
    const pictures = outcomes.flatMap((outcome) => outcome.pictures ?? []);
    return { json, pictures, lines: outcomes.flatMap(({ lines }) => lines), warnings };
  },
});

function writeReview(
  host: Host,
  { path, manifest, stateOf }: LabelFolder,
  template: Template,
  { force }: WriteOptions,
): Outcome {
  const stateOfStep: StateOfStep = (animation, direction, position) => {
    const number = manifest.animations.find(({ name }) => name === animation)?.facings[direction]?.frames[
      position
    ];
    return number === undefined ? undefined : stateOf(number);
  };
  const outputs = new Outputs(host, join(path, "review"), { job: "labels", force });
  const pages = reviewPages(template, stateOfStep).map((page) =>
    pngFile(host, `${page.name}.png`, page.draw()),
  );
  outputs.put(pages);
  outputs.prune(pages.map(({ name }) => name));
  const files = pages.map(({ name }) => outputs.pathOf(name));
  return {
    json: { files },
    pictures: files,
    lines: [`Wrote ${count(files.length, "review picture")} to ${outputs.folder}`],
    warnings: outputs.warnings,
  };
}

function writeSheet(
  host: Host,
  folder: string,
  template: Template,
  path: string,
  options: WriteOptions,
  only?: readonly Suggestion[],
): Outcome {
  if (!template.sourceSize) {
    const message =
      "this template has no source.png to take a layout from; leave out --png for review pictures";
    throw new InputError({ file: folder, message });
  }
  if (
    [PICTURE_FILE, KEYS_FILE, CONFIDENCE_FILE].some(
      (name) => host.resolve(path) === host.resolve(folder, name),
    )
  ) {
    throw new InputError({
      file: path,
      message: "this is one of the template's own pictures; give --png another name",
    });
  }
  const warnings = writePicture(host, path, labelSheet(template, only), options);
  const what = only ? `the labels of ${count(only.length, "frame")}` : "the labels";
  return { json: { files: [path] }, lines: [`Wrote ${what} to ${path}`], warnings };
}

function listSuggestions(folder: LabelFolder, frames: readonly Suggestion[]): Outcome {
  const lines = frames.map(({ address, x, y }) => `  ${address} at ${x},${y}`);
  const heading =
    frames.length > 0
      ? `The frames to correct, best first, each with its top left corner in ${join(folder.path, PICTURE_FILE)}:`
      : "Every frame is a key already.";
  return { json: { frames }, lines: [heading, ...lines] };
}
