import * as z from "zod";
import { LIMITS } from "../base/limits.ts";
import { formatVersion, readToml, writtenPathSchema } from "../base/schema.ts";
import type { TextFile } from "../base/text-file.ts";
import { parseToml } from "../base/toml.ts";
import { appendTable, deleteValue, setValue } from "../recipe/edit/edit.ts";
import { facing } from "../recipe/fields.ts";
import type { Facing } from "../template/facing.ts";
import { EQUAL_WEIGHTS, type Weights } from "./score/total.ts";

/** In place of a height: however tall the recipe's figure is. */
export const AS_THE_RECIPE = "recipe";

/** How a mockup was last read. */
export interface MockupRecord {
  /** Its path from the recipe's folder. */
  readonly file: string;
  readonly views?: readonly Facing[];
  /** The height that its tallest view is compared at. */
  readonly height?: number | typeof AS_THE_RECIPE;
}

/** What `compare.toml` holds. */
export interface CompareSettings {
  readonly mockup?: MockupRecord;
  readonly weights: Weights;
  /** Why the weights are not the usual ones. */
  readonly reason?: string;
}

export const NEW_SETTINGS = "# How `spriteskin compare` measures this recipe.\nversion = 1\n";

const weight = z.number().min(0).max(1000).default(1);

const weighting = z
  .strictObject({
    similarity: weight,
    coherence: weight,
    review: weight,
    reason: z.string().trim().min(1, "say why the weights change"),
  })
  .refine(
    ({ similarity, coherence }) => similarity + coherence > 0,
    "give `similarity` or `coherence` some weight, or an unreviewed recipe has no total",
  );

export const settingsSchema = z.strictObject({
  version: formatVersion("comparison", 1),
  mockup: z
    .strictObject({
      file: writtenPathSchema,
      views: z.array(facing).optional(),
      height: z.union([z.int().min(1).max(LIMITS.cellSide), z.literal(AS_THE_RECIPE)]).optional(),
    })
    .optional(),
  weights: z.array(weighting).default([]),
});

/** The last `[[weights]]` counts; the earlier ones are its history. */
export function readSettings(file: TextFile): CompareSettings {
  const { mockup, weights } = readToml(parseToml(file), settingsSchema);
  const { reason, ...latest } = weights.at(-1) ?? { ...EQUAL_WEIGHTS, reason: undefined };
  return { mockup, weights: latest, reason };
}

export function withMockupRecord(text: string, record: MockupRecord): string {
  return (["file", "views", "height"] as const).reduce((edited, key) => {
    const value = record[key];
    return value === undefined
      ? deleteValue(edited, ["mockup", key])
      : setValue(edited, ["mockup", key], value);
  }, text);
}

/** Changes some weights, and keeps the others. */
export function withWeights(file: TextFile, changes: Partial<Weights>, reason: string): string {
  const text = appendTable(file.text, "weights", { ...readSettings(file).weights, ...changes, reason });
  readSettings({ ...file, text });
  return text;
}
