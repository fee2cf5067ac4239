import { SLOTS } from "../../recipe/slots.ts";
import { bundledCharacterNames } from "../recipes.ts";
import { bundledBuildNames } from "../rigs.ts";
import { Wardrobe } from "../wardrobe.ts";
import type { Outcome } from "./outcome.ts";

export interface ListRequest {
  /** A folder of more items. */
  readonly items?: string;
  /** Describe each item, and name its colour slots. */
  readonly long?: boolean;
}

/** Names the bundled templates, characters and items. */
export function listTask(options: ListRequest): Outcome {
  const templates = bundledBuildNames();
  const characters = bundledCharacterNames();
  const items = new Wardrobe()
    .all(options.items ? [options.items] : [])
    .map(({ name, slot, about, themes, colors }) => {
      return { name, slot, about, themes, colors: [...colors.keys()] };
    });
  const slotLines = (slot: string): string[] => {
    const worn = items.filter((item) => item.slot === slot);
    if (worn.length === 0) return [];
    if (!options.long) return [`  ${slot}: ${worn.map(({ name }) => name).join(", ")}`];
    return [
      `  ${slot}:`,
      ...worn.map(({ name, colors, about }) => `    ${name} (${colors.join(", ")}) ${about ?? ""}`.trimEnd()),
    ];
  };
  const lines = [
    `templates: ${templates.join(", ")}`,
    `characters: ${characters.join(", ")}`,
    "items:",
    ...SLOTS.flatMap(slotLines),
  ];
  return { json: { templates, characters, items }, lines };
}
