import * as z from "zod";
import { LIMITS } from "../base/limits.ts";
import { formatVersion } from "../base/schema.ts";
import { joinBlocks, tomlLines, tomlSection, tomlString } from "../base/toml-text.ts";
import { HEX_COLOR } from "../pixels/color.ts";
import { CAMERA_NAMES, POSED_FACINGS } from "./camera.ts";
import { FACINGS } from "./facing.ts";
import { planSchema, type WrittenPlan } from "./plan-schema.ts";
import { COLOR_ROLES } from "./tone.ts";

const side = z.int().min(1).max(LIMITS.cellSide);
const distance = z.int().min(0).max(LIMITS.imagePixels);
const frameNumber = z.int().min(0).max(LIMITS.imagePixels);
const coordinate = z
  .int()
  .min(-LIMITS.cellSide)
  .max(2 * LIMITS.cellSide);
const step = z.number().min(-2).max(2);
const travelled = z.number().min(-LIMITS.cellSide).max(LIMITS.cellSide);
const duration = z.int().min(1).max(LIMITS.frameMs);
const hexColor = z.string().regex(HEX_COLOR, 'a colour should read like "#3366aa"');
const numberKey = z.string().regex(/^\d+$/, "this key should be a whole number");

const stripSchema = z.strictObject({
  frames: z.array(frameNumber).min(1).max(LIMITS.frames),
  ms: z.union([duration, z.array(duration)]),
  events: z.record(numberKey, z.array(z.string())).optional(),
  travel: z.record(numberKey, z.tuple([travelled, travelled]).readonly()).optional(),
});

export const animationName = z.string().regex(/^[^/]+$/, "an animation needs a name, without `/`");

const animationSchema = z.strictObject({
  name: animationName,
  aliases: z.array(z.string()).default([]),
  loop: z.boolean().default(true),
  speed: z.number().positive().max(1000).optional(),
  speeds: z.partialRecord(z.enum(FACINGS), z.number().min(0).max(1000)).optional(),
  facings: z.partialRecord(z.enum([...FACINGS, "all"]), stripSchema),
});

/** The shape of `template.toml`. */
export const manifestSchema = z.strictObject({
  version: formatVersion("template", 1),
  name: z.string().optional(),
  credit: z.string().optional(),
  plan: planSchema.optional(),
  cell: z.tuple([side, side]),
  pivot: z.tuple([coordinate, coordinate]).optional(),
  ink: hexColor.optional(),
  camera: z.enum(CAMERA_NAMES).optional(),
  ground: z.partialRecord(z.enum(POSED_FACINGS), z.tuple([step, step]).readonly()).optional(),
  source: z
    .strictObject({
      offset: z.tuple([distance, distance]).default([0, 0]),
      spacing: z.tuple([distance, distance]).default([0, 0]),
      /** How many times the artist's own sheet is enlarged. */
      scale: z.int().min(1).max(LIMITS.enlargement).optional(),
    })
    .optional(),
  head: z.partialRecord(z.enum(FACINGS), z.tuple([side, side])).default({}),
  tones: z.record(hexColor, z.enum(COLOR_ROLES)).default({}),
  animations: z.array(animationSchema).min(1),
  shared: z.record(numberKey, frameNumber).default({}),
});

export type Manifest = z.output<typeof manifestSchema>;
export type ManifestAnimation = z.output<typeof animationSchema>;
export type ManifestStrip = z.output<typeof stripSchema>;

export function formatManifest(manifest: Manifest): string {
  const { name, credit, plan, cell, pivot, ink, camera, ground, source, head, tones, animations, shared } =
    manifest;
  return joinBlocks([
    pairs({
      version: 1,
      name,
      credit,
      plan: typeof plan === "string" ? plan : undefined,
      cell,
      pivot,
      ink,
      camera,
    }),
    declaration(plan),
    table("ground", "How far a pixel forward moves the figure across and down the screen.", ground),
    table("source", "Frames are the cells of source.png, numbered in reading order from 0.", source),
    table("head", "The head's width and height, outline included. Label files say where it stands.", head),
    table("tones", `What each colour of source.png is: ${COLOR_ROLES.join(", ")}.`, tones),
    ...animations.map(formatAnimation),
    table("shared", "A frame with no label file of its own uses the file of an identical frame.", shared),
  ]);
}

/** The lines of one `[[animations]]` table. */
export function formatAnimation({ facings, ...rest }: ManifestAnimation): string[] {
  return [
    "[[animations]]",
    ...pairs({ ...rest, aliases: rest.aliases.length > 0 ? rest.aliases : undefined }),
    ...pairs(facings).map((line) => `facings.${line}`),
  ];
}

function declaration(plan: WrittenPlan | undefined): string[] {
  if (typeof plan !== "object") return [];
  const { parts, groups = {}, ...rest } = plan;
  return [
    ...table("plan", "The body plan: the parts that label files name by letter.", rest),
    ...pairs(parts).map((line) => `parts.${line}`),
    ...pairs(groups).map((line) => `groups.${line}`),
  ];
}

function table(name: string, comment: string, values: object = {}): string[] {
  return tomlSection(`# ${comment}\n[${name}]`, values, tomlString);
}

function pairs(values: object): string[] {
  return tomlLines(values, tomlString);
}
