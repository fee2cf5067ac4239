import { mapValues } from "../../base/lists.ts";
import { SLOTS } from "../../recipe/slots.ts";
import { CAMERA_NAMES } from "../../template/camera.ts";
import { UPRIGHT } from "../../template/request.ts";
import { Loader } from "../loading/loader.ts";
import { bundledCharacterNames, bundledCoatNames } from "../loading/recipes.ts";
import { bundledRig } from "../loading/rig-templates.ts";
import { bundledBuildNames, mannequinFolder } from "../loading/rigs.ts";
import { Wardrobe } from "../loading/wardrobe.ts";
import { flag, text } from "./option.ts";
import { defineTask } from "./task.ts";

export const listTask = defineTask({
  about: "name the bundled templates, cameras, moves, postures, characters and wardrobe items",
  options: {
    items: text("folder", "include this folder's items"),
    long: flag("describe each item, and name its colour slots and its stance"),
  },
  examples: ["list --json"],
  run(host, options) {
    const templates = bundledBuildNames(host);
    const people = bundledCharacterNames(host);
    const coats = bundledCoatNames(host);
    const rig = bundledRig(host, mannequinFolder(host));
    const moves = mapValues(rig.moves, (files) => files.map(({ name }) => name));
    const postures = [UPRIGHT, ...Object.keys(rig.postures)];
    const items = new Wardrobe(host)
      .ofEveryPlan(new Loader(host, options).itemFolders())
      .map(({ name, slot, about, themes, colors, stance }) => {
        return { name, slot, about, themes, colors: [...colors.keys()], stance: stance?.value };
      });
    const slotLines = (slot: string): string[] => {
      const worn = items.filter((item) => item.slot === slot);
      if (worn.length === 0) return [];
      const inShort = worn.map(({ name, stance }) => (stance ? `${name} [${stance}]` : name));
      if (!options.long) return [`  ${slot}: ${inShort.join(", ")}`];
      return [
        `  ${slot}:`,
        ...worn.map(({ name, colors, stance, about }) =>
          `    ${name} (${colors.join(", ")}) ${stance ? `[${stance}] ` : ""}${about ?? ""}`.trimEnd(),
        ),
      ];
    };
    const lines = [
      `templates: ${templates.join(", ")}`,
      `cameras: ${CAMERA_NAMES.join(", ")}`,
      "moves:",
      ...Object.entries(moves).map(([set, names]) => `  ${set}: ${names.join(", ")}`),
      `postures: ${postures.join(", ")}`,
      `characters: ${people.join(", ")}`,
      `coats: ${coats.join(", ")}`,
      "items:",
      ...SLOTS.flatMap(slotLines),
    ];
    return {
      json: {
        templates,
        cameras: CAMERA_NAMES,
        moves,
        postures,
        characters: [...people, ...coats],
        coats,
        items,
      },
      lines,
    };
  },
});
