import * as z from "zod";
import { facing } from "./fields.ts";
import { itemSchema } from "./item.ts";
import { animsKey, type RuleSchemas, scopeSchema } from "./read-rules.ts";
import { joinedSizes } from "./rule-sizes.ts";
import { recipeSchema } from "./schema.ts";
import { bySizeKey } from "./sized-rules.ts";

/** The recipe language as a JSON Schema, with which editors complete and check keys. */
export function recipeJsonSchema(schemas: RuleSchemas): object {
  const rules = z.array(anyRule(schemas));
  const schema = recipeSchema.extend({
    rules: rules.optional().describe("Applied in order, after [parts]."),
    extra_rules: rules.optional().describe("Rules added after the parent's. Needs `extends`."),
  });
  return toJsonSchema(schema.meta({ title: "spriteskin recipe" }));
}

/** The same for a wardrobe item's file. */
export function itemJsonSchema(schemas: RuleSchemas): object {
  const rules = z.array(anyRule(schemas));
  return toJsonSchema(
    itemSchema
      .extend({
        rules: rules.optional(),
        ...bySizeKey((size) => rules.optional().describe(`Used in place of \`rules\` on a ${size} figure.`)),
      })
      .meta({ title: "spriteskin item" }),
  );
}

function anyRule(schemas: RuleSchemas): z.ZodType {
  const types = Object.entries(schemas).map(([type, schema]) => {
    const keys = { ...schema.shape, anims: animsKey };
    const changes = z.strictObject(keys).partial();
    const overrides = {
      per_facing: z.partialRecord(facing, changes).optional(),
      per_size: z.record(joinedSizes, changes).optional(),
    };
    return z
      .strictObject({ type: z.literal(type), ...keys, ...scopeSchema.shape, ...overrides })
      .describe(schema.description ?? type);
  });
  return z.union(types).meta({ id: "rule" });
}

/** Draft 7 is the newest that TOML editors read. */
function toJsonSchema(schema: z.ZodType): object {
  return z.toJSONSchema(schema, { io: "input", target: "draft-7", reused: "ref" });
}
