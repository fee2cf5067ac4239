import type { Place } from "../base/problem.ts";
import type { Box } from "../pixels/geometry.ts";
import type { Item, Recipe, RuleVariant, Worn } from "../recipe/model.ts";
import type { Painting } from "../recipe/painting/model.ts";
import type { Facing } from "../template/facing.ts";
import type { Animation } from "../template/model.ts";

/** A character as a pack holds it. Numbers are positions in the pack's lists. */
export interface PackedCharacter {
  readonly name: string;
  /** With `stances`, it is only the figure at ease, on which clothes are measured. */
  readonly template: number;
  /** By `stanceKey`. An artist's template has none. */
  readonly stances?: Readonly<Record<string, PackedStance>>;
  /** For a rider: the template that is its dressed mount. */
  readonly mount?: number;
  readonly recipe: Omit<Recipe, "wear">;
  readonly wear: readonly (Omit<Worn, "item"> & { readonly item: number; readonly isDefault?: boolean })[];
  /** Every item that it may wear, those that it does included. */
  readonly wardrobe: readonly number[];
  readonly paintings: readonly Painting[];
}

export interface PackedStance {
  /** One for each animation. */
  readonly variants: readonly number[];
  /** The room that the animations which were left out take, from the pivot. */
  readonly cell: Box;
}

/** One animation as some stances play it. */
export interface PackedVariant {
  readonly animation: Omit<Animation, "strips">;
  /** The least that it needs, from the pivot. */
  readonly cell: Box;
  /** It is how the figure stands upright with empty hands. */
  readonly isAtEase: boolean;
  /** The variant that its frames are stored as changes from. */
  readonly like?: number;
  /** They are changes from that one as a mirror shows it. */
  readonly isMirrored?: boolean;
}

/** All of a pack but its frames: recipes and items that are already read and checked. */
export interface PackContents {
  readonly characters: readonly PackedCharacter[];
  readonly items: readonly Item[];
  readonly variants?: readonly PackedVariant[];
}

/** Facings that share a variant are stored together, and share one again when read. */
type VariantGroup = [facings: Facing[], variant: Pick<RuleVariant, "spec" | "anims">];

/** Places in files are left out: they would put the author's paths into the game. */
export const IN_A_PACK: Place = { file: "pack" };

const PLACE_KEYS = ["place", "keyPlace"];

export function contentsToJson(contents: PackContents): string {
  return JSON.stringify(contents, (key, value) => {
    if (PLACE_KEYS.includes(key)) return null;
    if (!(value instanceof Map)) return value;
    return key === "variants" ? { $variants: groupVariants(value) } : { $map: [...value] };
  });
}

export function jsonToContents(json: string): PackContents {
  return JSON.parse(json, (key, value) => {
    if (PLACE_KEYS.includes(key)) return IN_A_PACK;
    if (value?.$variants) return ungroupVariants(value.$variants);
    // Version 1 knew of one other size.
    if (value?.smallRules) return { ...value, smallRules: undefined, sized: { small: value.smallRules } };
    return value?.$map ? new Map(value.$map) : value;
  });
}

function groupVariants(variants: ReadonlyMap<Facing, RuleVariant>): VariantGroup[] {
  return [...new Set(variants.values())].map((variant) => [
    [...variants.keys()].filter((facing) => variants.get(facing) === variant),
    { spec: variant.spec, anims: variant.anims },
  ]);
}

function ungroupVariants(groups: readonly VariantGroup[]): Map<Facing, RuleVariant> {
  const placeOf = (): Place => IN_A_PACK;
  return new Map(
    groups.flatMap(([facings, keys]) => {
      const variant = { ...keys, placeOf, placeOfText: placeOf };
      return facings.map((facing) => [facing, variant] as const);
    }),
  );
}
