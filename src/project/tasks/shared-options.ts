// The options that several tasks take.

import * as z from "zod";
import { CAMERA_NAMES, type CameraName } from "../../template/camera.ts";
import { FACINGS } from "../../template/facing.ts";
import type { Option } from "./option.ts";
import { argument, flag, list, namesOf, oneOf, phrases, text, usually, wholeNumber } from "./option.ts";

export const RECIPE_FORMS =
  "a TOML file, a folder holding recipe.toml, or the name of a character, the project's or a bundled one";

export const FACING = namesOf("facing", FACINGS);

export const PROJECT_OPTIONS = {
  project: text("folder", "look for spriteskin.toml from here upward; default: the working folder"),
  palette: {
    ...text("file", "draw only in the colours of this .gpl, .hex, .pal, .png or .aseprite file"),
    schema: z.union([z.string(), z.literal(false)]),
    opposite: "leave colours as they are written, whatever the project says",
  } as Option<string | false | undefined>,
};

export function cameraOption(about: string): Option<CameraName | undefined> {
  return oneOf("name", `${about}: ${CAMERA_NAMES.join(", ")}`, namesOf("camera", CAMERA_NAMES));
}

/** `LoadOptions`, which every task that reads a recipe takes. */
export const LOAD_OPTIONS = {
  ...PROJECT_OPTIONS,
  template: text("name-or-folder", "use this template in place of the recipe's"),
  camera: cameraOption("use this camera in place of the recipe's"),
  poses: text("folder", "add this folder's pose files to the rig"),
  items: text("folder", "look in this folder for wardrobe items too"),
  paintings: text("folder", "the folder of shared paintings"),
};

export const ONE_RECIPE = { recipe: argument(text("recipe", RECIPE_FORMS)), ...LOAD_OPTIONS };

export const RECIPE_AND_MOCKUP = {
  ...ONE_RECIPE,
  mockup: text(
    "image",
    "the picture to compare with; default: the one that `fit` recorded, or mockup.* beside the recipe",
  ),
  views: list("facings", "the facings of the mockup's figures, in reading order; default: as last time"),
};

export const FRAME_CHOICE = {
  anims: phrases("names", "only these animations; a move named here need not be in `moves`"),
  facings: list("names", "only these facings"),
};

export const force = flag("replace files that are edited or not spriteskin's, and keep backups of them");

export const carriesRecipe = flag(
  "have sheet.png carry its recipe; default: as the project says, or else it does",
  "have it carry nothing, so that it cannot be reopened",
);

export const pictureOut = text("path", "a .png or a folder, for the picture; default: out/NAME");

export function enlargement(usual: number): Option<number> {
  return usually(usual, wholeNumber("n", "how many times to enlarge the picture", 1, 32));
}
