import { HEX_COLOR, OPAQUE_HEX } from "../../src/pixels/color.ts";
import { SLOTS } from "../../src/recipe/slots.ts";
import { FACINGS } from "../../src/template/facing.ts";
import type { JsonSchema } from "./keys.ts";
import { code, listed } from "./markdown.ts";

/** Long lists of names that recur. A page spells out those that it uses, once. */
export const NAMED_TYPES: Readonly<Record<string, readonly string[]>> = { facing: FACINGS, slot: SLOTS };

const HEX_PATTERNS = [OPAQUE_HEX.source, HEX_COLOR.source];

/** @example typeWords({ type: "integer", minimum: 0, maximum: 4 }) // "integer (0 to 4)" */
export function typeWords(schema: JsonSchema): string {
  const forms = schema.anyOf ?? schema.oneOf;
  if (forms) return [...new Set(forms.map(typeWords))].join(", or ");
  if (schema.$ref) return "table";
  if (schema.const !== undefined) return code(schema.const);
  if (schema.enum) return namesWords(schema.enum);
  switch (schema.type) {
    case "integer":
    case "number":
      return isOneNumber(schema) ? code(schema.minimum) : `${schema.type}${rangeWords(schema)}`;
    case "string":
      return HEX_PATTERNS.includes(schema.pattern ?? "") ? "hex colour" : "string";
    case "array":
      return listWords(schema);
    case "object":
      return tableWords(schema);
    default:
      return schema.type ?? "any";
  }
}

function namesWords(names: readonly unknown[]): string {
  const named = Object.keys(NAMED_TYPES).find((type) =>
    NAMED_TYPES[type].every((one) => names.includes(one)),
  );
  const rest = names.filter((name) => !named || !NAMED_TYPES[named].includes(String(name)));
  return listed([...(named ? [`*${named}*`] : []), ...rest.map(code)], "or");
}

function isOneNumber({ minimum, maximum }: JsonSchema): boolean {
  return minimum !== undefined && minimum === maximum;
}

function rangeWords({ minimum, exclusiveMinimum, maximum, multipleOf }: JsonSchema): string {
  if (maximum === undefined) return "";
  const lowest = exclusiveMinimum === undefined ? minimum : `over ${exclusiveMinimum}, up`;
  return ` (${lowest} to ${maximum}${multipleOf ? `, in steps of ${multipleOf}` : ""})`;
}

function listWords({ items = {}, minItems, maxItems }: JsonSchema): string {
  if (Array.isArray(items)) {
    const each = items.map(typeWords);
    return new Set(each).size === 1 ? `[${each.length} × ${each[0]}]` : `[${each.join(", ")}]`;
  }
  const count = maxItems === minItems ? maxItems : `up to ${maxItems}`;
  return `list of ${maxItems === undefined ? "" : `${count} × `}${nested(items)}`;
}

function tableWords({ properties, propertyNames, additionalProperties: values }: JsonSchema): string {
  if (properties || typeof values !== "object") return "table";
  const names = propertyNames?.enum ? namesWords(propertyNames.enum) : "name";
  return `table: ${names} → ${nested(values)}`;
}

/** In brackets, if it has several forms. */
function nested(schema: JsonSchema): string {
  const words = typeWords(schema);
  return words.includes(", or ") ? `(${words})` : words;
}
