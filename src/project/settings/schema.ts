import * as z from "zod";
import { formatVersion, writtenPathSchema } from "../../base/schema.ts";
import { FORMATS } from "../../export/formats.ts";
import { facing } from "../../recipe/fields.ts";
import { CAMERA_NAMES } from "../../template/camera.ts";

const path = writtenPathSchema;
const paths = z.union([path, z.array(path)]);

const exportSchema = z.strictObject({
  anims: z.array(z.string()).min(1).describe("Only these animations. Each character gets those that it has."),
  facings: z.array(facing).min(1).describe("Only these facings."),
  scale: z.int().min(1).max(16).describe("How many times to enlarge the pixels."),
  padding: z.int().min(0).max(64).describe("Empty pixels between frames."),
  extrude: z.int().min(0).max(16).describe("Repeat each frame's edge outward, against bleeding."),
  pack: z.boolean().describe("Trim the frames, store equal ones once, and pack them tightly."),
  zip: z.boolean().describe("Also bundle each character's folder as NAME.zip."),
  recipe: z.boolean().describe("With false, sheet.png carries no recipe, and cannot be reopened."),
});

/** `spriteskin.toml`. Its paths count from its own folder. */
export const projectSchema = z
  .strictObject({
    version: formatVersion("project", 1),
    recipes: paths.describe(
      "Recipes, with *, ? and ** as wildcards. A pattern that starts with ! leaves some out.",
    ),
    template: path.describe("The template of recipes that name none: a bundled name or a folder."),
    camera: z
      .enum(CAMERA_NAMES)
      .describe("The camera of recipes that name none, if their template is a rig."),
    moves: z
      .array(z.string())
      .max(256)
      .describe("The moves of recipes that name none. Each character gets those that its rig has."),
    palette: path.describe(
      "A .gpl, .hex, .pal, .png or .aseprite file. Nothing is drawn in any other colour.",
    ),
    items: paths.describe("Folders of wardrobe items. The first that has an item wins."),
    paintings: path.describe("The folder of shared paintings."),
    poses: z
      .union([path, z.record(z.string(), path)])
      .describe("A folder of pose files for the default template, or a table of them by template."),
    props: paths.describe("Folders of props, each built into an atlas at OUT/props/NAME."),
    out: path.describe("Where the outputs go. Default: out."),
    formats: z.array(z.enum(Object.keys(FORMATS))).describe("More files to write beside each sheet."),
    export: exportSchema.partial(),
  })
  .partial()
  .meta({ title: "spriteskin project" });

export type ProjectKeys = z.output<typeof projectSchema>;
