import * as z from "zod";
import { findRecipe } from "../../node/find-recipe.ts";
import { importPaintings } from "../../node/finish/paint.ts";
import { paintExportTask, paintOutcome } from "../../node/tasks/paint.ts";
import { enlargement, flag, optionalText, RECIPE } from "../arguments.ts";
import { defineTool, required } from "../tool.ts";

export const paint = defineTool({
  description:
    "Finishes single frames that no rule can get right. `export` writes frames for a pixel editor, and shows a PNG. `import` takes them back, and stores what changed since the export as text in paintings/ beside the recipe, which `edit` can also write or change.",
  input: {
    ...RECIPE,
    action: z.enum(["export", "import"]),
    file: z.string().describe("The .png or .aseprite to write, or to take back"),
    address: optionalText(
      "A frame (walk/side/2), a strip (walk/side), an animation, or all. An import's default: what the file's name or tags say",
    ),
    scale: enlargement(1),
    ride: optionalText("import: carry the changes on this anchor, such as head, through the strip"),
    whole: flag("import: store whole frames"),
    addColors: flag("import: give new colours slots in the recipe"),
    dry: flag("import: show the result, and write nothing"),
    force: flag(
      "export: replace a painted file. import: take frames that fail their checks or conflict. Backups are kept",
    ),
  },
  run: async ({ recipe, action, file, address, ...request }) => {
    if (action === "export") {
      const frames = required(address, "address", action);
      const outcome = await paintExportTask(recipe, frames, { ...request, out: file });
      return { ...outcome, pictures: /\.png$/i.test(file) ? [file] : [] };
    }
    const result = await importPaintings(findRecipe(recipe), [file], { ...request, frame: address });
    return paintOutcome(result, request.dry);
  },
});
