import * as z from "zod";
import { FORMATS } from "../../export/formats.ts";
import { build } from "../../node/build/build.ts";
import { Loader } from "../../node/loader.ts";
import { buildOutcome } from "../../node/tasks/build.ts";
import { frameText } from "../../node/tasks/frame-text.ts";
import { headsTask } from "../../node/tasks/heads.ts";
import { previewTask } from "../../node/tasks/preview.ts";
import { queryTask } from "../../node/tasks/query.ts";
import { reviewTask } from "../../node/tasks/review.ts";
import { stepTask } from "../../node/tasks/step.ts";
import {
  enlargement,
  FORCE,
  facing,
  flag,
  MOCKUP,
  names,
  optionalText,
  RECIPE,
  wholeNumber,
} from "../arguments.ts";
import { defineTool } from "../tool.ts";

const facings = z.array(facing).optional().describe("Only these facings");

const render = defineTool({
  description:
    "Shows a recipe as an enlarged contact sheet, with a row for each animation and facing, and can give frames as pixel text. Look after every edit; one or two animations at a time stay legible.",
  input: {
    ...RECIPE,
    anims: z.array(z.string()).min(1).default(["idle"]).describe("As in idle, walk, run, jump, attack"),
    facings,
    scale: enlargement(4),
    text: optionalText("Also give this frame (walk/side/2) or strip (walk/side) as a character a pixel"),
    heads: flag("Show each head grid beside the head that it lands on, in place of the sheet"),
    ...FORCE,
  },
  run: async ({ recipe, text, heads, ...request }) => {
    const outcome = await (heads ? headsTask : previewTask)(recipe, request);
    const pixels = text === undefined ? [] : await frameText(recipe, text, request);
    return { ...outcome, lines: [...outcome.lines, ...pixels] };
  },
});

const query = defineTool({
  description:
    "Answers questions about a recipe's pixels. `explain` gives the file and line that painted one. `unused` lists rules that paint nothing. Otherwise it finds the frames with pixels that pass every filter given.",
  input: {
    ...RECIPE,
    explain: optionalText('A frame and a pixel of its cell, as in "walk/side/2 24,30"'),
    unused: flag("List the rules that paint nothing"),
    material: names("Ramps or slots, such as jacket or jacket.shade"),
    color: names("Exact colours, as hex"),
    label: names("Body parts and groups"),
    tone: names("Of base, shade, light, blush, ink and highlight"),
    item: names("Worn items"),
    anims: names("Only these animations"),
    facings,
    headFacings: z.array(facing).optional().describe("Only where the head faces these ways"),
    allInk: flag("Only parts that are drawn wholly in ink"),
    list: flag("List every pixel, not just the frames"),
    count: flag("Give only the totals"),
    draw: optionalText("A .png in which to draw the frames with the pixels marked; it is shown too"),
    scale: enlargement(4),
    ...FORCE,
  },
  run: ({ recipe, explain, ...request }) =>
    queryTask(recipe, { ...request, explain: explain?.trim().split(/\s+/) }),
});

const review = defineTool({
  description:
    "Shows each facing, large and small, with the review questions, and writes a form. Look, fill the form in with `edit`, and call again with `answers`. Do this before `export`: scores cannot count legs.",
  input: { ...RECIPE, answers: optionalText("The filled-in form"), ...FORCE },
  run: async ({ recipe, ...request }) => {
    const outcome = await reviewTask(recipe, request);
    // Whoever answers has just seen the pictures.
    return request.answers === undefined ? outcome : { ...outcome, pictures: [] };
  },
});

const step = defineTool({
  description:
    "Keeps a log of the work. Records the recipe's text, scores and picture, and says what moved since the last step. Call it after each edit, so that a bad one can be undone with `back`.",
  input: {
    ...RECIPE,
    ...MOCKUP,
    note: optionalText("What this step was for"),
    list: flag("List the steps, and record none"),
    back: wholeNumber(1, 1_000_000, "Return to this step; the present text is kept as another"),
  },
  run: ({ recipe, ...request }) => stepTask(recipe, request),
});

const exportSheets = defineTool({
  description:
    "Writes OUT/NAME/sheet.png and sheet.json for each recipe, with emissive and normal sheets, and files for game engines. The command line calls this `build`.",
  input: {
    recipes: z.array(RECIPE.recipe).default([]).describe("Default: the whole project of spriteskin.toml"),
    template: RECIPE.template,
    out: optionalText("Default: the project's, or out"),
    formats: z.array(z.enum(Object.keys(FORMATS))).optional(),
    anims: names("Only these animations"),
    facings,
    scale: wholeNumber(1, 16, "How many times to enlarge the pixels"),
    padding: wholeNumber(0, 64, "Empty pixels between frames"),
    extrude: wholeNumber(0, 16, "Repeat each frame's edge outward, against bleeding"),
    pack: flag("Trim the frames and pack them tightly"),
    zip: flag("Also bundle each character's folder as NAME.zip"),
    recipe: flag("With false, sheet.png carries no recipe. Default: the project's, or true"),
    check: flag("Write nothing, and fail if an output is out of date or a painting cannot be placed"),
    prune: flag("Delete the untouched outputs of earlier builds that this one does not make"),
    ...FORCE,
  },
  run: async ({ recipes, ...request }) =>
    buildOutcome(await build(recipes, { ...request, loader: new Loader(request) }), request.check),
});

export const CHARACTER_TOOLS = { render, query, review, step, export: exportSheets };
