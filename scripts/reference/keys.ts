/** As much of draft 7 as zod writes. */
export interface JsonSchema {
  type?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  pattern?: string;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  multipleOf?: number;
  minItems?: number;
  maxItems?: number;
  items?: JsonSchema | JsonSchema[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  propertyNames?: JsonSchema;
  additionalProperties?: JsonSchema | boolean;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  definitions?: Record<string, JsonSchema>;
  $ref?: string;
}

export interface Key {
  /** As in `recipe.wear.side`. Lists add nothing to it, and a name of the user's own adds `NAME`. */
  readonly path: string;
  readonly schema: JsonSchema;
  readonly isRequired: boolean;
}

/** Keys that recur are described once. These rewrite a path, in turn, to the one that has the description. */
const SAME_KEYS: readonly (readonly [RegExp, string])[] = [
  [/^creature-/, ""],
  [/\.per_(facing|size)\.NAME\./, "."],
  [/^rule\.cloth\.prints\./, "rule."],
  [/^rule\.\w+\.(type|anims|each|facings|per_facing|sizes|per_size)$/, "rule.$1"],
  [/^item\.(light|face)\./, "recipe.$1."],
  [/^(pose\.(base|frames)|\w+\.(always|holds\.NAME))(\.builds\.NAME)?(\.facings\.NAME)?\./, "frame."],
  [/^frame\.(hand|foot)_[rl]\./, "reach."],
  [/^(skeleton|layout|template)\.plan\./, "plan."],
  [/^skeleton\.cameras\.(side|isometric)\./, "camera."],
  [/^(skeleton|camera)\.views\.NAME\./, "view."],
  [/^skeleton\.stows\.(hip|back)/, "skeleton.stows.PLACE"],
  [/^build\.limbs\.(arm|leg)/, "build.limbs.KIND"],
  [/^crowd\.when\.NAME\./, "crowd."],
  [/^scene\..*\.light\./, "scene-light."],
  [/^scene\.every\.NAME\./, "scene.props."],
  [/^bone-map\.bones\.\w+/, "bone-map.bones.BONE"],
];

/** Every key under a schema, each before its own keys, with the path of its description. */
export function keysOf(schema: JsonSchema, path: string): Key[] {
  const { properties = {}, required = [], items = [], additionalProperties: rest, definitions = {} } = schema;
  return [
    ...Object.entries(properties).flatMap(([name, own]) => [
      { path: describedAt(`${path}.${name}`), schema: own, isRequired: required.includes(name) },
      ...keysOf(own, `${path}.${name}`),
    ]),
    ...(schema.anyOf ?? schema.oneOf ?? []).flatMap((form) => keysOf(form, pathOfForm(form, path))),
    ...[items].flat().flatMap((item) => keysOf(item, path)),
    ...(typeof rest === "object" ? keysOf(rest, `${path}.NAME`) : []),
    ...Object.entries(definitions).flatMap(([name, own]) => keysOf(own, name)),
  ];
}

/** A table that is told from others by its `type`, as a rule is, has that in its path. */
export function pathOfForm({ properties }: JsonSchema, path: string): string {
  return properties?.type?.const ? `${path}.${properties.type.const}` : path;
}

/** Of the keys that share a description, the first stands for the rest. */
export function keysByPath(schemas: Readonly<Record<string, JsonSchema>>): Map<string, Key> {
  const keys = new Map<string, Key>();
  for (const key of Object.entries(schemas).flatMap(([name, schema]) => keysOf(schema, name)))
    if (!keys.has(key.path)) keys.set(key.path, key);
  return keys;
}

function describedAt(path: string): string {
  return SAME_KEYS.reduce((written, [pattern, same]) => written.replace(pattern, same), path);
}
