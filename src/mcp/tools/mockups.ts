import * as z from "zod";
import { INSTRUMENTS, type InstrumentName } from "../../fit/inspect/instruments.ts";
import { LIMITS } from "../../input/limits.ts";
import { compareTask } from "../../node/tasks/compare.ts";
import { fitTask } from "../../node/tasks/fit.ts";
import { snapTask } from "../../node/tasks/snap.ts";
import { enlargement, FORCE, facing, flag, MOCKUP, optionalText, RECIPE } from "../arguments.ts";
import { defineTool } from "../tool.ts";

const picture = z.string().describe("A PNG, JPEG or WebP");
const coordinate = z.int().min(-LIMITS.cellSide).max(LIMITS.cellSide);
const length = z.int().min(1).max(LIMITS.cellSide);

const snap = defineTool({
  description:
    "Turns an off-grid picture, such as an image generator's, into true pixels, and shows each figure in reading order. Use it to see which way each faces before `fit`.",
  input: {
    image: picture,
    out: z.string().describe("The folder for 0.png, 1.png, …"),
    pitch: z
      .number()
      .min(1)
      .max(256)
      .optional()
      .describe("One cell's size in the picture. Default: measured"),
    ...FORCE,
  },
  run: ({ image, ...request }) => snapTask(image, request),
});

const fit = defineTool({
  description:
    "Writes OUT/recipe.toml for the character in a mockup, and records the mockup for `compare`, `tune` and `step`. Its notes say what was guessed. It can take 10 seconds.",
  input: {
    mockup: picture,
    out: z.string().describe("The recipe's folder"),
    views: MOCKUP.views,
    template: optionalText("The template to dress. Default: the build that suits the mockup"),
    force: flag("Replace a recipe that is there, and keep a backup"),
  },
  run: ({ mockup, ...request }) => fitTask(mockup, request),
});

const compare = defineTool({
  description:
    "Scores a recipe against its mockup from 0 to 1, and shows the two with a heat map. A low ceiling means that the palette lacks colours; similarity well under the ceiling means that shapes are wrong.",
  input: {
    ...RECIPE,
    ...MOCKUP,
    show: z
      .array(z.enum(Object.keys(INSTRUMENTS) as InstrumentName[]))
      .default(["parts"])
      .describe(
        Object.entries(INSTRUMENTS)
          .map(([name, { about }]) => `${name}: ${about}`)
          .join("; "),
      ),
    only: z.array(facing).optional().describe("The views that the instruments look at"),
    box: z
      .strictObject({ x: coordinate, y: coordinate, width: length, height: length })
      .optional()
      .describe("The area that the pixel instruments look at, in the template's cell"),
    parts: optionalText("The parts that `palette` looks at, as in torso+arms"),
    scale: enlargement(5),
    ...FORCE,
  },
  run: ({ recipe, ...request }) => compareTask(recipe, request),
});

export const MOCKUP_TOOLS = { snap, fit, compare };
