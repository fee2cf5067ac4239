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
    item: z.string(),
    colors: z.record(z.string(), colorReference),
    side,
    slot,
    anims: z.array(z.string()).min(1).max(256),
  })
  .partial();

const headSize = pixelSize.optional();
const gridText = z.string();
const characters = z.string().optional();

/** The shape of a recipe file. Every key is optional, since a parent may supply it. */
export const recipeSchema = z
  .strictObject({
    version: formatVersion("recipe", 1),
    name: z.string(),
    extends: writtenPathSchema,
    template: writtenPathSchema,
    proportions: proportionsSchema,
    camera: z.enum(CAMERA_NAMES),
    moves: z.array(z.string()).max(256),
    posture: z.string(),
    mount: writtenPathSchema,
    poses: writtenPathSchema,
    rule_facing: z.enum(["head", "body"]),
    palette: z.record(rampName, ramp),
    parts: z.record(partExpression, z.string()),
    eyes: z.strictObject({ color: colorReference, white: colorReference }).partial(),
    face: faceSchema,
    items: writtenPathSchema,
    paintings: writtenPathSchema,
    linked: writtenPathSchema,
    wear: z.array(wear).max(64),
    rules: ruleList,
    extra_rules: ruleList,
    head: z
      .strictObject({
        size: headSize,
        legend,
        grids: z.partialRecord(
          facing,
          z.union([gridText, z.strictObject({ grid: gridText, size: headSize })]),
        ),
        classes: z.strictObject({
          hair: characters,
          texture: characters,
          lens: characters,
          rim: characters,
          caps: characters,
        }),
      })
      .partial(),
    outline: z
      .strictObject({
        color: colorReference,
        keep: z.string(),
        parts: z.record(partExpression, colorReference),
      })
      .partial(),
    emissive: rampList,
    emissive_strength: share,
    emissive_parts: z.record(partExpression, share),
    light,
  })
  .partial();

export type RecipeFile = z.output<typeof recipeSchema>;
