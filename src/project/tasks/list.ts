import { mapValues } from "../../base/lists.ts";
import { featureNames } from "../../recipe/face.ts";
import { plansOf } from "../../recipe/item-plans.ts";
import type { Item } from "../../recipe/model.ts";
import { FEATURES, SLOTS } from "../../recipe/slots.ts";
import { CAMERA_NAMES } from "../../template/camera.ts";
import { UPRIGHT } from "../../template/request.ts";
import { bundledMountNames } from "../loading/bundled-mounts.ts";
import { Loader } from "../loading/loader.ts";
import { bundledCharacterNames, bundledCoatNames, bundledPeopleNames } from "../loading/recipes.ts";
import { bundledRig } from "../loading/rig-templates.ts";
import { bundledBuildNames, mannequinFolder } from "../loading/rigs.ts";
import { Wardrobe } from "../loading/wardrobe.ts";
import { flag, text } from "./option.ts";
import { defineTask } from "./task.ts";

export const listTask = defineTask({
  about:
    "name the bundled templates, cameras, moves, postures, characters, peoples, mounts, features of faces and wardrobe items",
  options: {
    items: text("folder", "include this folder's items"),
    long: flag("describe each item, and name its colour slots and its stance"),
  },
  examples: ["list --json"],
  run(host, options) {
    const templates = bundledBuildNames(host);
    const cast = bundledCharacterNames(host);
    const peoples = bundledPeopleNames(host);
    const coats = bundledCoatNames(host);
    const mounts = bundledMountNames(host);
    const rig = bundledRig(host, mannequinFolder(host));
    const moves = mapValues(rig.moves, (files) => files.map(({ name }) => name));
    const postures = [UPRIGHT, ...Object.keys(rig.postures)];
    const wardrobe = new Wardrobe(host);
    const folders = new Loader(host, options).itemFolders();
    const items = wardrobe.ofEveryPlan(folders).map((item) => ({
      name: item.name,
      slot: item.slot,
      about: item.about,
      themes: item.themes,
      plans: plansOf(item),
      colors: [...item.colors.keys()],
      stance: item.stance?.value,
    }));
    const features = wardrobe.features(folders);
    const featuresIn = (slot: string): [name: string, item: Item][] =>
      features
        .filter((item) => item.slot === slot)
        .flatMap((item) => featureNames(slot, [item.name]).map((name): [string, Item] => [name, item]));
    const faces = Object.fromEntries(FEATURES.map((slot) => [slot, featuresIn(slot).map(([name]) => name)]));
    const featureLines = (slot: string): string[] =>
      options.long
        ? [
            `  ${slot}:`,
            ...featuresIn(slot).map(([name, { about }]) => `    ${name}${about ? `: ${about}` : ""}`),
          ]
        : [`  ${slot}: ${faces[slot].join(", ")}`];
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
      `characters: ${cast.join(", ")}`,
      `peoples: ${peoples.join(", ")}`,
      `coats: ${coats.join(", ")}`,
      `mounts: ${mounts.join(", ")}`,
      "faces:",
      ...FEATURES.flatMap(featureLines),
      "items:",
      ...SLOTS.flatMap(slotLines),
    ];
    return {
      json: {
        templates,
        cameras: CAMERA_NAMES,
        moves,
        postures,
        characters: [...cast, ...peoples, ...coats],
        peoples,
        coats,
        mounts,
        faces,
        items,
      },
      lines,
    };
  },
});
