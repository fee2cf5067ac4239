import { basename, extname, join } from "node:path";
import { InputError } from "../../base/problem.ts";
import { dummyPicture } from "../../finish/item/dummy.ts";
import { itemFromDrawing } from "../../finish/item/from-drawing.ts";
import { WARDROBE_SLOTS } from "../../recipe/slots.ts";
import { readDrawing, writeForDrawing } from "../drawings.ts";
import { Loader } from "../loading/loader.ts";
import { startFile } from "../writing/edits.ts";
import { argument, flag, namesOf, needed, oneOf, text, usually } from "./option.ts";
import { enlargement, force } from "./shared-options.ts";
import type { TaskGroup } from "./task.ts";
import { defineTask } from "./task.ts";

const template = text("name-or-folder", "the figure that is drawn over; default: mannequin");

const exportFigure = defineTask({
  about: "write a grey figure in each standing facing, to draw over",
  options: {
    out: usually("item.png", text("file", "a .png or an .aseprite")),
    template,
    scale: enlargement(1),
    force,
  },
  examples: ["item export --out top-hat.png"],
  async run(host, { out: file, ...options }) {
    const picture = dummyPicture(await new Loader(host, options).template(), options.scale);
    const warnings = writeForDrawing(host, file, picture, options.force);
    return {
      json: { file, warnings },
      lines: [`Draw over ${file}. Facings that look left may stay blank.`],
      warnings,
    };
  },
});

const importDrawing = defineTask({
  about: "turn that drawing into a recolourable item",
  options: {
    drawing: argument(text("file", "the drawing, at any scale")),
    slot: needed(
      oneOf("slot", `where it is worn: ${WARDROBE_SLOTS.join(", ")}`, namesOf("slot", WARDROBE_SLOTS)),
    ),
    out: usually("items", text("path", "a folder of items, or a .toml file")),
    template,
    force: flag("replace the item if it exists, and keep a backup"),
  },
  examples: ["item import top-hat.png --slot headwear --out items"],
  async run(host, { drawing, slot, out, ...options }) {
    const file = /\.toml$/i.test(out) ? out : join(out, `${basename(drawing, extname(drawing))}.toml`);
    if (host.isFile(file) && !options.force)
      throw new InputError({ file, message: "this item exists; --force replaces it, and keeps a backup" });
    const picture = await readDrawing(host, drawing);
    const item = itemFromDrawing(picture, await new Loader(host, options).template(), slot, drawing);
    const warnings = startFile(host, file, item.text, options.force);
    const name = basename(file, extname(file));
    return {
      json: { file, name, facings: item.facings, warnings },
      lines: [`Wrote ${file}, from the facings ${item.facings.join(", ")}. Wear it as item = "${name}".`],
      warnings,
    };
  },
});

export const itemTasks: TaskGroup = {
  about: "draw a wardrobe item in any pixel editor",
  tasks: { export: exportFigure, import: importDrawing },
};
