import { freeName } from "../../../base/free-name.ts";
import { filterEntries } from "../../../base/lists.ts";
import type { TomlTable } from "../../../base/toml-text.ts";
import type { RampSlots } from "../../../pixels/lock/ramp.ts";
import type { BodySide, FeatureSlot } from "../../../recipe/slots.ts";
import type { Facing } from "../../../template/facing.ts";
import type { Proportions } from "../../../template/proportions.ts";

export interface DraftRule {
  /** Written above it as a comment. */
  readonly about?: string;
  readonly keys: TomlTable;
}

export interface DraftWear {
  readonly item: string;
  /** For a feature: its key in `[face]`, where it is not written if it came with the head. */
  readonly feature?: { readonly slot: FeatureSlot; readonly isImplied: boolean };
  /** Only where it differs from the item's own. */
  readonly side?: BodySide;
  /** Its colour slots → ramps of the palette. */
  readonly colors: ReadonlyMap<string, string>;
}

/** A recipe in the making. Each stage of a fit takes one and returns a better one. */
export interface RecipeDraft {
  readonly template: string;
  readonly proportions: Proportions;
  readonly palette: ReadonlyMap<string, RampSlots>;
  readonly parts: ReadonlyMap<string, string>;
  readonly wear: readonly DraftWear[];
  readonly rules: readonly DraftRule[];
  /** The ramp whose base draws the whole outline. Without one, each material has its own ink. */
  readonly outline?: string;
  readonly legend: ReadonlyMap<string, string>;
  readonly grids: ReadonlyMap<Facing, string>;
}

/** The ramp that colours the irises, when the palette has it. */
export const EYES = "eyes";

export function withRule(draft: RecipeDraft, rule: DraftRule): RecipeDraft {
  return { ...draft, rules: [...draft.rules, rule] };
}

export function withRamp(draft: RecipeDraft, name: string, ramp: RampSlots): RecipeDraft {
  return { ...draft, palette: new Map([...draft.palette, [name, ramp]]) };
}

export function withoutRamp(draft: RecipeDraft, name: string): RecipeDraft {
  return { ...draft, palette: filterEntries(draft.palette, (other) => other !== name) };
}

/** The name that a ramp has in the palette. A new one is added under the first of `names` that is free. */
export function nameRamp(
  draft: RecipeDraft,
  ramp: RampSlots,
  names: readonly string[],
): [RecipeDraft, string] {
  const known = [...draft.palette].find(([name, other]) => other === ramp && name !== EYES);
  if (known) return [draft, known[0]];
  const isTaken = (name: string): boolean => draft.palette.has(name);
  const name = names.find((one) => !isTaken(one)) ?? freeName(names[0], isTaken, "");
  return [withRamp(draft, name, ramp), name];
}

/** Drops the ramps that nothing names any more. */
export function withoutUnusedRamps(draft: RecipeDraft, always: readonly string[]): RecipeDraft {
  const references = [
    ...always,
    draft.outline,
    ...draft.parts.values(),
    ...draft.legend.values(),
    ...draft.wear.flatMap(({ colors }) => [...colors.values()]),
    ...draft.rules.flatMap(({ keys }) => [keys.color, keys.hem, ...Object.values(keys.legend ?? {})]),
  ];
  const used = new Set(references.map((reference) => String(reference).split(".")[0]));
  return { ...draft, palette: new Map([...draft.palette].filter(([name]) => used.has(name))) };
}
