import * as z from "zod";
import { mapValues } from "../base/lists.ts";
import { formatVersion, readToml } from "../base/schema.ts";
import type { TextFile } from "../base/text-file.ts";
import { type KeyPath, parseToml, type TomlDocument } from "../base/toml.ts";
import { hexColor, share, slot } from "../recipe/fields.ts";
import { FEATURES } from "../recipe/slots.ts";

const weights = z.record(z.string(), z.number().min(0).max(1_000_000));
const choices = weights.refine(
  (table) => Object.values(table).some(Boolean),
  "give at least one a weight above 0",
);
const oneOrMore = <T>(schema: z.ZodType<T>): z.ZodType<T[]> =>
  z.union([schema, z.array(schema).min(1)]).transform((value) => [value].flat() as T[]);
const range = (most: number): z.ZodType<[number, number]> =>
  z.tuple([z.number().min(0).max(most), z.number().min(0).max(most)]);

const preferencesSchema = z.strictObject({
  chances: z.partialRecord(slot, share).default({}),
  weights: weights.default({}),
  fixed: z.partialRecord(slot, oneOrMore(z.string())).default({}),
  wear: z.partialRecord(slot, weights).optional(),
  face: z.partialRecord(z.enum(FEATURES), weights).default({}),
  peoples: choices.optional(),
  roles: choices.optional(),
  persons: choices.optional(),
  suits: oneOrMore(z.string()).optional(),
  colors: z
    .partialRecord(
      z.enum(["skin", "hair", "eyes", "main", "outer", "bottom", "trim", "leather", "metal", "glow"]),
      oneOrMore(hexColor),
    )
    .default({}),
  dye: z
    .strictObject({ chroma: range(0.4), lightness: range(1) })
    .partial()
    .default({}),
});

export const crowdSchema = preferencesSchema.omit({ suits: true }).extend({
  version: formatVersion("crowd", 1),
  themes: choices.optional(),
  templates: choices.optional(),
  herd: choices.optional(),
  sizes: z.array(z.number().min(0.25).max(4)).min(1).max(64).optional(),
  when: z.record(z.string(), preferencesSchema).default({}),
});

/** In `peoples`: a member who extends no recipe. */
export const HUMAN = "human";

/** In `when`: a member whose hair came out grey or white. Only the face is still to be chosen by then. */
export const GREY_HAIRED = "grey-haired";

/** What people wear, and in which colours. */
export type Preferences = z.output<typeof preferencesSchema>;

/** All the tables that hold for someone, as one. */
export interface Settled extends Preferences {
  readonly wear: NonNullable<Preferences["wear"]>;
  /** The slots whose chance holds over a costume's shares: all but those that only the first file's top gives. */
  readonly insisted: ReadonlySet<string>;
}

/** The colours that `dye` makes, where no list gives them. */
const DYED: readonly string[] = ["main", "outer", "bottom", "trim"];

/** One file of rules. Later files win over earlier ones, `when` tables and all. */
export interface CrowdRules extends z.output<typeof crowdSchema> {
  readonly document: TomlDocument;
}

export function readCrowdRules(file: TextFile): CrowdRules {
  const document = parseToml(file);
  return { ...readToml(document, crowdSchema), document };
}

/** The preferences of someone of whom some things are already settled: a theme, a template, items. */
export function preferencesFor(files: readonly CrowdRules[], facts: readonly string[]): Settled {
  const conditional = ({ when }: CrowdRules): Preferences[] =>
    facts.flatMap((fact) => (Object.hasOwn(when, fact) ? when[fact] : []));
  const layers: Preferences[] = files.flatMap((rules) => [rules, ...conditional(rules)]);
  const merged = <Key extends keyof Preferences>(key: Key): Preferences[Key] =>
    Object.assign({}, ...layers.map((layer) => layer[key]));
  // Under `when`, never is never: a later file's liking for beards does not put one on a child.
  const barred = files
    .flatMap(conditional)
    .flatMap(({ chances }) => Object.entries(chances).filter(([, chance]) => chance === 0));
  return {
    chances: { ...merged("chances"), ...Object.fromEntries(barred) },
    weights: merged("weights"),
    insisted: new Set(layers.slice(1).flatMap(({ chances }) => Object.keys(chances))),
    fixed: merged("fixed"),
    wear: merged("wear") ?? {},
    face: merged("face"),
    peoples: layers.findLast(({ peoples }) => peoples)?.peoples,
    roles: layers.findLast(({ roles }) => roles)?.roles,
    persons: layers.findLast(({ persons }) => persons)?.persons,
    colors: files.reduce((under, rules) => colorsOver(under, [rules, ...conditional(rules)]), {}),
    dye: merged("dye"),
  };
}

/** A file's `dye` takes the place of earlier files' lists for cloth, and its `main` that of their `outer`. */
function colorsOver(under: Preferences["colors"], layers: readonly Preferences[]): Preferences["colors"] {
  const own: Preferences["colors"] = Object.assign({}, ...layers.map(({ colors }) => colors));
  const isDyed = layers.some(({ dye }) => dye.chroma ?? dye.lightness);
  const isReplaced = (name: string): boolean =>
    (isDyed && DYED.includes(name)) || (name === "outer" && "main" in own);
  return { ...Object.fromEntries(Object.entries(under).filter(([name]) => !isReplaced(name))), ...own };
}

/** Every table of preferences in a file, with the way to it. */
export function tablesOf(rules: CrowdRules): [path: KeyPath, preferences: Preferences][] {
  return [
    [[], rules],
    ...Object.entries(rules.when).map(([fact, own]): [KeyPath, Preferences] => [["when", fact], own]),
  ];
}

/** The rules with everyone human, and no features chosen. */
export function withoutFaces(rules: CrowdRules): CrowdRules {
  const plain = { face: {}, peoples: undefined };
  return { ...rules, ...plain, when: mapValues(rules.when, (own) => ({ ...own, ...plain })) };
}
