import * as z from "zod";
import { facing } from "../../src/recipe/fields.ts";
import { itemSchema } from "../../src/recipe/item.ts";
import { animsKey, type RuleSchemas, scopeSchema } from "../../src/recipe/read-rules.ts";
import { joinedSizes } from "../../src/recipe/rule-sizes.ts";
import { recipeSchema } from "../../src/recipe/schema.ts";
import { bySizeKey } from "../../src/recipe/sized-rules.ts";

/** The recipe language as a JSON Schema, with which editors complete and check keys. */
export function recipeJsonSchema(schemas: RuleSchemas): object {
  const rules = z.array(anyRule(schemas));
  const schema = recipeSchema.extend({
    rules: rules.optional(),
    extra_rules: rules.optional(),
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
        ...bySizeKey(() => rules.optional()),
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
    const rule = z.strictObject({ type: z.literal(type), ...keys, ...scopeSchema.shape, ...overrides });
    return schema.description ? rule.describe(schema.description) : rule;
  });
  return z.union(types).meta({ id: "rule" });
}

/** Draft 7 is the newest that TOML editors read. */
export function toJsonSchema(schema: z.ZodType): object {
  return z.toJSONSchema(schema, { io: "input", target: "draft-7" });
}
