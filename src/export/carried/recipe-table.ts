import type * as z from "zod";
import { rgbaToHex } from "../../pixels/color.ts";
import type { Size } from "../../pixels/geometry.ts";
import { type Grid, rowsOf } from "../../pixels/grid.ts";
import { isDefault } from "../../recipe/bare-skin.ts";
import type { itemSchema } from "../../recipe/item.ts";
import type { Design, HeadGrid, Item, Located, Ramp, Recipe, Rule, Worn } from "../../recipe/model.ts";
import { growRamp, hexSlotsOf } from "../../recipe/ramp.ts";
import { NOTHING } from "../../recipe/read-wear.ts";
import type { RecipeFile } from "../../recipe/schema.ts";
import { bySizeKey } from "../../recipe/sized-rules.ts";
import { ruleToTable } from "./rule-table.ts";
import type { CarriedTable } from "./toml-text.ts";

/** The keys by which a recipe names a file or a folder. */
export const PATH_KEYS = ["extends", "template", "poses", "items", "paintings", "linked"] as const;

/** Naming every key of a file has the compiler ask what becomes of a new one. */
type Keys<File, LeftOut> = Record<Exclude<keyof File, LeftOut | "version">, unknown>;

/**
 * One recipe that does what a recipe and its parents do together, and names no file. Its features are in `wear`.
 * @param mount what to call the mount, which must be carried beside it.
 */
export function recipeToTable(recipe: Recipe, mount?: string): CarriedTable {
  // What a figure in clothes is given anyway goes unsaid, so that a child's lines still come after it.
  const parts = [...recipe.parts].filter(([, { place }]) => recipe.wear.length === 0 || !isDefault(place));
  const freeHands = recipe.freeHands?.map(({ value }) => value) ?? [];
  const grids = [...recipe.grids].map(([facing, grid]) => [facing, gridEntry(grid)] as const);
  return {
    name: recipe.name,
    proportions: tableOf(Object.entries(recipe.proportions)),
    camera: recipe.camera?.value,
    moves: listOf(recipe.moves?.map(({ value }) => value) ?? []),
    posture: recipe.posture?.value,
    mount,
    rule_facing: recipe.ruleFacing,
    emissive_strength: recipe.emissiveStrength,
    palette: tableOf([...recipe.palette].map(([name, ramp]) => [name, hexSlotsOf(ramp.slots)])),
    ...designKeys({ ...recipe, parts: new Map(parts) }),
    eyes: valuesOf(recipe.eyes),
    head: tableOf([
      ["size", grids.length > 0 ? pairOf(recipe.headSize) : undefined],
      ["legend", valuesOf(recipe.legend)],
      ["grids", tableOf(grids)],
    ]),
    outline: tableOf([
      ...Object.entries(valuesOf(recipe.outline) ?? {}),
      ["parts", valuesOf(recipe.outlineParts)],
    ]),
    emissive_parts: valuesOf(recipe.emissiveParts),
    wear: [
      ...recipe.wear.map(wearEntry),
      ...(freeHands.length > 0 ? [{ item: NOTHING, anims: freeHands }] : []),
    ],
  } satisfies Keys<RecipeFile, (typeof PATH_KEYS)[number] | "extra_rules" | "face">;
}

/** An item without the keys that only describe it. The features that came with a head are worn by their own names. */
export function itemToTable(item: Item): CarriedTable {
  return {
    slot: item.slot,
    plans: item.plans,
    side: item.side === "right" ? undefined : item.side,
    under: item.isUnder,
    hides: listOf(item.hides),
    trims: tableOf(Object.entries(item.trims)),
    replaces: item.replaces?.value,
    colors: tableOf([...item.colors].map(([name, ramp]) => [name, shortRamp(ramp)])),
    legend: valuesOf(item.legend),
    ...designKeys(item),
    stance: item.stance?.value,
    second_grip: item.secondGrip,
    icon: item.icon && { grid: textOf(item.icon.grid), legend: valuesOf(item.icon.legend) },
    ...bySizeKey((size) => item.sized?.[size] && rulesOf(item.sized[size])),
  } satisfies Keys<z.output<typeof itemSchema>, "about" | "themes" | "face">;
}

/** A ramp as the one colour that grows it, if there is one. */
function shortRamp({ slots }: Pick<Ramp, "slots">): string | CarriedTable {
  const base = slots.get("base");
  return base !== undefined && String([...growRamp(base)]) === String([...slots])
    ? rgbaToHex(base)
    : hexSlotsOf(slots);
}

function designKeys(design: Design): Record<"emissive" | "light" | "parts" | "rules", unknown> {
  return {
    emissive: listOf(design.emissive.map(({ value }) => value)),
    light: valuesOf(Object.entries(design.light)),
    parts: valuesOf(design.parts),
    rules: listOf(rulesOf(design.rules)),
  };
}

/** One with no facings does nothing, and has no keys to write. */
function rulesOf(rules: readonly Rule[]): CarriedTable[] {
  return rules.filter(({ variants }) => variants.size > 0).map(ruleToTable);
}

function gridEntry({ grid, size }: HeadGrid): string | CarriedTable {
  const text = textOf(grid);
  return size ? { size: pairOf(size), grid: text } : text;
}

function textOf(grid: Grid): string {
  return `${rowsOf(grid).join("\n")}\n`;
}

function wearEntry({ item, slot, side, colors, anims }: Worn): CarriedTable {
  return { item: item.name, slot, side, colors: valuesOf(colors), anims };
}

function pairOf(size: Size | undefined): number[] | undefined {
  return size && [size.width, size.height];
}

function valuesOf(entries: Iterable<readonly [string, Located<unknown>]>): CarriedTable | undefined {
  return tableOf([...entries].map(([key, { value }]) => [key, value]));
}

/** Empty tables and lists go unsaid. */
function tableOf(entries: readonly (readonly [string, unknown])[]): CarriedTable | undefined {
  return entries.some(([, value]) => value !== undefined) ? Object.fromEntries(entries) : undefined;
}

function listOf<T>(list: readonly T[]): readonly T[] | undefined {
  return list.length > 0 ? list : undefined;
}
