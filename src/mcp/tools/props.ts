import { join } from "node:path";
import * as z from "zod";
import { readText } from "../../node/files.ts";
import { propEntry } from "../../node/props.ts";
import { propsBuildTask, propsDraftTask, propsRebaseTask, propsShowTask } from "../../node/tasks/props.ts";
import { enlargement, flag, names, optionalText } from "../arguments.ts";
import { defineTool, required } from "../tool.ts";

export const props = defineTool({
  description:
    "Works on a set of props and tiles: a folder of palette.toml, props.toml and pixel/NAME.txt (frame 1 is NAME@1.txt), which you draw with `edit`. `show` draws every frame beside a character, `build` packs the atlas, `draft` starts a drawing from a picture and gives its text, and `rebase` carries a redrawn first frame into the others.",
  input: {
    action: z.enum(["show", "build", "draft", "rebase"]),
    folder: z.string().describe("The set's folder, or rooftop for the bundled one"),
    out: z.string().default(join("out", "props")).describe("show, build: the folder to write in"),
    only: names("show: only these; floor_* matches by the start of the name"),
    tiles: flag("show: lay the tiles in a random mix, to find seams"),
    seed: z.int().min(0).default(1).describe("show: another mix"),
    beside: z.string().default("courier").describe("show: the recipe to draw for size"),
    scale: enlargement(6),
    format: z.literal("tiled").optional().describe("build: more files to write"),
    name: optionalText("draft, rebase: a prop that props.toml lists"),
    from: optionalText(
      "draft: the picture. rebase: a copy of the first frame's file as it was, unless a draft or a rebase came before",
    ),
    prune: flag("build: delete left-over files"),
    force: flag("Replace a drawing, or files that are edited or not spriteskin's, with backups"),
  },
  run: async ({ action, folder, only = [], ...request }) => {
    if (action === "show") return propsShowTask(folder, only, request);
    if (action === "build") return propsBuildTask(folder, request);
    const name = required(request.name, "name", action);
    const { from } = request;
    if (action === "rebase")
      return propsRebaseTask(folder, name, from ? { given: () => readText(from) } : {});
    const outcome = await propsDraftTask(folder, name, required(from, "from", action), request);
    // A draft is there to be redrawn, which takes its text.
    const [firstFrame] = propEntry(folder, name).paths;
    return { ...outcome, lines: [...outcome.lines, "", readText(firstFrame).text] };
  },
});
