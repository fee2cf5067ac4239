import * as z from "zod";
import { LIMITS } from "../../base/limits.ts";
import { formatVersion, writtenPathSchema } from "../../base/schema.ts";
import { FORMATS } from "../../export/formats.ts";
import { facing } from "../../recipe/fields.ts";
import { CAMERA_NAMES } from "../../template/camera.ts";

const path = writtenPathSchema;
const paths = z.union([path, z.array(path)]);

const exportSchema = z.strictObject({
  anims: z.array(z.string()).min(1),
  facings: z.array(facing).min(1),
  scale: z.int().min(1).max(LIMITS.enlargement),
  padding: z.int().min(0).max(64),
  extrude: z.int().min(0).max(16),
  pack: z.boolean(),
  zip: z.boolean(),
  recipe: z.boolean(),
});

/** `spriteskin.toml`. Its paths count from its own folder. */
export const projectSchema = z
  .strictObject({
    version: formatVersion("project", 1),
    recipes: paths,
    template: path,
    camera: z.enum(CAMERA_NAMES),
    moves: z.array(z.string()).max(256),
    palette: path,
    items: paths,
    paintings: path,
    poses: z.union([path, z.record(z.string(), path)]),
    props: paths,
    out: path,
    formats: z.array(z.enum(Object.keys(FORMATS))),
    export: exportSchema.partial(),
  })
  .partial()
  .meta({ title: "spriteskin project" });

export type ProjectKeys = z.output<typeof projectSchema>;
