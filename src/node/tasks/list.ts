import { SLOTS } from "../../recipe/slots.ts";
import { Loader, type LoadOptions } from "../loader.ts";
import { bundledCharacterNames, bundledCoatNames } from "../recipes.ts";
import { bundledBuildNames } from "../rigs.ts";
import { Wardrobe } from "../wardrobe.ts";
import type { Outcome } from "./outcome.ts";

export interface ListRequest extends Pick<LoadOptions, "project"> {
  /** A folder of more items. */
  readonly items?: string;
  /** Describe each item, and name its colour slots. */
  readonly long?: boolean;
}

/** Names the bundled templates, characters and items. A coat is a character too, and is listed as both. */
export function listTask(options: ListRequest): Outcome {
  const templates = bundledBuildNames();
  const people = bundledCharacterNames();
  const coats = bundledCoatNames();
  const items = new Wardrobe()
    .ofEveryPlan(new Loader(options).itemFolders())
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
    `characters: ${people.join(", ")}`,
    `coats: ${coats.join(", ")}`,
    "items:",
    ...SLOTS.flatMap(slotLines),
  ];
  return { json: { templates, characters: [...people, ...coats], coats, items }, lines };
}
