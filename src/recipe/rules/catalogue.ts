import * as z from "zod";
import { facing } from "../fields.ts";
import { GEAR_RULES } from "./gear.ts";
import { MARKING_RULES } from "./markings.ts";
import { PAINT_RULES } from "./paint.ts";
import { SHAPE_RULES } from "./shape.ts";
import { SURFACE_RULES } from "./surface.ts";

/** Each rule type's own keys. */
export const RULE_SCHEMAS = {
  ...PAINT_RULES,
  ...SHAPE_RULES,
  ...SURFACE_RULES,
  ...MARKING_RULES,
  ...GEAR_RULES,
};

export type RuleType = keyof typeof RULE_SCHEMAS;

/** One type's keys, with defaults filled in. */
export type RuleKeys<Type extends RuleType> = z.output<(typeof RULE_SCHEMAS)[Type]>;

export type RuleSpec = { [Type in RuleType]: RuleKeys<Type> & { readonly type: Type } }[RuleType];

export const animsKey = z.array(z.string()).optional().describe("Only in these animations.");

/** The keys that say where a rule applies, which `per_facing` cannot change. */
export const scopeSchema = z.object({
  each: z.boolean().default(false).describe("Apply it to every part of `part` separately."),
  facings: z.array(facing).optional().describe("Only in these facings."),
  per_facing: z
    .partialRecord(facing, z.record(z.string(), z.unknown()))
    .default({})
    .describe("Keys to change for single facings."),
});
