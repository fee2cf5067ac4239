import type { TextFile } from "../../input/text-file.ts";
import type { KeyPath } from "../../input/toml.ts";
import { isTable, parseToml } from "../../input/toml.ts";
import { readText } from "../../node/files.ts";
import {
  bundledCoatNames,
  bundledRecipePath,
  findParentRecipe,
  isBundledRecipe,
} from "../../node/recipes.ts";
import { remembered } from "../../pixels/remembered.ts";
import type { TomlTable, TomlValue } from "../../recipe/edit.ts";
import { isSame } from "../../recipe/edit-set.ts";

/** The keys of a recipe that a coat gives, as its files write them. */
export interface CoatKeys extends TomlTable {
  readonly palette: TomlTable;
  readonly parts: TomlTable;
  readonly eyes: TomlTable;
  readonly rules: readonly TomlTable[];
}

export const GLOW_KEYS = ["emissive", "emissive_strength", "light"];

const known = new Map<string, CoatKeys>();

/** The bundled coats that were made for a template. */
export function coatsFor(template: string): string[] {
  return bundledCoatNames().filter((coat) => coatKeys(coat).template === template);
}

/** A bundled coat with its parents merged in. */
export function coatKeys(coat: string): CoatKeys {
  return remembered(known, coat, () => {
    const own = tableIn(readText(bundledRecipePath(coat)));
    return mergedKeys(own.extends === undefined ? [own] : [coatKeys(String(own.extends)), own]);
  });
}

export function tableIn(file: TextFile): TomlTable {
  return parseToml(file).value as TomlTable;
}

/** @param lineage the eldest first. */
export function mergedKeys(lineage: readonly TomlTable[]): CoatKeys {
  const merged = (parent: unknown, child: unknown): unknown => {
    if (!isTable(parent) || !isTable(child)) return child;
    const entries = Object.entries(child).map(([key, value]) => [key, merged(parent[key], value)]);
    return { ...parent, ...Object.fromEntries(entries) };
  };
  return lineage.reduce<CoatKeys>(
    (parent, { extra_rules: extra = [], ...child }) => {
      const keys = merged(parent, child) as CoatKeys;
      return { ...keys, rules: [keys.rules, extra as TomlTable[]].flat() };
    },
    { palette: {}, parts: {}, eyes: {}, rules: [] },
  );
}

/** Whether `extends = name` in this file would mean the bundled coat, and not a recipe of the user's. */
export function namesACoat(path: string, name: unknown): name is string {
  if (typeof name !== "string" || !bundledCoatNames().includes(name)) return false;
  return isBundledRecipe(findParentRecipe({ value: name, place: { file: path } }));
}

/**
 * The bundled coat that a table spells out, as a reopened sheet's does, and where its pieces stand.
 * More than half of the coat must be there, so that one borrowed rule is still the user's.
 */
export function coatWrittenIn(table: TomlTable): { coat: string; paths: KeyPath[] } | undefined {
  const matches = bundledCoatNames().map((coat) => {
    const pieces = piecesOf(coatKeys(coat));
    const found = piecesOf(table).filter((own) => pieces.some((piece) => isPiece(own, piece)));
    return { coat, paths: found.map(({ path }) => path), lead: 2 * found.length - pieces.length };
  });
  return matches.filter(({ lead }) => lead > 0).sort((a, b) => b.lead - a.lead)[0];
}

export function isRampOfACoat(name: string, ramp: TomlValue): boolean {
  return bundledCoatNames().some((coat) => holds(ramp, coatKeys(coat).palette[name]));
}

/** The distinct names in a part expression. */
export function partsIn(expression: PropertyKey): string[] {
  return [...new Set(String(expression).split("+"))].sort();
}

interface Piece {
  readonly path: KeyPath;
  readonly value: unknown;
}

function piecesOf(table: TomlTable): Piece[] {
  const entries = ["palette", "parts", "eyes", "rules", "extra_rules"].flatMap((key) =>
    Object.entries(table[key] ?? {}).map(([name, value]) => ({ path: [key, name], value })),
  );
  return [
    ...entries,
    ...GLOW_KEYS.filter((key) => key in table).map((key) => ({ path: [key], value: table[key] })),
  ];
}

function isPiece({ path: [key, name], value }: Piece, piece: Piece): boolean {
  if (piece.path[0] === "rules") return String(key).endsWith("rules") && isSame(value, piece.value);
  return key === piece.path[0] && isSame(partsIn(name), partsIn(piece.path[1])) && holds(value, piece.value);
}

/** A ramp that was written over a parent's may have more slots than the coat gave it. */
function holds(own: unknown, given: unknown): boolean {
  if (!isTable(own) || !isTable(given)) return isSame(own, given);
  return Object.entries(given).every(([slot, color]) => own[slot] === color);
}
