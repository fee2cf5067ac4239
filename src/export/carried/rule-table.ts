import { bestOf, groupBy, mapValues } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { isSame } from "../../base/toml.ts";
import type { Rule } from "../../recipe/model.ts";
import { RULE_SCHEMAS } from "../../skin/read.ts";
import { FACINGS } from "../../template/facing.ts";
import type { CarriedTable } from "./toml-text.ts";

const defaults = new Map<string, CarriedTable>();

/** A rule as a file would have it: what most of its facings share, and `per_facing` for the rest. */
export function ruleToTable({ variants, each, sizes, facingsWithOwnPart }: Rule): CarriedTable {
  const facings = FACINGS.filter((facing) => variants.has(facing));
  const tables = facings.map((facing): CarriedTable => {
    const variant = variants.get(facing);
    return { type: variant?.spec.type, ...variant?.spec, anims: variant?.anims };
  });
  const shared: CarriedTable = { ...sharedKeys(tables), ...(each !== undefined && { part: each }) };
  const overrides = facings.flatMap((facing, position) => {
    const hasOwnPart = each !== undefined && facingsWithOwnPart.includes(facing);
    const changed = Object.entries(tables[position]).filter(
      ([key, value]) => !isSame(value, shared[key]) || (key === "part" && hasOwnPart),
    );
    return changed.length > 0 ? [[facing, Object.fromEntries(changed)]] : [];
  });
  const usual = tables.every(({ type }) => type === shared.type) ? defaultsOf(String(shared.type)) : {};
  return {
    ...Object.fromEntries(Object.entries(shared).filter(([key, value]) => !isSame(value, usual[key]))),
    each: each === undefined ? undefined : true,
    sizes,
    facings: facings.length < FACINGS.length ? facings : undefined,
    per_facing: overrides.length > 0 ? Object.fromEntries(overrides) : undefined,
  };
}

/** The commonest value of each key. `per_facing` cannot take a key away, so one that any table lacks is not shared. */
function sharedKeys(tables: readonly CarriedTable[]): CarriedTable {
  const keys = Object.keys(tables[0]).filter((key) => tables.every((table) => table[key] !== undefined));
  const commonest = (key: string): unknown => {
    const alike = groupBy(tables, (table) => JSON.stringify(table[key]));
    return bestOf([...alike.values()], ({ length }) => length)[0][key];
  };
  return Object.fromEntries(keys.map((key) => [key, commonest(key)]));
}

function defaultsOf(type: string): CarriedTable {
  return remembered(defaults, type, () =>
    mapValues(RULE_SCHEMAS[type].shape, (schema) => schema.safeParse(undefined).data),
  );
}
