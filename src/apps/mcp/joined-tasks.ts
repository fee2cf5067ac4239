import { propEntry } from "../../project/props/sets.ts";
import { frameText } from "../../project/tasks/frame-text.ts";
import { headsTask } from "../../project/tasks/heads.ts";
import { labelsTask } from "../../project/tasks/labels.ts";
import type { Option } from "../../project/tasks/option.ts";
import { flag, needed, text, usually } from "../../project/tasks/option.ts";
import { paintImportTask } from "../../project/tasks/paint.ts";
import { previewTask } from "../../project/tasks/preview.ts";
import { propsDraftTask } from "../../project/tasks/props.ts";
import { FRAME_CHOICE, force, ONE_RECIPE } from "../../project/tasks/shared-options.ts";
import { swapTask } from "../../project/tasks/swap.ts";
import { defineTask, runTask } from "../../project/tasks/task.ts";
import { adapted, inputSchemaOf } from "./tool.ts";

// Where one tool does the work of two commands, so that an agent has fewer to choose from.

export const render = defineTask({
  ...previewTask,
  options: {
    ...ONE_RECIPE,
    ...FRAME_CHOICE,
    anims: usually(["idle"], FRAME_CHOICE.anims),
    scale: previewTask.options.scale,
    text: text("address", "also give this frame (walk/side/2) or strip (walk/side) as a character a pixel"),
    portraits: { ...previewTask.options.portraits, excludes: ["heads"] },
    heads: flag(`instead of the sheet, ${headsTask.about}`),
    force,
  },
  async run(host, { text: address, heads, ...request }, front) {
    const outcome = await runTask(heads ? headsTask : previewTask, host, request, front);
    const pixels = address === undefined ? [] : await frameText(host, request.recipe, address, request);
    return { ...outcome, lines: [...outcome.lines, ...pixels] };
  },
});

const swap: Option<Record<string, unknown> | undefined> = {
  about: `instead, ${swapTask.about}`,
  schema: inputSchemaOf(adapted(swapTask, { folder: false, arms: false, legs: false })),
};

export const labelOrSwap = defineTask({
  ...labelsTask,
  options: { ...labelsTask.options, swap: { ...swap, excludes: ["suggest", "png"] } },
  run: (host, request, front) =>
    runTask(request.swap ? swapTask : labelsTask, host, { ...request, ...request.swap }, front),
});

const { files, ...importOptions } = paintImportTask.options;

export const importOnePainting = defineTask({
  ...paintImportTask,
  options: {
    ...importOptions,
    file: needed(text("file", "the .png or .aseprite to take back, or a folder of them")),
  },
  run: (host, request, front) => paintImportTask.run(host, { ...request, files: [request.file] }, front),
});

/** A draft is there to be redrawn, which takes its text. */
export const draftAndRead = defineTask({
  ...propsDraftTask,
  async run(host, request, front) {
    const outcome = await propsDraftTask.run(host, request, front);
    const [firstFrame] = propEntry(host, request.folder, request.name).paths;
    return { ...outcome, lines: [...outcome.lines, "", host.readText(firstFrame).text] };
  },
});
