import * as z from "zod";
import { formatVersion, writtenPathSchema } from "../base/schema.ts";
import { hexColor, seed, share } from "../recipe/fields.ts";
import { FACINGS } from "../template/facing.ts";

const MOST_PEOPLE = 200;
const MOST_ANIMALS = 50;

const whole = (lowest: number, highest: number): z.ZodInt => z.int().min(lowest).max(highest);
const position = z.tuple([whole(0, 4096), whole(0, 4096)]);
const offset = z.tuple([whole(-256, 256), whole(-256, 256)]);
const lines = z.array(z.string().max(200));

/** One name, or names with their weights. */
const weighted = z
  .union([z.string(), z.record(z.string(), z.number().positive().max(1_000_000))])
  .transform((value): Record<string, number> => (typeof value === "string" ? { [value]: 1 } : value));

const light = z
  .strictObject({
    color: hexColor,
    radius: whole(4, 200),
    intensity: z.number().min(0).max(4),
    height: whole(1, 200),
    offset,
    flicker: share,
    beam: z.boolean(),
  })
  .partial();

const ground = z.strictObject({
  kind: z.enum(["floor", "wall", "face", "drop"]).default("floor"),
  tiles: weighted.default({}),
  slabs: weighted.default({}),
  slab_share: share.default(0.5),
  light: light.required({ color: true }).optional(),
});

const habits = z
  .strictObject({
    light,
    emits: z.strictObject({ kind: z.enum(["steam", "embers", "spores", "sparks"]), offset }),
    footprint: z.tuple([whole(0, 512), whole(0, 512)]),
    says: lines,
    switch: z.boolean(),
  })
  .partial();

const placedProp = habits.extend({
  prop: z.string(),
  at: position,
  flip: z.boolean().default(false),
  lift: whole(0, 200).default(0),
});

const person = z.strictObject({
  at: position,
  facing: z.enum(FACINGS).default("down"),
  animation: z.enum(["idle", "sit", "wave", "interact"]).default("idle"),
  lift: whole(0, 200).default(0),
  says: lines.default([]),
});

const seconds = z.number().min(0.1).max(3600);

const animal = z.strictObject({
  recipe: writtenPathSchema,
  at: position,
  roam: whole(0, 4096).default(100),
  rests: z.record(z.string(), z.tuple([seconds, seconds])).optional(),
  says: lines.default([]),
});

const hour = (ambient: string, moon: string, sky: string[]): z.ZodType<Hour> =>
  z
    .strictObject({
      ambient: hexColor.default(ambient),
      moon: hexColor.default(moon),
      sky: z.array(hexColor).min(3).max(3).default(sky),
    })
    .prefault({});

/** The colours of one end of the evening. */
export interface Hour {
  readonly ambient: string;
  readonly moon: string;
  /** Overhead, halfway down, and at the horizon. */
  readonly sky: readonly string[];
}

export const sceneSchema = z.strictObject({
  version: formatVersion("scene", 1),
  name: z.string().max(200).optional(),
  seed: seed.default(1),
  start: position,
  night: share.default(0.5),
  rain: share.default(0),
  dusk: hour("#484478", "#b87658", ["#2c2c74", "#b44686", "#ffae62"]),
  midnight: hour("#1b1e3e", "#1e2c52", ["#050618", "#151548", "#6a2a7c"]),
  skyline: z
    .strictObject({
      horizon: whole(-512, 4096),
      windows: z.array(hexColor).min(1),
      signs: z.array(hexColor).min(1),
    })
    .optional(),
  floor: z.strictObject({
    map: z.string(),
    legend: z.record(z.string(), ground),
    puddles: z
      .array(z.strictObject({ at: position, size: z.tuple([whole(4, 512), whole(4, 512)]) }))
      .max(100)
      .default([]),
  }),
  every: z.record(z.string(), habits).default({}),
  props: z.array(placedProp).max(1000).default([]),
  people: z.array(person).max(MOST_PEOPLE).default([]),
  animals: z.array(animal).max(MOST_ANIMALS).default([]),
  crowd: z
    .strictObject({
      count: whole(0, MOST_PEOPLE).default(0),
      theme: z.string().optional(),
      seed: seed.default(1),
      says: lines.default([]),
    })
    .prefault({}),
  traffic: z
    .strictObject({ cars: z.array(z.string()).default([]), every: z.number().min(1).max(3600).default(12) })
    .prefault({}),
});

export type SceneFile = z.output<typeof sceneSchema>;
export type SceneGround = z.output<typeof ground>;
export type SceneProp = z.output<typeof placedProp>;
