import * as z from "zod";
import { formatVersion, writtenPathSchema } from "../base/schema.ts";
import { CAMERA_NAMES } from "../template/camera.ts";
import { proportionsSchema } from "../template/proportions.ts";
import {
  colorReference,
  facing,
  legend,
  light,
  partExpression,
  pixelSize,
  ramp,
  rampList,
  rampName,
  ruleList,
  share,
  side,
  slot,
} from "./fields.ts";
import { faceSchema } from "./read-face.ts";

const wear = z
  .strictObject({
    item: z.string().describe("An item's name, or `none` to take off what a parent recipe wears in `slot`."),
    colors: z.record(z.string(), colorReference).describe("The item's colour slots → a ramp or a colour."),
    side: side.describe("Which hand or side of the figure. Default: the item's own."),
    slot: slot.describe("Wear it in this slot instead of its own."),
    anims: z
      .array(z.string())
      .min(1)
      .max(256)
      .describe("Hold it in these animations alone, while the usual things are put away."),
  })
  .partial();

const headSize = pixelSize.optional().describe("The width and height of the head that it was drawn for.");
const gridText = z.string().describe("Rows of legend characters. The head's top left is 3 right and 3 down.");
const characters = z.string().optional();

/** The shape of a recipe file. Every key is optional, since a parent may supply it. */
export const recipeSchema = z
  .strictObject({
    version: formatVersion("recipe", 1),
    name: z.string().describe("Display name. Default: the folder's or file's name."),
    extends: writtenPathSchema.describe(
      "The parent recipe: a sibling folder, a path or a bundled character.",
    ),
    template: writtenPathSchema.describe("A built-in template's name, or a template's folder."),
    proportions: proportionsSchema.describe("Changes to a rig's build."),
    camera: z.enum(CAMERA_NAMES).describe("Where a rig is seen from. Default: the project's, or top-down."),
    moves: z
      .array(z.string())
      .max(256)
      .describe(
        "More animations: sets (combat, farm, life, platform), single moves, or all. Default: the project's.",
      ),
    posture: z.string().describe("upright, stooped, proud, sneaking, shambling, or a rig's own."),
    mount: writtenPathSchema.describe(
      "A recipe to ride, found as `extends` finds one. `none` takes a parent's away.",
    ),
    poses: writtenPathSchema.describe("A folder of pose files, each of which adds an animation to a rig."),
    rule_facing: z
      .enum(["head", "body"])
      .describe("What `facings` and `front` follow. Default: the frame's facing."),
    palette: z.record(rampName, ramp).describe("Ramps by name."),
    parts: z.record(partExpression, z.string()).describe("Part expression → ramp. Later lines win."),
    eyes: z.strictObject({ color: colorReference, white: colorReference }).partial(),
    face: faceSchema.describe("The head and its features. `spriteskin list` names them."),
    items: writtenPathSchema.describe("A folder of your own wardrobe items."),
    paintings: writtenPathSchema.describe("A folder of paintings that are shared between characters."),
    linked: writtenPathSchema.describe("An Aseprite file whose saved edits `build` takes in."),
    wear: z.array(wear).max(64),
    rules: ruleList,
    extra_rules: ruleList.describe("Rules added after the parent's. Needs `extends`."),
    head: z
      .strictObject({
        size: headSize,
        legend,
        grids: z.partialRecord(
          facing,
          z.union([gridText, z.strictObject({ grid: gridText, size: headSize })]),
        ),
        classes: z
          .strictObject({
            hair: characters,
            texture: characters,
            lens: characters,
            rim: characters,
            caps: characters,
          })
          .describe("What the legend's characters depict, for drafting tools."),
      })
      .partial(),
    outline: z
      .strictObject({
        color: colorReference,
        keep: z.string().describe('Grid characters that the outline leaves alone; "*" is all of them.'),
        parts: z.record(partExpression, colorReference),
      })
      .partial(),
    emissive: rampList.describe("The ramps that glow."),
    emissive_strength: share,
    emissive_parts: z.record(partExpression, share).describe("Part expression → strength. Later lines win."),
    light,
  })
  .partial();

export type RecipeFile = z.output<typeof recipeSchema>;
