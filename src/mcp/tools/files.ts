import * as z from "zod";
import type { TomlValue } from "../../input/toml-text.ts";
import { checkTask } from "../../node/tasks/check.ts";
import { editTask } from "../../node/tasks/edit.ts";
import { listTask } from "../../node/tasks/list.ts";
import { readTask } from "../../node/tasks/read.ts";
import { flag, optionalText, RECIPE } from "../arguments.ts";
import { defineTool } from "../tool.ts";

const tomlValue: z.ZodType<TomlValue> = z.lazy(() =>
  z.union([z.string(), z.number(), z.boolean(), z.array(tomlValue), z.record(z.string(), tomlValue)]),
);

const key = z
  .array(z.union([z.string().refine((name) => !(name in {}), "this cannot be a key"), z.int().min(0)]))
  .min(1)
  .describe('The way to a value, as in ["palette", "jacket"] or ["wear", 0, "item"]');

const oneEdit = z.discriminatedUnion("op", [
  z.strictObject({
    op: z.literal("replace"),
    old: z.string().min(1).describe("Text that occurs exactly once"),
    new: z.string(),
  }),
  z.strictObject({ op: z.literal("set"), key, value: tomlValue }),
  z.strictObject({ op: z.literal("delete"), key }),
  z.strictObject({
    op: z.literal("append"),
    list: z.string().describe("A top-level list of tables, such as wear or rules"),
    table: z.record(z.string(), tomlValue),
  }),
]);

const list = defineTool({
  description:
    "Names the bundled builds and characters, and describes every wardrobe item with its colour slots. Call it before writing a recipe.",
  isReadOnly: true,
  input: { items: optionalText("A folder of your own items, to include") },
  run: (input) => listTask({ ...input, long: true }),
});

const read = defineTool({
  description:
    "Lists a folder, gives a text file with line numbers, or shows a picture, enlarged if it is small.",
  isReadOnly: true,
  input: { path: z.string().default(".") },
  run: ({ path }) => readTask(path),
});

const edit = defineTool({
  description:
    "Creates or changes a .toml, .txt or .md file: a recipe, an item, a prop's pixels, a label file or a review form. Comments and order are kept. Nothing is written if an edit fails or the TOML would not parse. Follow it with `check`.",
  input: {
    path: z.string().describe("As in hero/recipe.toml; its folders are made"),
    text: optionalText("The whole text of a new file"),
    edits: z.array(oneEdit).optional().describe("Applied in order"),
    force: flag("Let `text` replace a file that exists, and keep a backup"),
  },
  run: ({ path, ...request }) => editTask(path, request),
});

const check = defineTool({
  description:
    "Finds mistakes in recipes, items, templates, rigs and folders of props, each with its file and line. Errors stop a build. Warnings of craft name a frame and a pixel, which `query` can explain.",
  input: {
    paths: z.array(z.string()).default([]).describe("Default: the whole project of spriteskin.toml"),
    template: RECIPE.template,
    all: flag("List every flaw of craft, not just five of each kind"),
  },
  run: ({ paths, ...request }) => checkTask(paths, request),
});

export const FILE_TOOLS = { list, read, edit, check };
