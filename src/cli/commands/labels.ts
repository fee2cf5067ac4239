import { join, resolve } from "node:path";
import { type FileOfStep, labelSheet, reviewPages } from "../../import/review.ts";
import { InputError, type Problem } from "../../input/problem.ts";
import { listFolder, readText } from "../../node/files.ts";
import { writePng } from "../../node/images.ts";
import { readManifest } from "../../node/import.ts";
import { isTemplateFolder, loadTemplateFolder } from "../../node/template-folder.ts";
import { labelFileName } from "../../template/label-file.ts";
import type { Template } from "../../template/model.ts";
import { type DefineCommand, examples } from "../command.ts";
import { count, type Outcome } from "../terminal.ts";

export const define: DefineCommand = (command, tell) => {
  command
    .description("draw a template's labels, for checking by eye")
    .argument("<dir>", "a template's folder")
    .option("--png <file>", "write the labels in the source sheet's layout instead, in the label colours")
    .addHelpText("after", examples("labels templates/hero", "labels templates/hero --png labels.png"))
    .action(async (folder: string, { png }: { png?: string }) => {
      if (!isTemplateFolder(folder)) {
        const message = "there is no template.toml here; give the folder that `spriteskin import` wrote";
        throw new InputError({ file: folder, message });
      }
      const warnings: Problem[] = [];
      const template = await loadTemplateFolder(folder, warnings);
      const { json, lines } =
        png === undefined ? writeReview(folder, template) : writeSheet(folder, template, png);
      tell({ json: { ...json, warnings }, lines, warnings });
    });
};

function writeReview(folder: string, template: Template): Outcome {
  const reviewFolder = join(folder, "review");
  const files = reviewPages(template, fileNamer(folder)).map((page) => {
    const path = join(reviewFolder, `${page.name}.png`);
    writePng(path, page.draw());
    return path;
  });
  return { json: { files }, lines: [`Wrote ${count(files.length, "review picture")} to ${reviewFolder}`] };
}

function writeSheet(folder: string, template: Template, path: string): Outcome {
  if (!template.sourceSize) {
    const message =
      "this template has no source.png to take a layout from; leave out --png for review pictures";
    throw new InputError({ file: folder, message });
  }
  if (resolve(path) === resolve(folder, "source.png")) {
    throw new InputError({ file: path, message: "this is the template's drawing; give --png another name" });
  }
  writePng(path, labelSheet(template));
  return { json: { files: [path] }, lines: [`Wrote the labels to ${path}`] };
}

function fileNamer(folder: string): FileOfStep {
  const { animations, shared } = readManifest(readText(join(folder, "template.toml")));
  const ownFiles = new Set(listFolder(join(folder, "labels")).map((name) => name.toLowerCase()));
  return (animation, direction, position) => {
    const number = animations.find(({ name }) => name === animation)?.facings[direction]?.frames[position];
    if (number === undefined) return undefined;
    return labelFileName(ownFiles.has(labelFileName(number)) ? number : (shared[number] ?? number));
  };
}
