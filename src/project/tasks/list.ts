import { SLOTS } from "../../recipe/slots.ts";
import { CAMERA_NAMES } from "../../template/camera.ts";
import { Loader } from "../loading/loader.ts";
import { bundledCharacterNames, bundledCoatNames } from "../loading/recipes.ts";
import { bundledBuildNames } from "../loading/rigs.ts";
import { Wardrobe } from "../loading/wardrobe.ts";
import { flag, text } from "./option.ts";
import { defineTask } from "./task.ts";

export const listTask = defineTask({
  about: "name the bundled templates, cameras, characters and wardrobe items",
  options: {
    items: text("folder", "include this folder's items"),
    long: flag("describe each item, and name its colour slots"),
  },
  examples: ["list --json"],
  run(host, options) {
    const templates = bundledBuildNames(host);
    const people = bundledCharacterNames(host);
    const coats = bundledCoatNames(host);
    const items = new Wardrobe(host)
      .ofEveryPlan(new Loader(host, options).itemFolders())
      .map(({ name, slot, about, themes, colors }) => {
        return { name, slot, about, themes, colors: [...colors.keys()] };
      });
    const slotLines = (slot: string): string[] => {
      const worn = items.filter((item) => item.slot === slot);
      if (worn.length === 0) return [];
      if (!options.long) return [`  ${slot}: ${worn.map(({ name }) => name).join(", ")}`];
      return [
        `  ${slot}:`,
        ...worn.map(({ name, colors, about }) =>
          `    ${name} (${colors.join(", ")}) ${about ?? ""}`.trimEnd(),
        ),
      ];
    };
    const lines = [
      `templates: ${templates.join(", ")}`,
      `cameras: ${CAMERA_NAMES.join(", ")}`,
      `characters: ${people.join(", ")}`,
      `coats: ${coats.join(", ")}`,
      "items:",
      ...SLOTS.flatMap(slotLines),
    ];
    return {
      json: { templates, cameras: CAMERA_NAMES, characters: [...people, ...coats], coats, items },
      lines,
    };
  },
});
