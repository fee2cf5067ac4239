import * as z from "zod";
import { LIMITS } from "../../input/limits.ts";
import { importToFolder } from "../../node/import/import.ts";
import { importOutcome } from "../../node/tasks/import.ts";
import { labelsTask } from "../../node/tasks/labels.ts";
import { swapTask } from "../../node/tasks/swap.ts";
import { FORCE, flag, optionalText, wholeNumber } from "../arguments.ts";
import { defineTool } from "../tool.ts";

const importTemplate = defineTool({
  description:
    "Turns an artist's bare, animated figure into a template that recipes can dress, and guesses each pixel's body part. Import again after editing files in OUT/labels, and the corrections spread to other frames. It can take 20 seconds.",
  input: {
    source: z.string().describe("An .aseprite file, or a PNG sheet"),
    out: z.string().describe("The template's folder; edits made there are kept"),
    layout: optionalText("Where a sheet's frames are: lpc, rpgmaker or a layout file"),
    plan: optionalText("The body plan: humanoid, quadruped, blob or a file"),
    keys: optionalText("A PNG of key frames in the label colours, in the source's layout"),
    credit: optionalText("Who drew it, and under what licence"),
    force: flag("Replace edited files, and forget earlier keys"),
  },
  run: async (request) => importOutcome(request.out, await importToFolder(request)),
});

const label = defineTool({
  description:
    "Shows an imported template's frames beside their body-part labels, with doubtful pixels in red and each label file's name. Correct a label file with `edit`, then `import` again.",
  input: {
    folder: z.string().describe("The template's folder"),
    suggest: wholeNumber(1, LIMITS.frames, "Instead, list this many frames that are most worth correcting"),
    png: optionalText("Instead, write the labels to this file, in the source's layout"),
    swap: z
      .strictObject({
        frames: z.array(z.string()).min(1).describe("As in walk/side/2"),
        limbs: z.array(z.string()).min(1).describe("arms, legs; forelegs, hindlegs, ears"),
      })
      .optional()
      .describe("Instead, exchange left and right in some frames"),
    ...FORCE,
  },
  run: ({ folder, swap, ...request }) => {
    if (!swap) return labelsTask(folder, request);
    if (Object.keys(request).length > 0)
      throw new Error("give `swap` alone, and `suggest` or `png` afterwards");
    return swapTask(folder, swap.frames, swap.limbs);
  },
});

export const TEMPLATE_TOOLS = { import: importTemplate, label };
